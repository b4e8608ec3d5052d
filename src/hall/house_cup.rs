//! The screen of the House Cup: this week's standings and past winners.

use anyhow::Result;

use super::boards::{Entry, own_place, podium, read_rank};
use crate::books::cup::{self, Standing};
use crate::calendar::Week;
use crate::chat::picture::{Card, Contender, Label, Standings};
use crate::chat::{Name, Picture, PlayerId, Screen, ServerId, Text, Tone, bold, count, own, text};
use crate::context::Ctx;
use crate::db::{Conn, Row, sql};
use crate::house::House;

const PAST_WEEKS_SHOWN: usize = 4;
const LEADERS_PICTURED: usize = 3;

pub async fn standings(ctx: &mut Ctx<'_>, server: ServerId) -> Result<Screen> {
    let week = ctx.today().week();
    let houses = cup::standings(ctx.db, server, week).await?;
    let best = sql!(
        "SELECT id, name, best.house, points AS score FROM
             (SELECT * FROM cup_points WHERE week = $1 AND server_id = $2
              ORDER BY points DESC, player_id LIMIT 10) AS best
         JOIN players ON id = player_id ORDER BY points DESC, id",
        week,
        server
    );
    let read = |row: &Row| Ok((Entry::read(row)?, row.parse::<House>("house")?));
    let (top, sides): (Vec<Entry>, Vec<House>) = ctx.db.all(best, read).await?.into_iter().unzip();
    let own_rank = sql!(
        "SELECT points AS score, (SELECT COUNT(*) FROM cup_points
                                  WHERE week = $1 AND server_id = $2 AND points > me.points) + 1 AS place
         FROM cup_points AS me WHERE week = $1 AND server_id = $2 AND player_id = $3",
        week, server, ctx.me()
    );
    let rank = ctx.db.first(own_rank, read_rank).await?;
    let crest = |player: PlayerId| {
        top.iter().position(|entry| entry.player == player).map_or("", |place| sides[place].emoji())
    };
    let lead = cup::leader(houses).map_or_else(
        || "The houses are level".to_owned(),
        |house| format!("{} leads", house.title()),
    );
    Ok(Screen::new(Tone::HALL, "🏆 The House Cup")
        .block(text![own(&lead), ". The cup is awarded ", week.end(), "."])
        .lines(House::ALL.into_iter().zip(houses).map(house_line))
        .block(podium(&top, crest))
        .block(own_place(
            &ctx.player.name,
            rank,
            "Win your first duel of the day, a gym or a battle",
        ))
        .block(past_winners(ctx.db, server, week).await?)
        .picture(picture(&lead, week, houses, top.iter().zip(sides))))
}

fn tally(standing: Standing) -> String {
    format!("{} from {}", count(standing.points, "point"), count(standing.members, "member"))
}

fn house_line((house, standing): (House, Standing)) -> Text {
    text![
        house.emoji(),
        " ",
        bold(house.title()),
        own(format!(" · {:.1} each · {}", standing.average(), tally(standing)))
    ]
}

async fn past_winners(db: &mut Conn, server: ServerId, now: Week) -> Result<Text> {
    let past = sql!(
        "SELECT * FROM cup_houses WHERE server_id = $1 AND week < $2 ORDER BY week DESC",
        server,
        now
    );
    let rows = db.all(past, |row| Ok((row.get::<Week>("week")?, Standing::read(row)?))).await?;
    let result = |rows: &[(Week, (House, Standing))]| {
        let houses: Vec<(House, Standing)> = rows.iter().map(|&(_, house)| house).collect();
        (rows[0].0, cup::leader(cup::by_house(&houses)))
    };
    let results: Vec<(Week, Option<House>)> =
        rows.chunk_by(|a, b| a.0 == b.0).map(result).collect();
    let cups = |house| {
        text![
            House::emoji(house),
            " ",
            results.iter().filter(|(_, winner)| *winner == Some(house)).count()
        ]
    };
    let heading = (!results.is_empty())
        .then(|| text![bold("Past cups"), " · ", Text::join(House::ALL.map(cups), " · ")]);
    let line = |(week, winner): &(Week, Option<House>)| {
        text!["Week of ", own(week.monday()), ": ", winner.map_or("a tie", House::title)]
    };
    Ok(Text::lines(heading.into_iter().chain(results.iter().take(PAST_WEEKS_SHOWN).map(line))))
}

fn picture<'a>(
    lead: &str,
    week: Week,
    houses: [Standing; 2],
    top: impl Iterator<Item = (&'a Entry, House)>,
) -> Picture {
    let contender = |name: &Name, house: House, caption| Contender {
        label: Label::new(name, "A member"),
        color: house.color().to_owned(),
        caption,
    };
    let bar = |side: usize| {
        let house = House::ALL[side];
        (
            contender(&Name::fitted(house.title()), house, tally(houses[side])),
            houses[side].average(),
        )
    };
    let leaders = top
        .take(LEADERS_PICTURED)
        .map(|(entry, house)| (contender(&entry.name, house, String::new()), entry.score));
    let card = Standings {
        subtitle: format!("Week of {}", week.monday()),
        bars: [0, 1].map(bar),
        leaders: leaders.collect(),
    };
    Picture {
        alt: format!("A bar for each house, by points for each member. {lead}."),
        card: Card::Standings(card),
    }
}
