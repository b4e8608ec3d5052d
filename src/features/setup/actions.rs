use crate::chat::{Lookup, PickedRole, actions, options};

/// These name the two pages that are not about a scheduled post.
pub const CUP: &str = "cup";
pub const ROLE: &str = "role";

options! {
    pub struct SetupOptions { timezone: Option<Lookup> }
}

actions! {
    pub struct Back = "setup.back" {}
    pub struct TurnItAllOn = "setup.all" {}
    pub struct ChooseZone = "setup.zone" { zone: String = arg }
    pub struct PostHere = "setup.here" {}
    /// `post` is the kind of a scheduled post, [`CUP`] or [`ROLE`].
    pub struct Inspect = "setup.inspect" { post: String = arg }
    pub struct Switch = "setup.switch" { is_on: bool = step, post: String = arg }
    /// `when` is a scheduled post's kind, its weekdays and its hour, with slashes between them.
    pub struct MoveEvent = "setup.move" { when: String = arg }
    pub struct ChooseRole = "setup.role" { role: PickedRole = arg }
    pub struct DropRole = "setup.norole" {}
    pub struct ShowActivity = "setup.activity" {}
}
