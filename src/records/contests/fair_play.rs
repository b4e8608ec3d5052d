//! The button behind which a fight's proof of fair dice waits for those who ask.

use crate::chat::{Action, Button, actions};
use crate::dice::Seed;
use crate::words::t;

actions! {
    /// The button holds the proof itself, so the proof stays in the message for as long as that exists.
    /// `code` is the hash of the seed before the fight, and the seed once it may be known.
    pub struct ShowProof = "fair" { is_the_seed: bool = step, code: String = arg }
}

/// Shows the hash of a seed that is still secret.
pub fn sealed_button(seed: Seed) -> Button {
    button(&ShowProof { is_the_seed: false, code: seed.hash() })
}

pub fn opened_button(seed: Seed) -> Button {
    button(&ShowProof { is_the_seed: true, code: seed.to_string() })
}

fn button(proof: &ShowProof) -> Button {
    Button::new("", t!("fair-play"), proof.for_anyone())
}
