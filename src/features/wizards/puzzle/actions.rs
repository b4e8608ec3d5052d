use crate::chat::actions;

actions! {
    pub struct Draft = "puzzle.draft" { day: i64 = thing, build: String = arg }
    /// The press counts only on `day`, and only if the player has made exactly `tried` tries.
    pub struct Try = "puzzle.try" { day: i64 = thing, tried: i64 = step, build: String = arg }
    pub struct Share = "puzzle.share" { day: i64 = thing }
}
