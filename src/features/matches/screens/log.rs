//! This module tells the story of a match, turn by turn.

use crate::chat::Screen;
use crate::features::matches::rules::{Choice, Fighter, Game, Turn};
use crate::features::shared::pokemon::wording::{TONE, with_marks};
use crate::side::Side;
use crate::words::{Name, Text, t, unbolded};

pub fn marked(fighter: &Fighter, words: Text) -> Text {
    with_marks(&fighter.species, fighter.is_shiny, words)
}

pub fn title([first, second]: &[Name; 2]) -> Text {
    t!("versus", first, second).marked("🥊")
}

pub fn whole(names: &[Name; 2], game: &Game) -> Screen {
    let team = |side: Side| {
        let members =
            game.teams[side].iter().map(|fighter| marked(fighter, unbolded(fighter.name())));
        t!("match-team", name = &names[side], team = Text::join(members, ", "))
    };
    Screen::new(TONE, title(names))
        .lines(Side::BOTH.map(team))
        .blocks(turns(names, game))
        .block(verdict(names, game))
}

pub fn verdict(names: &[Name; 2], game: &Game) -> Text {
    let field = game.field();
    let Some(side) = field.winner() else { return t!("match-drawn") };
    let name = &names[side];
    let standing = field.standing(side).count();
    if field.standing(side.other()).next().is_some() {
        t!("match-won-on-hp", name)
    } else {
        t!("match-won", name, standing)
    }
}

/// Returns a block of text for each turn. The replacements after a turn are part of its block.
pub fn turns(names: &[Name; 2], game: &Game) -> Vec<Text> {
    let mut blocks: Vec<Vec<Text>> = Vec::new();
    for (index, turn) in game.turns.iter().enumerate() {
        let before = game.field_after(index);
        if !before.needs_a_replacement() {
            blocks.push(vec![t!("poke-turn", number = before.turns + 1)]);
        }
        if let Some(block) = blocks.last_mut() {
            block.extend(lines(names, game, index, turn));
        }
    }
    blocks.into_iter().map(Text::lines).collect()
}

fn lines(names: &[Name; 2], game: &Game, index: usize, turn: &Turn) -> Vec<Text> {
    let field = game.field_after(index + 1);
    let out = |side: Side| &game.teams[side][field.out[side]];
    let who_chose = |wanted: fn(Choice) -> bool| {
        Side::BOTH.into_iter().filter(move |&side| wanted(turn.choices[side]))
    };
    // The trainer is named too, because both sides may have the same species out.
    let owned =
        |side: Side| t!("match-owned", name = unbolded(&names[side]), pokemon = out(side).name());
    let switch = |side: Side| {
        let pokemon = marked(out(side), unbolded(out(side).name()));
        t!("match-sends-out", name = &names[side], pokemon)
    };
    let strike = |side: Side| {
        let attack = field.attack(side);
        let target = out(side.other());
        let told = t!(
            "poke-struck",
            target = owned(side.other()),
            attack,
            by = unbolded(out(side).name()),
            damage = turn.dealt[side]
        );
        let effect = t!("match-effect", halves = attack.halves_against(target.species.element));
        Text::join([told, effect], "").marked("💥")
    };

    let switches = who_chose(|choice| matches!(choice, Choice::Switch(_))).map(switch);
    let strikes = who_chose(|choice| choice == Choice::Strike).map(strike);
    let faints = Side::BOTH
        .into_iter()
        .filter(|&side| field.is_down(side))
        .map(|side| t!("poke-faints", name = owned(side)));
    switches.chain(strikes).chain(faints).collect()
}
