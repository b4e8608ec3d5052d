//! Reads the messages that the bot sends to the stand-in, and presses their buttons.

use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::Method;
use serde_json::{Value, json};

use super::event::{Event, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Callback(u64),
    Edit,
    Delete,
    FollowUp,
}

/// Records one message that the bot sent to Discord.
#[derive(Clone, Debug)]
pub struct Call {
    pub route: Route,
    pub message: Value,
    pub files: Vec<Bytes>,
    pub at: Instant,
}

pub async fn read_call(request: Request) -> Call {
    let method = request.method().clone();
    let is_callback = request.uri().path().ends_with("/callback");
    let is_multipart = request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"));
    let mut parts = Vec::new();
    if is_multipart {
        let mut form = Multipart::from_request(request, &()).await.unwrap();
        while let Some(field) = form.next_field().await.unwrap() {
            parts.push(field.bytes().await.unwrap());
        }
    } else {
        parts.push(Bytes::from_request(request, &()).await.unwrap_or_default());
    }
    let mut body: Value = serde_json::from_slice(&parts.remove(0)).unwrap_or_default();
    let route = match method {
        _ if is_callback => Route::Callback(body["type"].as_u64().unwrap()),
        Method::PATCH => Route::Edit,
        Method::DELETE => Route::Delete,
        _ => Route::FollowUp,
    };
    let message = if is_callback { body["data"].take() } else { body };
    Call { route, message, files: parts, at: Instant::now() }
}

impl Call {
    pub fn text(&self) -> String {
        let embed = &self.message["embeds"][0];
        [&embed["title"], &embed["description"]]
            .map(|part| part.as_str().unwrap_or_default())
            .join("\n")
    }

    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "expected {words:?} in {:?}", self.text());
        self
    }

    pub fn is_private(&self) -> bool {
        self.message["flags"] == 64
    }

    /// Returns the label, custom id and menu value of everything that can be pressed or picked.
    pub fn offers(&self) -> Vec<(&str, &str, Option<&str>)> {
        let rows = self.message["components"].as_array().into_iter().flatten();
        let controls = rows
            .flat_map(|row| row["components"].as_array().unwrap())
            .filter(|control| control["disabled"] != true);
        let mut offers = Vec::new();
        for control in controls {
            let items =
                control["options"].as_array().map_or(std::slice::from_ref(control), Vec::as_slice);
            for item in items {
                let label = item["label"].as_str().unwrap();
                let id = control["custom_id"].as_str().unwrap();
                offers.push((label, id, item["value"].as_str()));
            }
        }
        offers
    }

    pub fn try_press(&self, who: u64, label: &str) -> Option<Event> {
        let (_, id, value) = self.offers().into_iter().find(|(offered, ..)| {
            // An item of a menu has its emoji in its label.
            offered.starts_with(label)
                || offered
                    .trim_start_matches(|letter: char| !letter.is_ascii_alphanumeric())
                    .starts_with(label)
        })?;
        Some(Event::press(who, id, value, self.message["flags"].as_u64().unwrap_or(0)))
    }

    /// Returns the message as Discord would keep it, with a web address for its picture.
    pub fn as_stored(&self) -> Value {
        let mut stored = message(0);
        let embeds = self.message.get("embeds").unwrap_or(&json!([])).to_string();
        let embeds = embeds.replace("attachment://", "https://cdn.example/attachments/4/6/");
        stored["embeds"] = serde_json::from_str(&embeds).unwrap();
        stored
    }

    /// Returns a press on a button that is on a private screen about the same thing as this message.
    pub fn press_action(&self, who: u64, action: &str) -> Event {
        let thing = self.offers()[0].1.split(':').nth(3).unwrap();
        Event::press(who, &format!("1:{action}:0:{thing}:0:"), None, 0)
    }

    /// Returns a press on the button that is highlighted as the next step, if there is one.
    pub fn try_the_highlighted(&self, who: u64) -> Option<Event> {
        let rows = self.message["components"].as_array()?;
        let mut controls = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
        let label = controls.find(|control| control["style"] == 1)?["label"].as_str()?;
        self.try_press(who, label)
    }

    #[track_caller]
    pub fn press(&self, who: u64, label: &str) -> Event {
        self.try_press(who, label).unwrap_or_else(|| panic!("no {label:?} in {}", self.message))
    }
}
