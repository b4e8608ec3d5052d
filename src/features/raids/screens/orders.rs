//! The private screen on which a raider chooses whom to send, or moves to another front.

use anyhow::Result;

use super::lobby::{front_button, fronts_line, worth_showing};
use super::{attack_button, campaign_button, emoji, tone};
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::engine::buttons::play_button;
use crate::features::raids::actions::{Improve, Leave, SendFighter};
use crate::features::raids::raid::{Home, Raid, Raider};
use crate::features::raids::rules::{Outlook, Party, from_millionths};
use crate::features::shared::contests::fair_play;
use crate::features::shared::contests::fronts::{Front, Pick, Substitutes, average};
use crate::features::shared::hall::highlighting_the_first;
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

pub struct Orders<'a> {
    pub raid: &'a Raid,
    pub party: &'a Party,
    pub raider: &'a Raider,
    pub offer: Substitutes,
    /// This names a change that would help the raid.
    pub improvement: Option<Text>,
    /// The raider has had the prize of the day on which the attack is due.
    pub is_unpaid: bool,
    pub may_attack: bool,
}

impl Orders<'_> {
    /// Says who guards the raider's front, and what it may take to beat them.
    fn defense(&self, outlook: &Outlook) -> Text {
        let (siege, front) = (&self.raid.siege, self.raider.front);
        let foe = (siege.games[front].describe_foe)(&siege.plan.foes[front]).unwrap_or_default();
        let fighters = self.party.members()[front] + outlook.guests[front];
        let needs = siege.plan.possible_needs(front, fighters);
        let usual = needs.get(needs.len() / 2).copied().unwrap_or(1);
        let need = t!("raid-need", usual, is_known = needs.first() == needs.last());
        let brought = outlook.averages[front].round() as i64;
        match front {
            Front::Gate => t!("raid-gate-needs", foe, need, brought),
            Front::Beast => t!("raid-beast-needs", foe, need, brought),
            Front::Tower => t!("raid-tower-needs", foe, need, usual),
        }
    }

    fn chance_line(&self, outlook: &Outlook) -> Text {
        let Some(chance) = worth_showing(outlook.win()) else { return t!("raid-bring-friends") };
        let before = from_millionths(self.raider.chance_before);
        let is_the_latest_move = self.raider.chance_after == outlook.win_in_millionths();
        let before = worth_showing(before).map(percent);
        let before = before.filter(|before| is_the_latest_move && *before != percent(chance));
        t!("raid-chance", chance = Text::join([before.into(), percent(chance)], " → "))
    }

    fn buttons(&self) -> Vec<Button> {
        let raid = self.raid;
        let improve = Improve { raid: raid.id }.for_anyone();
        let mut buttons: Vec<Button> = Vec::new();
        buttons.extend(self.improvement.clone().map(|label| Button::new("⬆️", label, improve)));
        // In a server, others may still want to join or move.
        let attack = self.may_attack.then(|| attack_button(raid.id));
        match raid.home {
            Home::Member(_) => buttons.extend(attack.into_iter().chain([play_button()])),
            Home::Server(_) => buttons.extend([play_button()].into_iter().chain(attack)),
        }
        highlighting_the_first(buttons)
    }

    pub fn screen(self) -> Result<Screen> {
        let Self { raid, raider, .. } = self;
        let (plan, front) = (&raid.siege.plan, raider.front);
        let outlook = self.party.outlook(&raid.siege);
        let is_lent = raider.fighter.0 == raid.siege.lent[front];
        let advice =
            if self.is_unpaid { t!("raid-had-one-today") } else { self.offer.advice.clone() };
        let mut screen = Screen::new(tone(plan), t!("raid-you-are-at", front).marked(emoji(front)))
            .lines([fighter_line(raid, raider, is_lent)?, self.defense(&outlook), advice])
            .lines([self.chance_line(&outlook), fronts_line(&outlook)])
            .buttons(self.buttons());

        let send = |key: String| SendFighter { raid: raid.id, front, key }.for_anyone();
        for (number, (prompt, picks)) in self.offer.menus.into_iter().enumerate() {
            let item = |pick: Pick| MenuItem::new(pick.label, send(pick.key));
            screen = screen.menu(&format!("menu{number}"), prompt, picks.into_iter().map(item));
        }
        let mut more: Vec<Button> = Vec::new();
        for front in plan.rule.open_fronts().filter(|&other| other != front) {
            more.push(Button { label: t!("raid-move-to", front), ..front_button(raid, front) });
        }
        more.extend([
            Button::new("↩️", t!("raid-borrow"), send(String::new())).enabled(!is_lent),
            Button::new("🚪", t!("tournament-leave"), Leave { raid: raid.id }.for_anyone()),
            campaign_button(),
            fair_play::sealed_button(raid.seed),
        ]);
        Ok(screen.more(more).private())
    }
}
