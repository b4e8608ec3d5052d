//! Hashes of text, for seals and for markers that must not show what they stand for.

use sha2::{Digest, Sha256};

pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
