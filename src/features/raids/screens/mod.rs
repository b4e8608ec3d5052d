pub mod lobby;
pub mod orders;
pub mod story;

use super::actions::{AttackNow, ClaimSpoils, JoinWhereNeeded, MyPart, ShowCampaign};
use super::rules::{ALL_THREE_PRIZE, Campaign, MAX_RAIDERS, Plan, VILLAINS, WIN_PRIZE};
use crate::chat::{Action, Button, Screen, Tone};
use crate::engine::buttons::play_button;
use crate::features::shared::contests::fronts::Front;
use crate::words::{Name, Text, bold, own, symbol, t, unbolded};

/// These are the game's own characters, who fill a small party.
const GUESTS: [&str; 2] = ["Marta", "Pip"];

fn guest(number: usize) -> Text {
    t!("raid-guest", name = unbolded(&Name::ours(GUESTS[number % GUESTS.len()])))
}

fn emoji(front: Front) -> &'static str {
    ["⚔️", "🐉", "🪄"][front]
}

pub fn front_name(front: Front) -> Text {
    t!("raid-front", front)
}

fn tone(plan: &Plan) -> Tone {
    Tone(plan.villain().color)
}

fn title(plan: &Plan) -> Text {
    t!("raid-title", villain = &plan.villain().name())
}

pub fn raid_button(label: Text) -> Button {
    Button::run("🏰", label, "raid")
}

pub fn join_button(raid: i64) -> Button {
    Button::new("🏰", t!("raid-join"), JoinWhereNeeded { raid }.for_anyone())
}

/// This button shows the lobby in private, or a raider's own part.
pub fn look_button(raid: i64) -> Button {
    Button { emoji: "🏰", label: t!("raid-button"), ..my_part_button(raid) }
}

pub fn attack_button(raid: i64) -> Button {
    Button::new("📯", t!("raid-attack-now"), AttackNow { raid }.for_anyone())
}

fn my_part_button(raid: i64) -> Button {
    Button::new("🙋", t!("raid-my-part"), MyPart { raid }.for_anyone())
}

pub fn spoils_button(raid: i64) -> Button {
    Button::new(symbol("ball-emoji"), t!("raid-throw"), ClaimSpoils { raid }.for_anyone())
}

fn campaign_button() -> Button {
    Button::new("🗺️", t!("raid-campaign"), ShowCampaign {}.for_anyone())
}

pub fn long_over() -> Screen {
    Screen::notice(t!("raid-long-over")).buttons([raid_button(t!("raid-button")).next()])
}

pub fn fighter_is_gone(raid: i64) -> Screen {
    Screen::notice(t!("raid-fighter-gone")).buttons([my_part_button(raid).next()])
}

pub fn campaign(campaign: &Campaign) -> Screen {
    let beaten = campaign.wins % VILLAINS.len();
    let mut path: Vec<Text> = Vec::new();
    for villain in &VILLAINS[..beaten] {
        path.push(unbolded(&villain.name()).marked("✅"));
    }
    path.push(bold(unbolded(&VILLAINS[beaten].name())).marked("🏰"));
    path.push(own("❔".repeat(VILLAINS.len() - beaten - 1)));

    let Campaign { wins, losses, all_three, .. } = *campaign;
    let fastest = campaign.fewest_raids.map(|raids| t!("raid-fastest", raids));
    Screen::new(Tone::HALL, t!("raid-campaign-title", number = wins / VILLAINS.len() + 1))
        .block(Text::join(path, " → "))
        .lines([t!("raid-record", wins, losses, all_three), fastest.into()])
        .block(t!("raid-campaign-rules", villains = VILLAINS.len()))
        .buttons([play_button().next()])
        .private()
}

pub fn help() -> Screen {
    Screen::untitled(Tone::HALL)
        .block(t!("raid-help"))
        .block(t!("raid-help-chance", limit = MAX_RAIDERS))
        .block(t!("raid-help-timing"))
        .block(t!("raid-help-prizes", coins = WIN_PRIZE, most = ALL_THREE_PRIZE))
        .buttons([raid_button(t!("raid-button")).next(), campaign_button()])
}
