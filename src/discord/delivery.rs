//! Gets an answer to the player. By now the move is stored, so nothing here can change a result.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;

use super::Bot;
use super::api::{Body, Failure, Upload};
use super::incoming::{Line, Source};
use super::outgoing::{self, Message};
use crate::chat::Suggestion;

const BETWEEN_FRAMES: Duration = Duration::from_secs(2);

/// Discord's callback types.
const POST: u8 = 4;
const DEFER_POST: u8 = 5;
const DEFER_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGEST: u8 = 8;

pub struct Parcel {
    pub is_in_place: bool,
    pub frames: Vec<Message>,
    pub pages: Vec<Message>,
    pub aside: Vec<Message>,
}

pub struct Courier<'a> {
    bot: &'a Bot,
    line: Line,
    is_deferred: bool,
}

#[derive(Clone, Copy)]
enum Way {
    Callback(u8),
    EditOriginal,
    FollowUp,
}

#[derive(Serialize)]
struct Callback<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

impl<'a> Courier<'a> {
    pub fn new(bot: &'a Bot, line: Line) -> Self {
        Self { bot, line, is_deferred: false }
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Failure> {
        self.call(Way::Callback(SUGGEST), Some(outgoing::choices(suggestions)), &[]).await
    }

    pub async fn defer(&mut self) -> Result<(), Failure> {
        self.is_deferred = true;
        match self.line.source {
            Source::Command { is_private } => {
                self.call(Way::Callback(DEFER_POST), Some(outgoing::deferral(is_private)), &[])
                    .await
            }
            Source::Message { .. } | Source::Typing => {
                self.call(Way::Callback(DEFER_UPDATE), None::<()>, &[]).await
            }
        }
    }

    pub async fn deliver(
        &self,
        Parcel { is_in_place, frames, mut pages, aside }: Parcel,
    ) -> Result<(), Failure> {
        let is_private = pages.iter().any(|page| page.is_private);
        let mut way = match self.line.source {
            // A private screen never goes over a public message.
            Source::Message { is_private: was_private }
                if is_in_place && (was_private || !is_private) =>
            {
                pages.iter_mut().for_each(|page| page.is_private = was_private);
                if self.is_deferred { Way::EditOriginal } else { Way::Callback(UPDATE) }
            }
            _ if !self.is_deferred => Way::Callback(POST),
            Source::Command { is_private: was_private } if was_private == is_private => {
                Way::EditOriginal
            }
            Source::Command { .. } => {
                // If the placeholder stayed, the follow-up would replace it, in public.
                self.bot.api.send(Method::DELETE, &self.original(), &Body::default()).await?;
                Way::FollowUp
            }
            Source::Message { .. } | Source::Typing => Way::FollowUp,
        };
        for frame in &frames {
            match (self.show(way, frame).await, way) {
                (Err(failure), Way::Callback(_)) => return Err(failure),
                (Err(_), _) => break,
                (Ok(()), _) => way = Way::EditOriginal,
            }
            self.bot.pause(BETWEEN_FRAMES).await;
        }
        for message in pages.iter().chain(&aside) {
            match (self.show(way, message).await, way) {
                // The message may have been deleted.
                (Err(failure), Way::EditOriginal) if !failure.is_final() => {
                    self.show(Way::FollowUp, message).await?;
                }
                (outcome, _) => outcome?,
            }
            way = Way::FollowUp;
        }
        Ok(())
    }

    /// Falls back to the text alone, and then to a plain notice.
    async fn show(&self, way: Way, message: &Message) -> Result<(), Failure> {
        let is_edit = matches!(way, Way::EditOriginal | Way::Callback(UPDATE));
        let send = async |message: &Message| {
            self.call(way, Some(message.payload(is_edit)), &message.files).await
        };
        let mut outcome = send(message).await;
        if outcome.is_err_and(|failure| !failure.is_final()) && !message.files.is_empty() {
            outcome = send(&message.without_files()).await;
        }
        if let Some(failure) = outcome.err().filter(|failure| failure.is_about_the_content()) {
            tracing::warn!("a message was replaced by a notice: {failure}");
            outcome = send(&message.plain_notice()).await;
        }
        outcome
    }

    async fn call(
        &self,
        way: Way,
        data: Option<impl Serialize>,
        files: &[Upload],
    ) -> Result<(), Failure> {
        let Line { interaction, application, token, .. } = &self.line;
        let (method, path, json) = match way {
            Way::Callback(kind) => (
                Method::POST,
                format!("/interactions/{interaction}/{token}/callback"),
                serde_json::to_string(&Callback { kind, data }),
            ),
            Way::EditOriginal => (Method::PATCH, self.original(), serde_json::to_string(&data)),
            Way::FollowUp => (
                Method::POST,
                format!("/webhooks/{application}/{token}"),
                serde_json::to_string(&data),
            ),
        };
        self.bot.api.send(method, &path, &Body { json: json.ok(), files }).await
    }

    fn original(&self) -> String {
        format!("/webhooks/{}/{}/messages/@original", self.line.application, self.line.token)
    }
}
