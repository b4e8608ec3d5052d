use super::{TONE, action, lines, war_button};
use crate::books::challenges::Challenge;
use crate::books::stakes::coins;
use crate::chat::picture::{Card, Label, Lanes};
use crate::chat::{
    Button, ButtonId, MenuItem, Name, Picture, PlayerId, Screen, Span, Style, Text, bold, own, text,
};
use crate::games::warriors::rules::{CAPTAIN_PRIZE, Captain, Split, WAR_STEEL, War};

const LANES: [&str; 3] = ["Left", "Middle", "Right"];

/// A war that is being prepared. Nothing is stored until it is sealed: it all travels in buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub foe: Foe,
    /// The armory's war step, so that a plan is sealed once.
    pub step: i64,
    pub split: Option<Split>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foe {
    Captain,
    Member { id: PlayerId, stake: Option<i64> },
    Challenge(i64),
}

impl Plan {
    fn id(self, action: &str, me: PlayerId) -> ButtonId {
        let thing = match self.foe {
            Foe::Captain => 0,
            Foe::Member { id, .. } => id.0,
            Foe::Challenge(id) => id,
        };
        ButtonId::new(action).owner(me).thing(thing).step(self.step).arg(self.arg())
    }

    /// `kind.stake.left.middle`, with 0 for what is not there.
    fn arg(self) -> String {
        let (kind, stake) = match self.foe {
            Foe::Captain => ("captain", None),
            Foe::Member { stake, .. } => ("member", stake),
            Foe::Challenge(_) => ("answer", None),
        };
        let [left, middle, _] = self.split.map_or([0; 3], Split::lanes);
        format!("{kind}.{}.{left}.{middle}", stake.unwrap_or(0))
    }

    pub fn read(id: &ButtonId) -> Option<Self> {
        let [kind, stake, left, middle] = id.arg.split('.').collect::<Vec<&str>>()[..] else {
            return None;
        };
        let foe = match kind {
            "captain" => Foe::Captain,
            "member" => Foe::Member {
                id: PlayerId(id.thing),
                stake: stake.parse().ok().filter(|&stake| stake > 0),
            },
            "answer" => Foe::Challenge(id.thing),
            _ => return None,
        };
        Some(Self {
            foe,
            step: id.step,
            split: Split::new(left.parse().ok()?, middle.parse().ok()?),
        })
    }
}

pub fn captain_name(captain: Captain) -> Name {
    Name::fitted(match captain {
        Captain::Even => "Captain Ledger",
        Captain::Flanks => "Captain Pincer",
        Captain::Ram => "Captain Ramsey",
        Captain::Lefty => "Captain Southpaw",
    })
}

fn rumor(captain: Captain) -> &'static str {
    match captain {
        Captain::Even => "They say she cuts her bread into three equal pieces.",
        Captain::Flanks => "They say he has never walked through a front door.",
        Captain::Ram => "They say he has never walked around anything.",
        Captain::Lefty => "They say her right boot is as good as new.",
    }
}

fn stake_line(stake: Option<i64>) -> Text {
    stake
        .map(|stake| {
            text![
                "💰 Each side stakes ",
                coins(stake),
                ". The winner takes both, and a draw refunds."
            ]
        })
        .into()
}

fn rules_line() -> Text {
    text!["Each side secretly splits ", WAR_STEEL, " steel over three lanes. More lanes wins."]
}

pub fn muster(me: PlayerId, name: &Name, plan: Plan, captain: Captain) -> Screen {
    let scene = match plan.foe {
        Foe::Member { id, stake } => Text::lines([
            text![name, " is planning a war on ", Span::Member(id), "."],
            stake_line(stake),
        ]),
        _ => text![
            &captain_name(captain),
            " holds the field. ",
            rumor(captain),
            "\n🪙 Win for ",
            coins(CAPTAIN_PRIZE),
            "."
        ],
    };
    Screen::new(TONE, "🚩 To war").block(scene).block(rules_line()).buttons([Button::new(
        "⚒️",
        "Split your steel",
        plan.id(action::PLAN, me),
    )
    .next()])
}

pub fn picker(me: PlayerId, plan: Plan, split: Split, stake: Option<i64>) -> Screen {
    let with = |split: Split| Plan { split: Some(split), ..plan };
    let lane = |(name, steel): (&'static str, u32)| {
        text![bold(name), " ", steel, "\n", own("▰".repeat(steel as usize))]
    };
    let item = |lane: usize| {
        move |split: Split| {
            MenuItem::new(format!("{} {}", LANES[lane], split.lanes()[lane]), with(split).arg())
        }
    };
    let adjust = plan.id(action::ADJUST, me);
    Screen::new(TONE, text!["⚒️ Split your ", WAR_STEEL, " steel"])
        .lines(LANES.into_iter().zip(split.lanes()).map(lane))
        .block(stake_line(stake))
        .footer("Only you can see this. The right lane takes what is left.")
        .menu(adjust.clone().arg("left"), "Steel on the left", split.with_each_left().map(item(0)))
        .menu(adjust.arg("middle"), "Steel in the middle", split.with_each_middle().map(item(1)))
        .buttons([
            Button::new("🔒", "Seal", with(split).id(action::SEAL, me)).style(Style::Confirm),
            Button::new("🎲", "Shuffle", Plan { split: None, ..plan }.id(action::ADJUST, me)),
        ])
        .private()
}

pub fn sealed(split: Split, steel: u32) -> Screen {
    let [left, middle, right] = split.lanes();
    let words = text![
        "🔒 Sealed: ",
        left,
        " left, ",
        middle,
        " middle, ",
        right,
        " right. You have ",
        steel,
        " steel."
    ];
    Screen::new(TONE, "")
        .block(words)
        .buttons([Button::run("📜", "My last fight", "replay")])
        .private()
}

pub fn already_sealed() -> Screen {
    Screen::notice("That war is already sealed.").buttons([war_button().next()])
}

pub fn no_stake_on_captains() -> Screen {
    Screen::notice("Captains take no stakes: they pay a prize. Name an opponent to play for coins.")
        .buttons([war_button().next()])
}

pub fn declaration(challenge: &Challenge, challenger: &Name, stake: Option<i64>) -> Screen {
    let plan = Plan { foe: Foe::Challenge(challenge.id), step: 0, split: None };
    Screen::new(TONE, "🚩 War is declared!")
        .block(text![
            challenger,
            " has sealed a plan against ",
            Span::Member(challenge.opponent),
            ". ",
            rules_line()
        ])
        .lines([stake_line(stake), text!["⏳ Expires ", challenge.expires_at, "."]])
        .buttons(challenge.buttons(plan.id(action::PLAN, challenge.opponent)))
        .ping(challenge.opponent)
}

pub fn result(names: &[Name; 2], war: &War) -> Screen {
    let steel = |lane: usize| war.splits.map(|split| split.lanes()[lane]);
    let recruits = names.each_ref().map(|name| text![name, "'s recruit"]);
    let lane = |lane: usize| {
        let [_, outcome] = lines::battle(&recruits, war.lanes[lane]);
        text![bold(LANES[lane]), " · ", steel(lane)[0], " against ", steel(lane)[1], "\n", outcome]
    };
    let won = war.lanes_won();
    let verdict = match war.winner() {
        Some(side) => text![
            "🏅 ",
            &names[side],
            " wins the war, ",
            won[side],
            " lanes to ",
            won[1 - side],
            "!"
        ],
        None => "🤝 The war is a draw.".into(),
    };
    let card = Card::Lanes(Lanes {
        labels: [Label::new(&names[0], "Attacker"), Label::new(&names[1], "Defender")],
        lanes: [0, 1, 2].map(|lane| (LANES[lane], steel(lane))),
        winner: war.winner(),
    });
    let picture = Picture { alt: format!("The steel on each of three lanes. {verdict}"), card };
    Screen::new(TONE, text!["🚩 ", &names[0], " vs ", &names[1]])
        .blocks([0, 1, 2].map(lane))
        .block(verdict)
        .picture(picture)
}

pub fn ransom() -> Text {
    text!["🪙 The captain pays a ransom of ", coins(CAPTAIN_PRIZE), "."]
}

pub fn ratings(names: &[Name; 2], ratings: [i64; 2]) -> Text {
    text!["📈 Ratings: ", &names[0], " ", ratings[0], " · ", &names[1], " ", ratings[1]]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_plan_survives_its_button(id in 1_i64.., stake in 0..=10_000_i64, left in 0..30_u32, middle in 0..30_u32) {
            let member = Foe::Member { id: PlayerId(id), stake: (stake > 0).then_some(stake) };
            for foe in [Foe::Captain, member, Foe::Challenge(id)] {
                let plan = Plan { foe, step: id, split: Split::new(left, middle) };
                let button = plan.id(action::ADJUST, PlayerId(id));
                prop_assert!(button.to_string().len() <= 100);
                prop_assert_eq!(Plan::read(&button), Some(plan));
            }
        }
    }
}
