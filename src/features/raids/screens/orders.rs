//! The private screen on which a raider chooses whom to send, or moves to another front.

use anyhow::Result;

use super::lobby::{chance_line, defense, front_button, shift};
use super::{emoji, front_name, tone};
use crate::calendar::Time;
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::engine::extensions::{highlighting_the_first, play_button};
use crate::features::raids::actions::{Leave, SendFighter};
use crate::features::raids::raid::{Raid, Raider};
use crate::features::raids::rules::Party;
use crate::features::shared::contests::fronts::{Front, Pick, Substitutes, average};
use crate::words::{Text, percent, t};

fn fighter_line(raid: &Raid, raider: &Raider, is_lent: bool) -> Result<Text> {
    let fighter = &raider.fighter.0;
    let worth = average(&raid.siege.odds(raider.front, &fighter.build)?);
    let name = t!("raid-fighter", name = &fighter.name(), is_lent);
    Ok(match raider.front {
        Front::Gate => t!("raid-gate-sends", name, strength = worth.round() as i64),
        Front::Beast => t!("raid-beast-sends", name, damage = worth.round() as i64),
        Front::Tower => t!("raid-tower-sends", name, chance = percent(worth)),
    })
}

/// `next_prize` is set for a member who has had today's raid, and says when the next one counts.
pub fn screen(
    raid: &Raid,
    party: &Party,
    raider: &Raider,
    offer: Substitutes,
    next_prize: Option<Time>,
) -> Result<Screen> {
    let front = raider.front;
    let outlook = party.outlook(&raid.siege);
    let is_lent = raider.fighter.0 == raid.siege.lent[front];
    let send = |key: String| SendFighter { raid: raid.id, front, key }.for_anyone();
    let chances = Front::ALL.map(|front| {
        Text::join([front_name(front), percent(outlook.chances[front])], " ").marked(emoji(front))
    });

    let mut screen =
        Screen::new(tone(&raid.siege.plan), t!("raid-you-are-at", front).marked(emoji(front)))
            .lines([
                fighter_line(raid, raider, is_lent)?,
                t!("raid-your-move", shift = shift(raider.chance_before, raider.chance_after)),
            ])
            .lines([defense(raid, &outlook, front), offer.advice])
            .lines([chance_line(&outlook), Text::join(chances, " · ")])
            .lines([
                t!("raid-starts", when = raid.due),
                next_prize
                    .map(|when| t!("raid-had-one-today", when, is_today = raid.due < when))
                    .into(),
            ]);

    let mut buttons: Vec<Button> = Vec::new();
    buttons.extend(offer.better.map(|pick| Button::new("⬆️", pick.label, send(pick.key))));
    buttons.push(play_button());
    if !is_lent {
        buttons.push(Button::new("↩️", t!("raid-borrow"), send(String::new())));
    }
    screen = screen.buttons(highlighting_the_first(buttons));
    for (number, (prompt, picks)) in offer.menus.into_iter().enumerate() {
        let item = |pick: Pick| MenuItem::new(pick.label, send(pick.key));
        screen = screen.menu(&format!("menu{number}"), prompt, picks.into_iter().map(item));
    }
    let elsewhere = Front::ALL.into_iter().filter(|&other| other != front);
    let move_to =
        |front: Front| Button { label: t!("raid-move-to", front), ..front_button(raid, front) };
    let leave = Button::new("", t!("tournament-leave"), Leave { raid: raid.id }.for_anyone());
    Ok(screen.buttons(elsewhere.map(move_to).chain([leave])).private())
}
