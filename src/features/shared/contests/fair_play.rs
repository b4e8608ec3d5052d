//! The "Fair play" button, which shows the proof that a fight's dice were fair.

use crate::chat::{Action, Button, actions};
use crate::dice::Seed;
use crate::words::t;

actions! {
    /// The button holds the proof itself, so the proof lasts as long as the message does.
    /// `code` is the hash of the seed before the fight, and the seed once it may be known.
    pub struct ShowProof = "fair" { is_the_seed: bool = step, code: String = arg }
}

/// Shows the hash of a seed that is still secret.
pub fn sealed_button(seed: Seed) -> Button {
    button(&ShowProof { is_the_seed: false, code: seed.hash() })
}

/// Shows the seed itself, once the fight is over.
pub fn opened_button(seed: Seed) -> Button {
    button(&ShowProof { is_the_seed: true, code: seed.to_string() })
}

fn button(proof: &ShowProof) -> Button {
    Button::new("", t!("fair-play"), proof.for_anyone())
}
