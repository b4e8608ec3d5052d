//! Delivers an answer to the player. The move is already stored, so nothing here can change a
//! result.
//!
//! An interaction takes one callback. Every later call edits that first message or adds another.

use std::cell::Cell;

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};

use super::api::{Call, id_of};
use super::bot::Bot;
use super::codes::UNKNOWN_MESSAGE;
use super::failure::Failure;
use super::incoming::{ReturnAddress, Source};
use super::outgoing::{EPHEMERAL, Message};
use super::rendering::{RenderedReply, RenderedScreen};
use super::uplink::Transfer;
use crate::chat::Subject;
use crate::ids::MessageId;

/// Uploading counts against the three seconds for a callback, so a reply with more bytes of files
/// than this is deferred first.
const LARGE_UPLOAD: usize = 128 << 10;
/// No picture is this large, but an export may be.
pub const HUGE_UPLOAD: usize = 1 << 20;

/// These are Discord's callback types.
const POST: u8 = 4;
const DEFER_POST: u8 = 5;
const DEFER_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGEST: u8 = 8;

pub struct Responder<'a> {
    bot: &'a Bot,
    address: ReturnAddress,
    is_deferred: bool,
    /// This is the upload of the reply's pictures, until the first of them has been sent.
    transfer: Cell<Option<Transfer>>,
}

/// The calls that can show a message.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Callback(u8),
    EditOriginal,
    EditFollowUp(MessageId),
    FollowUp,
}

impl Way {
    fn is_an_edit(self) -> bool {
        !matches!(self, Self::FollowUp | Self::Callback(POST))
    }
}

#[derive(Serialize)]
struct Callback<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, address: ReturnAddress) -> Self {
        Self { bot, address, is_deferred: false, transfer: Cell::new(None) }
    }

    pub async fn suggest(&self, choices: Value) -> Result<(), Failure> {
        self.bot.api.send(&self.callback(SUGGEST, Some(choices))).await.map(drop)
    }

    /// Tells Discord to wait. For a command, Discord shows a placeholder, which cannot be changed
    /// between public and private later.
    pub async fn defer(&mut self) -> Result<(), Failure> {
        self.is_deferred = true;
        let (kind, data) = match self.address.source {
            Source::Command { is_private: true } => {
                (DEFER_POST, Some(json!({ "flags": EPHEMERAL })))
            }
            Source::Command { is_private: false } => (DEFER_POST, Some(json!({}))),
            Source::Message { .. } | Source::Typing => (DEFER_UPDATE, None),
        };
        self.bot.api.send(&self.callback(kind, data)).await.map(drop)
    }

    /// Returns the new messages that show a subject.
    pub async fn deliver(
        &mut self,
        mut reply: RenderedReply,
    ) -> Result<Vec<(Subject, MessageId)>, Failure> {
        let (uplink, bytes) = (&self.bot.renderer.uplink, reply.upload_size());
        let may_be_late = bytes > LARGE_UPLOAD || (bytes > 0 && uplink.is_crowded());
        // One member's export must not cost the others their pictures.
        self.transfer.set(if bytes > HUGE_UPLOAD { None } else { uplink.begin(bytes) });
        if may_be_late && !self.is_deferred {
            if let Source::Command { is_private } = &mut self.address.source {
                *is_private = reply.is_private();
            }
            self.defer().await?;
        }
        let mut way = self.make_way(&mut reply).await?;
        let mut shown = Vec::new();
        for screen in &mut reply.screens {
            let message = self.unfold(way, screen).await?;
            shown.extend(screen.subject.zip(message));
            way = Way::FollowUp;
        }
        Ok(shown)
    }

    /// Returns whether the reply's own screen will take the place of the pressed message.
    pub fn will_replace(&self, reply: &RenderedReply) -> bool {
        self.address.source.is_replaced_by(reply.is_in_place, reply.is_private())
    }

    /// Returns the id of the screen's last message, if Discord has told it.
    async fn unfold(
        &self,
        mut way: Way,
        screen: &mut RenderedScreen,
    ) -> Result<Option<MessageId>, Failure> {
        if let Some((teaser, time)) = &screen.teaser {
            match (self.show(way, teaser).await, way) {
                (Err(failure), Way::Callback(_)) => return Err(failure),
                (Err(_), _) => {}
                (Ok(answer), _) => {
                    way = if way == Way::FollowUp {
                        id_of(&answer).map(MessageId).map_or(way, Way::EditFollowUp)
                    } else {
                        Way::EditOriginal
                    };
                    tokio::time::timeout(*time, self.bot.stopping.cancelled()).await.ok();
                    if way != Way::FollowUp {
                        screen.pages.iter_mut().for_each(Message::keep_the_picture);
                    }
                }
            }
        }
        let mut answer = Value::Null;
        for message in &screen.pages {
            let is_an_edit = matches!(way, Way::EditOriginal | Way::EditFollowUp(_));
            answer = match self.show(way, message).await {
                // The message may have been deleted.
                Err(failure) if is_an_edit && is_worth_another_way(&failure) => {
                    self.show(Way::FollowUp, message).await?
                }
                outcome => outcome?,
            };
            way = Way::FollowUp;
        }
        if screen.subject.is_none() {
            return Ok(None);
        }
        // Discord answers a callback with nothing, so its message has to be fetched.
        if answer.is_null() {
            let fetch = Call::new(Method::GET, self.original());
            answer = self.bot.api.send(&fetch).await.unwrap_or_default();
        }
        Ok(id_of(&answer).map(MessageId))
    }

    /// Chooses how to send the reply's first message, and deletes a placeholder that cannot be
    /// used.
    async fn make_way(&self, reply: &mut RenderedReply) -> Result<Way, Failure> {
        let will_replace = self.will_replace(reply);
        let Some(own) = reply.screens.first_mut() else { return Ok(Way::FollowUp) };
        let is_private = own.pages.iter().any(|page| page.is_private);
        let pings = own.pages.iter().any(|page| !page.pings.is_empty());
        Ok(match self.address.source {
            Source::Message { is_private: was_private } if will_replace => {
                for page in &mut own.pages {
                    page.is_private = was_private;
                }
                if self.is_deferred { Way::EditOriginal } else { Way::Callback(UPDATE) }
            }
            _ if !self.is_deferred => Way::Callback(POST),
            // Filling the placeholder is an edit, and an edit pings nobody.
            Source::Command { is_private: was_private } if was_private == is_private && !pings => {
                Way::EditOriginal
            }
            Source::Command { .. } => {
                match self.bot.api.send(&Call::new(Method::DELETE, self.original())).await {
                    Err(failure) if failure.code() != Some(UNKNOWN_MESSAGE) => return Err(failure),
                    _ => Way::FollowUp,
                }
            }
            Source::Message { .. } | Source::Typing => Way::FollowUp,
        })
    }

    /// Shows a message. A picture that should be there already is uploaded if it turns out not to be.
    async fn show(&self, mut way: Way, message: &Message) -> Result<Value, Failure> {
        if !message.keeps_its_picture() {
            return self.show_in_some_form(way, message).await;
        }
        if way.is_an_edit() {
            match self.send(way, message).await {
                Ok(answer) if !message.lacks_its_picture_in(&answer) => return Ok(answer),
                Ok(_) if way == Way::Callback(UPDATE) => way = Way::EditOriginal,
                Err(failure) if !failure.may_pass_in_a_plainer_form() => return Err(failure),
                _ => {}
            }
        }
        self.show_in_some_form(way, &self.bot.renderer.with_its_picture(message).await).await
    }

    /// If Discord refuses a message, this tries the message without its files, and then a plain notice.
    async fn show_in_some_form(&self, way: Way, message: &Message) -> Result<Value, Failure> {
        let mut outcome = self.send(way, message).await;
        if !message.files.is_empty() && outcome.as_ref().is_err_and(is_worth_another_way) {
            outcome = self.send(way, &message.without_files()).await;
        }
        if let Err(failure) = &outcome
            && failure.is_about_the_content()
        {
            tracing::warn!("a message was replaced by a notice: {failure}");
            outcome = self.send(way, &message.plain_notice()).await;
        }
        outcome
    }

    async fn send(&self, way: Way, message: &Message) -> Result<Value, Failure> {
        let payload = message.payload(way.is_an_edit());
        let call = match way {
            Way::Callback(kind) if message.keeps_its_picture() => {
                let call = self.callback(kind, Some(payload)).query("with_response=true");
                return Ok(self.bot.api.send(&call).await?["resource"]["message"].clone());
            }
            Way::Callback(kind) => self.callback(kind, Some(payload)),
            Way::EditOriginal => Call::new(Method::PATCH, self.original()).json(&payload),
            Way::EditFollowUp(id) => {
                Call::new(Method::PATCH, format!("{}/messages/{}", self.webhook(), id.0))
                    .json(&payload)
            }
            Way::FollowUp => Call::new(Method::POST, self.webhook()).json(&payload).at_most_once(),
        };
        let outcome = self.bot.api.send(&call.files(message.uploads())).await;
        if !message.uploads().is_empty()
            && let Some(transfer) = self.transfer.take()
            && outcome.is_ok()
        {
            transfer.arrived();
        }
        outcome
    }

    fn callback<'f>(&self, kind: u8, data: Option<impl Serialize>) -> Call<'f> {
        let ReturnAddress { interaction, token, .. } = &self.address;
        let path = format!("/interactions/{interaction}/{token}/callback");
        Call::new(Method::POST, path).json(&Callback { kind, data })
    }

    fn webhook(&self) -> String {
        format!("/webhooks/{}/{}", self.address.application, self.address.token)
    }

    fn original(&self) -> String {
        self.webhook() + "/messages/@original"
    }
}

/// A message that may have arrived already is not sent again, because it must never show twice. Nor
/// is one for which Discord has asked the bot to wait.
fn is_worth_another_way(failure: &Failure) -> bool {
    !failure.is_final() && !failure.may_have_got_through() && failure.told_to_wait().is_none()
}
