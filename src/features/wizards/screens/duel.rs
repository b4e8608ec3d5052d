//! Shows the log of a duel.

use super::{TONE, marks, stats, versus};
use crate::chat::{Action, Button, Screen};
use crate::features::shared::looks::Character;
use crate::features::wizards::actions::Keep;
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::{Duel, POTION_HEALTH, Round};
use crate::features::wizards::screens::Spell;
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{Text, percent, t, typed};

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
        let spell: Text = caster.spells.get(strike.spell).map(Spell::shown).into();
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

/// Shows a duel that has just been fought: the rulebook's lines, and the animation.
pub fn fought(duel: &Duel, duelists: [Duelist; 2]) -> Screen {
    let [_, greeting] = opening(duel);
    let rounds = duel.rounds.iter().map(|round| Text::lines(round_lines(duel, round)));
    Screen::new(TONE, versus(&duel.wizards))
        .block(greeting)
        .blocks(rounds)
        .block(outcome(duel))
        .picture(pictures::duel(duel, duelists))
}

pub fn recap(duel: &Duel, owners: &[Character; 2]) -> Screen {
    let picture = pictures::duel(duel, Duelist::pair(&duel.wizards, owners));
    Screen::new(TONE, versus(&duel.wizards)).block(outcome(duel)).picture(picture)
}

pub fn whole_log(duel: &Duel) -> Vec<Text> {
    let rounds = round_blocks(duel, duel.turning_point());
    [outcome(duel)].into_iter().chain(opening(duel)).chain(rounds).collect()
}

/// Shows a duel with the chances after every round, and their chart.
pub fn replay(duel: &Duel, owners: &[Character; 2]) -> Screen {
    let chart = pictures::chart(duel.clone(), Duelist::pair(&duel.wizards, owners));
    Screen::new(TONE, versus(&duel.wizards)).blocks(whole_log(duel)).picture(chart)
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
        let harry = Wizard::of("Harry Potter", House::Scarlet, 30, 6);
        let draco = Wizard::of("Draco Malfoy", House::Green, 27, 7);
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
        let twins = ["Fred", "George"].map(|name| Wizard::of(name, House::Scarlet, 25, 5));
        let duel = play(twins, &mut ChaCha::new(Seed::from_number(1)));
        let log = fought(&duel, duel.wizards.each_ref().map(Duelist::stranger))
            .plain_text(Language::ENGLISH);
        assert!(log.contains("🦁 Fred casts") && log.contains("🔷 George casts"), "{log}");
    }

    #[test]
    fn the_animation_shows_the_logs_figures_in_order_and_its_first_moment_spoils_nothing() {
        for (seed, health, attack) in [(1, 27, 6), (2, 25, 20), (3, 200, 1), (4, 30, 4)] {
            let mut wizards = [health; 2].map(|health| Wizard::custom(health, attack, ""));
            wizards[1].name = crate::words::Name::stored("Second");
            let duel = play(wizards, &mut ChaCha::new(Seed::from_number(seed)));
            let picture =
                fought(&duel, duel.wizards.each_ref().map(Duelist::stranger)).picture.unwrap();
            assert!(picture.suspense().as_millis() <= 7700);

            let mut state = [health; 2];
            let mut logged = vec![(state, String::new())];
            for round in &duel.rounds {
                if let Some(potion) = round.potion {
                    state[potion.by] = potion.health;
                    logged.push((state, "+3".to_owned()));
                }
                for strike in &round.strikes {
                    state[strike.by.other()] = strike.health;
                    logged.push((state, format!("−{}", strike.damage)));
                }
            }
            picture.sketch(Language::ENGLISH, true).unwrap().assert_changes_are_whole();
            let moments = picture.texts_by_moment(Language::ENGLISH);
            let bars = |texts: &[String]| -> Vec<u32> {
                texts.iter().filter_map(|text| text.split_once('/')?.0.parse().ok()).collect()
            };
            let mut rest = logged.iter();
            for texts in &moments {
                if let Some(change) = texts.iter().find(|text| text.starts_with(['+', '−'])) {
                    assert!(rest.any(|(state, logged)| logged == change && bars(texts) == state));
                }
            }
            assert_eq!(rest.len(), 0, "the last strike is shown");
            assert_eq!(bars(&moments[0]), [health; 2]);
            let winner = duel.wizards[duel.winner()].name.as_str();
            assert_eq!(moments.last().unwrap().last().unwrap(), winner);
        }
    }
}
