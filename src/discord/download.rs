//! Fetches a file that a player attached. serenity's own download is not used, because it accepts
//! any host and any size, and has no time limit.

use std::time::Duration;

use reqwest::{Response, Url};
use serenity::all::Attachment;

use super::api::Api;
use crate::text_file::MAX_BYTES;
use crate::words::{Text, t};

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// An error is a text to show to the player.
pub async fn fetch(api: &Api, attachment: &Attachment) -> Result<Vec<u8>, Text> {
    if attachment.size as usize > MAX_BYTES {
        return Err(t!("file-too-large"));
    }
    let url = Url::parse(&attachment.url).ok().filter(|url| api.origin.serves_files_at(url));
    let url = url.ok_or_else(|| t!("file-from-elsewhere"))?;
    let response = match api.client.get(url).timeout(TIME_LIMIT).send().await {
        Ok(response) if response.status().is_success() => response,
        _ => return Err(t!("file-unavailable")),
    };

    let bytes = read_up_to(response, MAX_BYTES).await.map_err(|_| t!("file-unavailable"))?;
    bytes.ok_or_else(|| t!("file-too-large"))
}

/// Returns `None` as soon as the body turns out to be larger than that.
pub async fn read_up_to(mut response: Response, most: usize) -> reqwest::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > most {
            return Ok(None);
        }
    }
    Ok(Some(bytes))
}
