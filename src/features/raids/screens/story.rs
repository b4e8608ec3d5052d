//! Tells an attack front by front.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::lobby::rule_line;
use super::{emoji, front_name, guest, my_part_button, raid_button, spoils_button, title, tone};
use crate::cards::Picture;
use crate::chat::{Action, Button, Screen, Subject, Suspense};
use crate::dice::Seed;
use crate::engine::buttons::play_button;
use crate::features::raids::actions::ShowEveryone;
use crate::features::raids::pictures::{Keep, Leader};
use crate::features::raids::raid::{Raid, Raider, STORY};
use crate::features::raids::rules::{Assault, Attack, Force, Siege, VILLAINS};
use crate::features::shared::contests::fronts::{Combatant, Front};
use crate::features::shared::contests::{fair_play, fights};
use crate::features::shared::hall::highlighting_the_first;
use crate::words::{Name, Text, bold, own, percent, t, unbolded};

pub struct Story<'a> {
    pub siege: &'a Siege,
    pub attack: &'a Attack,
    /// These are the raiders who may be named, by their place.
    pub names: BTreeMap<usize, Name>,
    pub leaders: [Leader; 3],
}

fn everyone_button(raid: i64) -> Button {
    Button::new("📜", t!("raid-everyone"), ShowEveryone { raid }.for_anyone())
}

impl Story<'_> {
    fn name(&self, turn: &Assault) -> Text {
        if let Some(number) = turn.place.checked_sub(self.attack.members) {
            return guest(number);
        }
        self.names.get(&turn.place).map_or_else(|| t!("raid-a-raider"), unbolded)
    }

    fn chapter(&self, front: Front) -> Text {
        let attack = self.attack;
        let foe = unbolded(&self.siege.plan.foes[front].name());
        let need = attack.needs[front];
        let total = attack.total(front);
        let left = need.saturating_sub(total);
        let before = attack.turns_at(front).take_while(|turn| !turn.is_the_last_blow()).count();
        let hero = attack.last_blow(front).map(|turn| bold(self.name(turn)));
        let told = match (front, hero) {
            (_, None) if before == 0 => t!("raid-story-empty", front, foe),
            (Front::Gate, Some(hero)) => t!("raid-gate-taken", foe, need, fallen = before, hero),
            (Front::Gate, None) => t!("raid-gate-held", foe, need, fallen = before, left),
            (Front::Beast, Some(hero)) => t!("raid-beast-taken", foe, need, hero),
            (Front::Beast, None) => t!("raid-beast-held", foe, need, left),
            (Front::Tower, Some(hero)) => t!("raid-tower-taken", foe, need, hero),
            (Front::Tower, None) => t!("raid-tower-held", foe, need, wins = total, duels = before),
        };
        let mark = if attack.has_taken(front) { "✅" } else { "❌" };
        t!("raid-chapter", name = front_name(front), told).marked(mark)
    }

    fn turning_point(&self) -> Text {
        let Some(front) = self.attack.turning_point() else { return Text::default() };
        let chance = percent(self.attack.outlook().chances[front]);
        match self.attack.last_blow(front) {
            Some(turn) => t!("raid-turning-won", front, chance, hero = bold(self.name(turn))),
            None => t!("raid-turning-lost", front, chance),
        }
    }

    fn outcome(&self) -> Text {
        t!("raid-outcome", chance = percent(self.attack.outlook().win()))
    }

    /// Says who took a front, or how much was missing.
    fn summary(&self, front: Front) -> Text {
        let name = bold(front_name(front));
        match self.attack.last_blow(front) {
            Some(turn) => t!("raid-front-taken", name, hero = self.name(turn)),
            None => {
                let (total, need) = (self.attack.total(front), self.attack.needs[front]);
                Text::join([name, own(format!("{total}/{need}"))], " ").marked("❌")
            }
        }
    }

    fn headline(&self) -> Text {
        let villain = unbolded(&self.siege.plan.villain().name());
        t!("raid-verdict", villain, is_won = self.attack.is_won())
    }

    fn headed_screen(&self) -> Screen {
        Screen::new(tone(&self.siege.plan), self.headline().marked("🏰"))
    }

    fn last_word(&self) -> Text {
        let plan = &self.siege.plan;
        let number = plan.villain_number();
        let words = if self.attack.is_won() {
            t!("villain-beaten", number)
        } else {
            t!("villain-gloats", number)
        };
        t!("raid-says", villain = &plan.villain().name(), words)
    }

    fn animation(&self) -> Picture {
        let plan = &self.siege.plan;
        let raiders = Front::ALL.map(|front| self.attack.turns_at(front).count());
        let keep = Keep::new(plan, Front::ALL.map(front_name), self.leaders.clone(), raiders);
        let verdict = if self.attack.is_won() { t!("raid-victory") } else { t!("raid-defeat") };
        keep.under_attack(
            t!("picture-keep", villain = &plan.villain().name()),
            self.attack,
            verdict,
        )
    }

    /// Says that the attack has begun, and gives nothing else away.
    pub fn suspense(&self, raid: i64) -> Suspense {
        let plan = &self.siege.plan;
        let words = t!("villain-taunts", number = plan.villain_number());
        let chance = percent(self.attack.outlook().win());
        let words = Text::lines([
            t!("raid-begins", raiders = self.attack.turns.len(), chance),
            t!("raid-says", villain = &plan.villain().name(), words),
        ]);
        Suspense {
            title: title(plan),
            words,
            fallback: Subject { kind: STORY, thing: raid, step: 0 },
        }
    }

    pub fn under_way(&self, raid: i64) -> Screen {
        let Suspense { title, words, .. } = self.suspense(raid);
        let screen = Screen::new(tone(&self.siege.plan), title).block(words);
        screen.picture(self.animation()).buttons([my_part_button(raid)])
    }

    pub fn replay(&self) -> Screen {
        self.headed_screen()
            .block(self.outcome())
            .lines(self.attack.rule.open_fronts().map(|front| self.chapter(front)))
            .lines([self.turning_point(), self.last_word()])
            .picture(self.animation())
    }

    fn what_follows(&self) -> Text {
        let plan = &self.siege.plan;
        if !self.attack.is_won() {
            let villain = &plan.villain().name();
            return t!("raid-returns", villain)
                .only_if(plan.can_get_weaker() && self.attack.members >= plan.quorum());
        }
        let next = match VILLAINS.get(plan.villain_number() + 1) {
            Some(villain) => t!("raid-next-villain", villain = &villain.name()),
            None => t!("raid-campaign-won", villains = VILLAINS.len()),
        };
        Text::lines([t!("raid-everyone-gets", coins = self.attack.prize()), next])
    }

    /// `spoils` is the front at whose foe every raider may throw.
    pub fn ending(&self, raid: &Raid, spoils: Option<Front>) -> Screen {
        let foe = spoils.map(|front| self.siege.plan.foes[front].name());
        let throw = foe.map(|beast| t!("raid-everyone-throws", beast = &beast));
        let mut buttons: Vec<Button> = Vec::new();
        if spoils.is_some() {
            buttons.push(spoils_button(raid.id));
        }
        buttons.extend([
            my_part_button(raid.id),
            everyone_button(raid.id),
            raid_button(t!("raid-next")),
            fair_play::opened_button(raid.seed),
        ]);
        self.headed_screen()
            .picture(self.animation())
            .lines(self.attack.rule.open_fronts().map(|front| self.summary(front)))
            .lines([self.outcome(), self.last_word()])
            .lines([throw.into(), self.what_follows()])
            .buttons(highlighting_the_first(buttons))
    }

    fn assault_line(&self, turn: &Assault) -> Text {
        let name = self.name(turn);
        let line = match turn.front {
            _ if turn.force == Force::ShutOut => t!("raid-shut-out", name),
            Front::Gate => t!("raid-gate-part", name, strength = turn.amount),
            Front::Beast => t!("raid-beast-part", name, damage = turn.amount),
            Front::Tower => t!("raid-tower-part", name, wins = turn.amount),
        };
        line.marked(if turn.is_the_last_blow() { "⭐" } else { emoji(turn.front) })
    }

    /// Tells one raider's fight in the lines of its own game.
    pub fn own_fight(&self, place: usize, fighter: &Combatant, seed: Seed) -> Result<Vec<Text>> {
        let turn = self.attack.turn_of(place).context("a raider had no turn")?;
        let tell = self.siege.games[turn.front].tell;
        let mut blocks = vec![bold(self.assault_line(turn))];
        if turn.force != Force::ShutOut {
            blocks.extend(tell(turn.front_fight(self.siege, seed), &fighter.name())?);
        }
        if turn.force != Force::Full {
            blocks.push(rule_line(self.attack.rule));
        }
        Ok(blocks)
    }

    pub fn my_part(&self, raid: &Raid, raider: &Raider) -> Result<Screen> {
        let place = raider.place.context("a raider has no place in the attack")?;
        let mut buttons: Vec<Button> = Vec::new();
        if raider.may_throw {
            buttons.push(spoils_button(raid.id));
        }
        buttons.extend([play_button(), everyone_button(raid.id)]);
        buttons.extend(raider.fight_id.map(fights::verify_button));
        Ok(self
            .headed_screen()
            .blocks(self.own_fight(place, &raider.fighter.0, raid.seed)?)
            .buttons(highlighting_the_first(buttons))
            .private())
    }

    pub fn everyone(&self) -> Screen {
        let paragraph = |front: Front| {
            let lines = self.attack.turns_at(front).map(|turn| self.assault_line(turn));
            Text::lines([self.chapter(front)].into_iter().chain(lines))
        };
        self.headed_screen()
            .blocks(self.attack.rule.open_fronts().map(paragraph))
            .block(self.turning_point())
            .footer(t!("raid-star-means"))
            .buttons([play_button().next()])
            .private()
    }
}
