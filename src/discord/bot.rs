//! What all conversations share, and the bounds on what they take up.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::sync::CancellationToken;

use super::api::Api;
use super::outgoing::{self, Message};
use super::responder::RenderedReply;
use crate::cards;
use crate::chat::{Input, Name, Picture, Placement, PlayerId, Reply, Request, Screen, Value};
use crate::metrics::Metrics;
use crate::service::Service;

/// Both hold megabytes while they run.
const DOWNLOADS_AT_ONCE: usize = 2;
const PICTURES_AT_ONCE: usize = 2;
/// For all the pictures and files that wait for Discord to take them.
const UPLOAD_ROOM: usize = 32 << 20;
const NAMES_KEPT: usize = 2000;

pub struct Bot {
    pub api: Api,
    pub service: Service,
    pub metrics: Arc<Metrics>,
    pub in_flight: Mutex<HashSet<i64>>,
    pub download_slots: Semaphore,
    pub stopping: CancellationToken,
    render_slots: Semaphore,
    upload_room: Semaphore,
    /// Of members who were lately named in an option, and may never have played. A mention would
    /// not do for them: inside an embed, many clients show it as a raw id.
    names: Mutex<HashMap<PlayerId, Name>>,
}

impl Bot {
    pub fn new(api: Api, service: Service) -> Self {
        Self {
            api,
            service,
            metrics: Arc::default(),
            in_flight: Mutex::default(),
            download_slots: Semaphore::new(DOWNLOADS_AT_ONCE),
            stopping: CancellationToken::new(),
            render_slots: Semaphore::new(PICTURES_AT_ONCE),
            upload_room: Semaphore::new(UPLOAD_ROOM),
            names: Mutex::default(),
        }
    }

    pub fn learn_names(&self, request: &Request) {
        let Input::Command { args, .. } = &request.input else { return };
        for (_, value) in &args.0 {
            if let Value::Member(person) = value {
                let mut names = self.names();
                if let Some(&any) = names.keys().next().filter(|_| names.len() >= NAMES_KEPT) {
                    names.remove(&any);
                }
                names.insert(person.id, person.name.clone());
            }
        }
    }

    fn names(&self) -> MutexGuard<'_, HashMap<PlayerId, Name>> {
        self.names.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn reserve_upload(&self, bytes: usize) -> Option<SemaphorePermit<'_>> {
        self.upload_room.try_acquire_many(bytes.try_into().ok()?).ok()
    }

    pub async fn render(&self, reply: Reply) -> RenderedReply {
        let Reply { screen, placement, build_up, aside } = reply;
        let mut frames = Vec::new();
        for frame in build_up {
            frames.extend(self.messages(frame).await.pop());
        }
        let pages = self.messages(screen).await;
        let aside = match aside {
            Some(aside) => self.messages(aside).await,
            None => Vec::new(),
        };
        RenderedReply { is_in_place: placement == Placement::InPlace, frames, pages, aside }
    }

    pub async fn messages(&self, screen: Screen) -> Vec<Message> {
        let png = self.draw(screen.picture.clone()).await;
        outgoing::messages(screen, png, &self.names())
    }

    /// A picture that cannot be drawn is left out.
    async fn draw(&self, picture: Option<Picture>) -> Option<Vec<u8>> {
        let card = picture?.card;
        let _slot = self.render_slots.acquire().await;
        let drawn = tokio::task::spawn_blocking(move || cards::draw(&card)).await;
        let png = drawn.map_err(anyhow::Error::from).flatten();
        png.inspect_err(|error| tracing::error!("a picture failed: {error:#}")).ok()
    }
}
