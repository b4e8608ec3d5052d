use super::pictures;
use super::rules::{self, Feat, MAX_DUEL_POINTS, POINTS_A_BATTLE, POINTS_A_STAR, Standing};
use super::store::Scorer;
use crate::calendar::Week;
use crate::chat::{Button, Screen, Tone};
use crate::engine::parts::daily_button;
use crate::house::House;
use crate::records::stakes::DAILY_WINNINGS;
use crate::records::standings::{Rank, Ranked, own_place, podium};
use crate::words::{Name, Text, decimal, own, t};

const PAST_WEEKS_SHOWN: usize = 4;

pub fn standings(
    me: &Name,
    week: Week,
    houses: [Standing; 2],
    top: Vec<Scorer>,
    rank: Option<Rank>,
    past: &[(Week, Option<House>)],
) -> Screen {
    let lead = rules::leader(houses)
        .map_or_else(|| t!("cup-level"), |house| t!("cup-leads", house = Text::from(house)));
    let line = |(house, standing): (House, Standing)| {
        let (each, tally) = (decimal(standing.average(), 1), pictures::tally(standing));
        t!("cup-house-line", house = Text::from(house), each, tally).marked(house.emoji())
    };
    let ranked: Vec<Ranked> = top
        .iter()
        .map(|one| Ranked { id: one.id, name: one.name.clone(), score: one.points })
        .collect();
    let crest =
        |player| top.iter().find(|one| one.id == player).map_or("", |one| one.house.emoji());
    Screen::new(Tone::HALL, t!("cup-title"))
        .block(Text::join([lead.clone(), t!("cup-awarded", when = week.end())], " "))
        .lines(House::ALL.into_iter().zip(houses).map(line))
        .block(podium(&ranked, crest))
        .block(own_place(me, rank, t!("cup-way-in")))
        .block(past_winners(past))
        .picture(pictures::standings(lead, week, houses, top))
}

fn past_winners(past: &[(Week, Option<House>)]) -> Text {
    let [gryffindor, slytherin] =
        House::ALL.map(|house| past.iter().filter(|(_, winner)| *winner == Some(house)).count());
    let heading = (!past.is_empty()).then(|| t!("cup-past", gryffindor, slytherin));
    let line = |&(week, winner): &(Week, Option<House>)| match winner {
        Some(house) => t!("cup-past-won", day = own(week.monday()), house = Text::from(house)),
        None => t!("cup-past-tied", day = own(week.monday())),
    };
    Text::lines(heading.into_iter().chain(past.iter().take(PAST_WEEKS_SHOWN).map(line)))
}

pub fn left_to_score(done: &[Feat]) -> Text {
    let line =
        |feat: Feat| t!("cup-feat", feat).marked(if done.contains(&feat) { "✅" } else { "⬜" });
    Text::lines([t!("cup-today")].into_iter().chain(Feat::ALL.map(line)))
}

pub fn help() -> Screen {
    Screen::untitled(Tone::HALL)
        .block(t!("cup-help-coins", limit = DAILY_WINNINGS))
        .block(t!(
            "cup-help",
            duel = MAX_DUEL_POINTS,
            star = POINTS_A_STAR,
            battle = POINTS_A_BATTLE
        ))
        .buttons([daily_button().next(), Button::run("🏆", t!("cup-name"), "leaderboard")])
}
