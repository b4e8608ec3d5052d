//! The state that all conversations share, and the limits on the memory that they use.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bytes::Bytes;
use serde_json::Value;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::sync::CancellationToken;

use super::api::Api;
use super::markdown::Markdown;
use super::outgoing::{self, Message};
use super::pages::MAX_PAGES;
use super::responder::RenderedReply;
use crate::blocking;
use crate::cards::Picture;
use crate::chat::{Placement, Reply, Request, Screen};
use crate::ids::PlayerId;
use crate::metrics::Metrics;
use crate::service::Service;
use crate::surroundings::Surroundings;
use crate::words::{Language, Name};

/// Each download holds megabytes of memory while it runs.
const DOWNLOADS_AT_ONCE: usize = 2;
/// All pictures and files that are waiting to be uploaded must fit into this many bytes.
const UPLOAD_ROOM: usize = 32 << 20;
const NAMES_KEPT: usize = 2000;

pub struct Bot {
    pub api: Api,
    pub service: Service,
    pub surroundings: Surroundings,
    pub metrics: Arc<Metrics>,
    pub in_flight: RefCell<HashSet<i64>>,
    pub download_slots: Semaphore,
    pub stopping: CancellationToken,
    /// This maps a command's first word to its id, once Discord has told us the ids.
    pub command_ids: RefCell<HashMap<String, String>>,
    /// This is set once Discord has told us which application we are.
    pub invite_link: OnceCell<String>,
    upload_room: Semaphore,
    /// These are the names of members who were recently named in an option, and may never have
    /// played. A mention cannot replace the name, because many clients show a mention inside an
    /// embed as a raw id.
    names: RefCell<HashMap<PlayerId, Name>>,
}

impl Bot {
    pub fn new(api: Api, service: Service, surroundings: Surroundings) -> Self {
        Self {
            api,
            service,
            surroundings,
            metrics: Arc::default(),
            in_flight: RefCell::default(),
            download_slots: Semaphore::new(DOWNLOADS_AT_ONCE),
            stopping: CancellationToken::new(),
            upload_room: Semaphore::new(UPLOAD_ROOM),
            names: RefCell::default(),
            command_ids: RefCell::default(),
            invite_link: OnceCell::new(),
        }
    }

    pub fn learn_names(&self, request: &Request) {
        for person in request.input.people() {
            let mut names = self.names.borrow_mut();
            if names.len() >= NAMES_KEPT
                && let Some(&any) = names.keys().next()
            {
                names.remove(&any);
            }
            names.insert(person.id, person.name.clone());
        }
    }

    pub fn reserve_upload(&self, bytes: usize) -> Option<SemaphorePermit<'_>> {
        self.upload_room.try_acquire_many(bytes.try_into().ok()?).ok()
    }

    pub async fn render(&self, reply: Reply) -> RenderedReply {
        let Reply { screen, placement, build_up, aside: aside_screens } = reply;
        let mut frames = Vec::new();
        for frame in build_up {
            frames.extend(self.messages(frame, 1).await.pop());
        }
        let pages = self.messages(screen, MAX_PAGES).await;
        let mut aside = Vec::new();
        for screen in aside_screens {
            aside.extend(self.messages(screen, MAX_PAGES).await);
        }
        RenderedReply { is_in_place: placement == Placement::InPlace, frames, pages, aside }
    }

    pub async fn messages(&self, screen: Screen, most: usize) -> Vec<Message> {
        let png = self.draw(screen.picture.clone(), screen.language).await;
        self.with_markdown(screen.language, |markdown| {
            outgoing::messages(screen, png, markdown, most)
        })
    }

    pub fn title(&self, screen: &Screen) -> String {
        self.with_markdown(screen.language, |markdown| markdown.title(&screen.title))
    }

    pub fn bare_text(&self, screen: &Screen) -> Value {
        self.with_markdown(screen.language, |markdown| outgoing::bare_text(screen, markdown))
    }

    fn with_markdown<T>(&self, language: Language, write: impl FnOnce(&Markdown<'_>) -> T) -> T {
        write(&Markdown {
            language,
            names: &self.names.borrow(),
            commands: &self.command_ids.borrow(),
        })
    }

    /// A picture that cannot be drawn is left out. The result is copied, because it may wait for
    /// seconds while a fight unfolds. Left among the painter's large buffers, it would keep their
    /// memory from being used again.
    async fn draw(&self, picture: Option<Picture>, language: Language) -> Option<Bytes> {
        let picture = picture?;
        let png = blocking::paint(move || picture.png(language)).await.flatten();
        let png = png.inspect_err(|error| tracing::error!("a picture failed: {error:#}")).ok()?;
        Some(Bytes::copy_from_slice(&png))
    }
}
