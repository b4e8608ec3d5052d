//! Shows the log of a duel, either all at once or a few rounds at a time.

use super::{TONE, marks, stats, versus};
use crate::chat::{Action, Button, Screen};
use crate::features::shared::contests::fights;
use crate::features::wizards::actions::Keep;
use crate::features::wizards::pictures;
use crate::features::wizards::rules::{Duel, POTION_HEALTH, Round};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{Text, percent, t, typed};

const MAX_FRAMES: usize = 4;
const ROUNDS_IN_A_SUMMARY: usize = 5;
const ROUNDS_A_FRAME: usize = 2;

fn chances(duel: &Duel, after_round: usize) -> Text {
    let chance = duel.chances.get(after_round).copied().unwrap_or_default();
    let [first, second] = duel.wizards.each_ref().map(|wizard| typed(&wizard.name));
    t!("duel-chances", first, percent = percent(chance), second, rest = percent(1.0 - chance))
}

fn opening(duel: &Duel) -> [Text; 2] {
    let [first, second] = &duel.wizards;
    let marks = marks(&duel.wizards);
    let sides = Text::lines([stats(marks[0], first), stats(marks[1], second), chances(duel, 0)]);
    [sides, t!("duel-greeting", name = &first.name, other = &second.name)]
}

fn round_lines(duel: &Duel, round: &Round) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some(potion) = round.potion {
        let name = &duel.wizards[potion.by].name;
        lines.push(t!("duel-potion", name, restored = POTION_HEALTH, health = potion.health));
    }
    for strike in &round.strikes {
        let caster = &duel.wizards[strike.by];
        let target = &duel.wizards[strike.by.other()].name;
        let spell: Text = caster.spells.get(strike.spell).map(|spell| typed(&spell.name)).into();
        let name = &caster.name;
        let other = typed(target);
        let told =
            t!("duel-strike", name, spell, damage = strike.damage, other, health = strike.health);
        lines.push(told.marked(marks(&duel.wizards)[strike.by]));
        if strike.health == 0 {
            lines.push(t!("duel-fall", name = target, other = name));
        }
    }
    lines
}

fn round_blocks(duel: &Duel, turning_point: Option<usize>) -> Vec<Text> {
    let block = |(round, number): (&Round, usize)| {
        let heading = if turning_point == Some(number) {
            t!("duel-round-turning", number)
        } else {
            t!("duel-round", number)
        };
        let mut lines = vec![heading];
        lines.extend(round_lines(duel, round));
        if number < duel.rounds.len() {
            lines.push(chances(duel, number));
        }
        Text::lines(lines)
    };
    duel.rounds.iter().zip(1..).map(block).collect()
}

fn outcome(duel: &Duel) -> Text {
    let winner = duel.winner();
    t!(
        "duel-outcome",
        name = &duel.wizards[winner].name,
        round = duel.rounds.len(),
        percent = percent(duel.opening_chance(winner))
    )
}

/// Shows only the last rounds, each on one line, so that the screen fits on a phone.
pub fn summary(duel: &Duel) -> Screen {
    let skipped = duel.rounds.len().saturating_sub(ROUNDS_IN_A_SUMMARY);
    let mut rounds = Vec::new();
    if skipped > 0 {
        rounds.push(t!("duel-rounds-later", rounds = skipped));
    }
    for (round, number) in duel.rounds.iter().zip(1..).skip(skipped) {
        rounds.push(short_round(duel, round, number));
    }

    let [first, second] = &duel.wizards;
    let marks = marks(&duel.wizards);
    Screen::new(TONE, versus(&duel.wizards))
        .lines([outcome(duel), stats(marks[0], first), stats(marks[1], second)])
        .lines(rounds)
        .picture(pictures::chart(duel.clone()))
}

fn short_round(duel: &Duel, round: &Round, number: usize) -> Text {
    let marks = marks(&duel.wizards);
    let mut events = Vec::new();
    if let Some(potion) = round.potion {
        events.push(t!("duel-short-potion").marked(marks[potion.by]));
    }
    for strike in &round.strikes {
        let caster = &duel.wizards[strike.by];
        let spell: Text = caster.spells.get(strike.spell).map(|spell| typed(&spell.name)).into();
        events
            .push(t!("duel-short-strike", spell, damage = strike.damage).marked(marks[strike.by]));
    }
    t!("duel-short-round", number, events = Text::join(events, " · "))
}

pub fn whole_log(duel: &Duel) -> Vec<Text> {
    let rounds = round_blocks(duel, duel.turning_point());
    [outcome(duel)].into_iter().chain(opening(duel)).chain(rounds).collect()
}

pub fn result(duel: &Duel) -> Screen {
    Screen::new(TONE, versus(&duel.wizards))
        .blocks(whole_log(duel))
        .picture(pictures::chart(duel.clone()))
}

/// Returns the screens that show the duel unfolding. They stop before the last round, so that no
/// frame gives the result away.
pub fn frames(duel: &Duel, fight: i64) -> Vec<Screen> {
    let blocks = round_blocks(duel, None);
    let count = blocks.len().min(MAX_FRAMES);
    let frame = |number: usize| {
        let shown =
            if count == blocks.len() { number } else { (number + 1) * (blocks.len() - 1) / count };
        let from = shown.saturating_sub(ROUNDS_A_FRAME);
        let start = if from == 0 {
            opening(duel).to_vec()
        } else {
            vec![t!("duel-rounds-later", rounds = from)]
        };
        Screen::new(TONE, versus(&duel.wizards))
            .blocks(start)
            .blocks(blocks[from..shown].iter().cloned())
            .footer(t!("duel-under-way"))
            .buttons([fights::log_button(fight)])
    };
    (0..count).map(frame).collect()
}

/// Returns one text that introduces the wizards, and then one text for each round.
pub fn moments(duel: &Duel) -> Vec<Text> {
    let [sides, _] = opening(duel);
    [sides].into_iter().chain(round_blocks(duel, None)).collect()
}

pub fn keep_button(duel: &Duel, fight: i64, borrower: PlayerId) -> Button {
    let label = t!("duel-keep", name = &duel.wizards[Side::Second].name);
    Button::new("🤝", label, Keep { fight }.for_only(borrower))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Scripted, Seed};
    use crate::features::shared::house::House;
    use crate::features::wizards::rules::{Odds, Wizard};
    use crate::features::wizards::screens::{description, spell_book};
    use crate::words::Language;

    fn play(wizards: [Wizard; 2], dice: &mut impl crate::dice::Dice) -> Duel {
        let odds = Odds::solve(&wizards);
        Duel::play(wizards, &odds, dice)
    }

    fn without_emoji(line: &Text) -> String {
        line.to_string().split_once(' ').unwrap().1.to_owned()
    }

    #[test]
    fn the_rulebooks_sample_duel_is_told_word_for_word() {
        let harry = Wizard::of("Harry Potter", House::Gryffindor, 30, 6);
        let draco = Wizard::of("Draco Malfoy", House::Slytherin, 27, 7);
        let rolls = [100, 0, 1, 1, 0, 1, 100, 0, 2, 100, 2];
        let duel = play([harry, draco], &mut Scripted::new(&rolls));
        let lines = duel.rounds.iter().flat_map(|round| round_lines(&duel, round));
        assert_eq!(
            without_emoji(&opening(&duel)[1]),
            "Harry Potter: Hey Draco Malfoy, let's be friends!"
        );
        assert_eq!(
            lines.map(|line| without_emoji(&line)).collect::<Vec<_>>(),
            [
                "Draco Malfoy casts Expulso and deals 10 damage. Harry Potter now has 20 health.",
                "Harry Potter casts Expelliarmus and deals 8 damage. \
                 Draco Malfoy now has 19 health.",
                "Draco Malfoy drinks an invigoration potion and restores 3 health! \
                 Draco Malfoy now has 22 health.",
                "Harry Potter casts Expecto Patronum and deals 9 damage. \
                 Draco Malfoy now has 13 health.",
                "Draco Malfoy casts Levicorpus and deals 9 damage. Harry Potter now has 11 health.",
                "Harry Potter casts Expecto Patronum and deals 9 damage. \
                 Draco Malfoy now has 4 health.",
                "Draco Malfoy casts Oppugno and deals 8 damage. Harry Potter now has 3 health.",
                "Harry Potter casts Ridikkulus and deals 7 damage. Draco Malfoy now has 0 health.",
                "Draco Malfoy falls to the ground. Harry Potter wins the duel!",
            ]
        );
    }

    #[test]
    fn wizards_and_spells_read_as_the_rulebook_says() {
        let wizard = Wizard::custom(25, 5, "Stupefy 2");
        assert_eq!(
            without_emoji(&description(&wizard)),
            "Custom wishes to join the blue house at Hogwarts! \
             They have 25 health points and 5 attack power."
        );
        assert_eq!(without_emoji(&spell_book(&wizard)), "Stupefy: 2 attack power");
    }

    #[test]
    fn two_of_a_house_are_told_apart() {
        let twins = ["Fred", "George"].map(|name| Wizard::of(name, House::Gryffindor, 25, 5));
        let log = result(&play(twins, &mut ChaCha::new(Seed::from_number(1))))
            .plain_text(Language::ENGLISH);
        assert!(log.contains("🦁 Fred casts") && log.contains("🔷 George casts"), "{log}");
    }

    #[test]
    fn frames_are_few_and_never_show_the_end() {
        for attack in [1, 6, 10, 20] {
            let wizards = [20, 20].map(|health| Wizard::custom(health, attack, ""));
            let frames = frames(&play(wizards, &mut ChaCha::new(Seed::from_number(1))), 1);
            assert!((1..=MAX_FRAMES).contains(&frames.len()));
            for frame in &frames {
                assert!(!frame.plain_text(Language::ENGLISH).contains("wins the duel"));
            }
        }
    }
}
