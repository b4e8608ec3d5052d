use crate::chat::{OptKind, actions, options};
use crate::features::shared::contests::fronts::Front;

const MINUTES_IN_TWO_DAYS: u32 = 2 * 24 * 60;

options! {
    pub struct RaidOptions { starts_in: Option<u32> = OptKind::within(1..=MINUTES_IN_TWO_DAYS) }
}

actions! {
    /// Joins the front that needs a raider most. A member who has joined already stays where they are.
    pub struct JoinWhereNeeded = "raid.enlist" { raid: i64 = thing }
    /// Makes whichever change of front or fighter raises the raid's chance most, if any does.
    pub struct Improve = "raid.improve" { raid: i64 = thing }
    /// Joins a front with a lent fighter. A member who is there already keeps their fighter.
    pub struct Join = "raid.join" { raid: i64 = thing, front: Front = step }
    /// Sends the fighter that the key names to a front. An empty key stands for a lent fighter.
    pub struct SendFighter = "raid.send" {
        raid: i64 = thing,
        front: Front = step,
        key: String = arg
    }
    pub struct Leave = "raid.leave" { raid: i64 = thing }
    pub struct AttackNow = "raid.attack" { raid: i64 = thing }
    /// Shows in private whom the member is sending or, after the attack, how their fight went.
    pub struct MyPart = "raid.mine" { raid: i64 = thing }
    pub struct ShowEveryone = "raid.everyone" { raid: i64 = thing }
    pub struct ClaimSpoils = "raid.spoils" { raid: i64 = thing }
    pub struct ShowCampaign = "raid.campaign" {}
}
