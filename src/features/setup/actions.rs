use crate::chat::{Lookup, PickedRole, actions, options};

/// These name the two pages that are not about a scheduled post.
pub const CUP: &str = "cup";
pub const ROLE: &str = "role";
pub const EVERY_POST: i64 = 100;

options! {
    pub struct SetupOptions { timezone: Option<Lookup> }
}

actions! {
    pub struct Back = "setup.back" {}
    pub struct TurnItAllOn = "setup.all" {}
    pub struct AskTheTime = "setup.time" {}
    /// `post` is the kind of a scheduled post and one of its choices, with a slash between them.
    pub struct Choose = "setup.choose" { post: String = arg }
    /// `turns_on` is [`EVERY_POST`], or the number of one scheduled post, counted from 1.
    pub struct ChooseZone = "setup.zone" { turns_on: Option<i64> = step, zone: String = arg }
    pub struct PostHere = "setup.here" {}
    /// `post` is the kind of a scheduled post, [`CUP`] or [`ROLE`].
    pub struct Inspect = "setup.inspect" { post: String = arg }
    pub struct Switch = "setup.switch" { is_on: bool = step, post: String = arg }
    /// `when` is a scheduled post's kind, its weekdays and its hours, with slashes between them.
    pub struct Reschedule = "setup.schedule" { when: String = arg }
    pub struct ChooseRole = "setup.role" { role: PickedRole = arg }
    pub struct DropRole = "setup.norole" {}
    pub struct ShowActivity = "setup.activity" {}
}
