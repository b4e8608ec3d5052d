use super::pictures;
use super::rules::{PRIZE, leader};
use super::store::{Scorer, WeekTable};
use crate::chat::{Button, Screen, Tone};
use crate::engine::buttons::play_button;
use crate::engine::{Caller, Registry};
use crate::features::cup::rules::COUNTED_MEMBERS;
use crate::features::shared::house::House;
use crate::features::shared::looks::Character;
use crate::features::shared::progress::standings::{Rank, Ranked, own_place, podium};
use crate::features::shared::spending::stakes::DAILY_WINNINGS;
use crate::words::{Text, t};

const SCORERS_SHOWN: usize = 5;

fn best(scorers: &[Scorer]) -> Text {
    let ranked = |scorer: &Scorer| Ranked {
        id: scorer.id,
        name: scorer.name.clone(),
        username: scorer.username.clone(),
        score: scorer.points,
    };
    let crest = |player| {
        let scorer = scorers.iter().find(|scorer| scorer.id == player);
        scorer.map_or("", |scorer| scorer.house.emoji())
    };
    let top: Vec<Ranked> = scorers.iter().take(SCORERS_SHOWN).map(ranked).collect();
    podium(&top, crest)
}

fn outcome(result: &WeekTable) -> Text {
    let [first, second] = result.scores;
    let high = first.max(second);
    let low = first.min(second);
    match leader(result.scores) {
        Some(house) => t!("cup-won", house = Text::from(house), high, low).marked(house.emoji()),
        None => t!("cup-tied", high),
    }
}

pub fn cup_button() -> Button {
    Button::run("🏆", t!("cup-name"), "leaderboard")
}

pub fn standings(
    me: &Caller,
    table: WeekTable,
    podium: Vec<Character>,
    rank: Option<Rank>,
    past: &[WeekTable],
) -> Screen {
    let lead = match leader(table.scores) {
        Some(house) => t!("cup-leads", house = Text::from(house)),
        None => t!("cup-level"),
    };
    let awarded =
        t!("cup-awarded", when = me.here.calendar.end_of(table.week.sunday()), coins = PRIZE);
    let line = |(house, score): (House, i64)| {
        let is_mine = House::of(&me.account) == Some(house);
        t!("cup-house-line", house = Text::from(house), score, is_mine).marked(house.emoji())
    };

    Screen::new(Tone::HALL, t!("cup-title"))
        .block(Text::join([lead.clone(), awarded], " "))
        .lines(House::ALL.into_iter().zip(table.scores).map(line))
        .lines([best(&table.scorers), own_place(me.name(), rank, t!("cup-way-in"))])
        .block(history(past))
        .footer(t!("cup-rule"))
        .picture(pictures::standings(lead, table, podium, false))
}

fn history(past: &[WeekTable]) -> Text {
    let Some(last) = past.first() else { return Text::default() };
    let [scarlet, green] = House::ALL
        .map(|house| past.iter().filter(|week| leader(week.scores) == Some(house)).count());
    let names = Text::join(last.scorers.iter().map(|scorer| (&scorer.name).into()), ", ");
    let podium = if names.is_empty() { Text::default() } else { t!("cup-past-podium", names) };
    let last_week = t!("cup-past-week", day = last.week.monday(), outcome = outcome(last));
    Text::lines([t!("cup-past", scarlet, green), last_week, podium])
}

/// Builds the post that announces the result at the end of a week.
pub fn ceremony(result: WeekTable, podium: Vec<Character>) -> Screen {
    let prize = leader(result.scores)
        .map(|house| t!("cup-prizes", house = Text::from(house), coins = PRIZE));
    Screen::new(Tone::HALL, t!("cup-ceremony-title"))
        .lines([outcome(&result), prize.into()])
        .block((!result.scorers.is_empty()).then(|| best(&result.scorers)))
        .block(t!("cup-new-week"))
        .buttons([play_button().next(), cup_button()])
        .picture(pictures::standings(outcome(&result), result, podium, true))
}

pub fn news(result: &WeekTable, prize: i64) -> Text {
    let news = t!("cup-news", day = result.week.monday(), outcome = outcome(result));
    Text::lines([news, t!("cup-your-prize", coins = prize).only_if(prize > 0)])
}

pub fn help(_: &Registry) -> Screen {
    Screen::untitled(Tone::HALL)
        .block(t!("cup-help-coins", limit = DAILY_WINNINGS))
        .lines([t!("cup-rule"), t!("cup-help", members = COUNTED_MEMBERS)])
        .buttons([play_button().next(), cup_button()])
}
