//! The stored form of what happened in a fight: JSON, deflated, as base64.

use std::cell::RefCell;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

/// The dictionary holds phrases that most records have. It is part of the stored format, so it must
/// not change.
const DICTIONARY: &[u8] = include_bytes!("../../../../data/fight-dictionary.txt");
/// This is far more than the longest fight needs.
const MAX_JSON_BYTES: usize = 16 << 20;

pub fn pack(json: &str) -> Result<String> {
    thread_local! {
        /// The compressor is reused, because making one takes longer than using it.
        static DEFLATE: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(4), false));
    }
    let mut packed = Vec::with_capacity(2 * json.len() + 64);
    let status = DEFLATE.with_borrow_mut(|deflate| {
        deflate.reset();
        deflate.set_dictionary(DICTIONARY)?;
        deflate.compress_vec(json.as_bytes(), &mut packed, FlushCompress::Finish)
    })?;
    ensure!(status == Status::StreamEnd, "a record cannot be packed");
    Ok(BASE64_STANDARD_NO_PAD.encode(packed))
}

/// Also reads plain JSON, which is the form of the records from schema 1.
pub fn unpack(stored: String) -> Result<String> {
    if stored.starts_with('{') {
        return Ok(stored);
    }

    let packed = BASE64_STANDARD_NO_PAD.decode(stored)?;
    let mut inflate = Decompress::new(false);
    inflate.set_dictionary(DICTIONARY)?;
    let mut json = Vec::new();
    loop {
        json.reserve(8 * packed.len() + json.len());
        let rest = packed.get(inflate.total_in() as usize..).unwrap_or_default();
        if inflate.decompress_vec(rest, &mut json, FlushDecompress::None)? == Status::StreamEnd {
            return Ok(String::from_utf8(json)?);
        }
        ensure!(
            json.len() == json.capacity() && !json.is_empty() && json.len() < MAX_JSON_BYTES,
            "a record is damaged"
        );
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_dictionary_is_the_one_that_records_were_stored_with() {
        let hash = crate::hash::sha256(str::from_utf8(DICTIONARY).unwrap());
        assert_eq!(hash, "d6976cfebd42d149f023809e4b4bb7fcc5b90908f6a12abec057748ddabdad45");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_record_comes_back_whole_and_a_cut_one_is_an_error(
            part in ".{1,200}",
            times in 1_usize..400
        ) {
            let json = part.repeat(times);
            let mut packed = pack(&json).unwrap();
            prop_assert_eq!(unpack(packed.clone()).unwrap(), json);
            packed.truncate(packed.len() / 8 * 4);
            prop_assert!(unpack(packed).is_err());
        }
    }
}
