use crate::chat::{actions, options};

options! {
    pub struct BeltOptions { game: Option<String> }
}

actions! {
    pub struct TurnTo = "belt.show" { game: String = arg }
    pub struct Challenge = "belt.challenge" { game: String = arg }
    pub struct ShowRecord = "belt.record" { game: String = arg }
    /// `choice` is the game and the build, with a slash between them.
    pub struct Rebuild = "belt.build" { choice: String = arg }
}
