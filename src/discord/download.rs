//! Fetches what a player attached. serenity's own download takes any host, size and time.

use std::time::Duration;

use reqwest::Url;
use serenity::all::Attachment;

use super::api::Api;
use crate::text_file::MAX_BYTES;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const TOO_LARGE: &str = "That file is larger than the limit of 1 MiB.";
const UNAVAILABLE: &str = "Discord did not hand that file over within 10 seconds. Upload it again.";

/// The error is for the player.
pub async fn fetch(api: &Api, attachment: &Attachment) -> Result<Vec<u8>, &'static str> {
    if attachment.size as usize > MAX_BYTES {
        return Err(TOO_LARGE);
    }
    let url = Url::parse(&attachment.url).ok().filter(|url| api.origin.serves_files_at(url));
    let request = api
        .client
        .get(url.ok_or("I only take files that were uploaded to Discord.")?)
        .timeout(TIME_LIMIT);
    let mut response = request
        .send()
        .await
        .ok()
        .filter(|response| response.status().is_success())
        .ok_or(UNAVAILABLE)?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| UNAVAILABLE)? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > MAX_BYTES {
            return Err(TOO_LARGE);
        }
    }
    Ok(bytes)
}
