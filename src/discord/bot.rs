//! The state that all conversations share, and the limits on the memory that they use.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use lru::LruCache;
use serde_json::Value;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::sync::CancellationToken;

use super::api::{Api, Upload};
use super::incoming::Source;
use super::markdown::Markdown;
use super::outgoing::{self, Message};
use super::pages::MAX_PAGES;
use super::painter::{Painted, Painter};
use super::responder::{RenderedReply, RenderedScreen};
use crate::cards::{Picture, Quality};
use crate::chat::{Placement, Reply, Request, Screen};
use crate::ids::{MessageId, PlayerId};
use crate::metrics::Metrics;
use crate::service::Service;
use crate::surroundings::Surroundings;
use crate::words::{Language, Name};

/// Each download holds megabytes of memory while it runs.
const DOWNLOADS_AT_ONCE: usize = 2;
/// All pictures and files that are waiting to be uploaded must fit into this many bytes.
const UPLOAD_ROOM: usize = 32 << 20;
/// With this many bytes waiting, the bot sends still pictures in place of animations, or no pictures.
const BACKLOG_FOR_STILLS: usize = 6 << 20;
const BACKLOG_FOR_TEXT: usize = 10 << 20;
/// A client begins an animation about this long after it has got the message.
const TIME_TO_LOAD: Duration = Duration::from_secs(1);
const POSTS_KEPT: NonZeroUsize = NonZeroUsize::new(1000).unwrap();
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
    /// This holds the name of the picture that this process has last put into each post.
    pub pictures_of_posts: RefCell<LruCache<MessageId, String>>,
    painter: Painter,
    /// The pictures of posts are drawn one at a time, so that they never crowd out an answer's.
    post_turn: Semaphore,
    upload_room: Semaphore,
    /// These are the names of members who were recently named in an option, and may never have
    /// played. A mention cannot replace the name, because many clients show a mention inside an
    /// embed as a raw id.
    names: RefCell<HashMap<PlayerId, Name>>,
}

/// What an interaction came from, with the name of the picture in its message.
pub struct Pressed {
    pub source: Source,
    pub picture: Option<String>,
}

impl Bot {
    pub fn new(api: Api, service: Service, surroundings: Surroundings, pictures: Quality) -> Self {
        Self {
            api,
            service,
            surroundings,
            metrics: Arc::default(),
            in_flight: RefCell::default(),
            download_slots: Semaphore::new(DOWNLOADS_AT_ONCE),
            stopping: CancellationToken::new(),
            pictures_of_posts: RefCell::new(LruCache::new(POSTS_KEPT)),
            painter: Painter::new(pictures),
            post_turn: Semaphore::new(1),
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

    pub async fn render(&self, reply: Reply, pressed: &Pressed) -> RenderedReply {
        let Reply { screen, placement, aside } = reply;
        let public = [&screen].into_iter().chain(&aside).find(|screen| screen.is_for_everyone());
        let public_language = public.unwrap_or(&screen).language;
        let is_in_place = placement == Placement::InPlace;
        let is_an_edit = pressed.source.is_replaced_by(is_in_place, screen.private);
        let shown = pressed.picture.clone().filter(|_| is_an_edit);
        let mut screens = vec![self.render_screen(screen, shown).await];
        for screen in aside {
            screens.push(self.render_screen(screen, None).await);
        }
        RenderedReply { is_in_place, public_language, screens }
    }

    async fn render_screen(&self, mut screen: Screen, shown: Option<String>) -> RenderedScreen {
        // An animation belongs with its whole log, so a longer log goes into a file.
        let has_an_animation = screen.picture.as_ref().is_some_and(Picture::is_animated);
        let most = if has_an_animation { 1 } else { MAX_PAGES };
        let painted = self.paint_or_keep(&screen, shown, most).await;
        let upload = painted.as_ref().map(|painted| painted.upload.clone());
        let mut rendered = RenderedScreen { subject: screen.subject, ..RenderedScreen::default() };
        if let Some(suspense) = screen.suspense.take()
            && let Some(picture) = screen.picture.clone()
            && painted.is_some_and(|painted| painted.is_animated)
        {
            let time = picture.suspense() + TIME_TO_LOAD;
            let teaser =
                Screen::new(screen.tone, suspense.title).block(suspense.words).picture(picture);
            let teaser = Screen { private: screen.private, language: screen.language, ..teaser };
            rendered.teaser =
                self.lay_out(teaser, upload.clone(), 1).pop().map(|teaser| (teaser, time));
            rendered.fallback = Some(suspense.fallback);
        }
        rendered.pages = self.lay_out(screen, upload, most);
        rendered
    }

    /// Lays a post out as one message. `shown` is the picture that the message which it edits has.
    pub async fn render_post(&self, screen: Screen, shown: Option<String>) -> Vec<Message> {
        let _turn = self.post_turn.acquire().await;
        let upload = self.paint_or_keep(&screen, shown, 1).await.map(|painted| painted.upload);
        self.lay_out(screen, upload, 1)
    }

    fn lay_out(&self, screen: Screen, picture: Option<Upload>, most: usize) -> Vec<Message> {
        self.with_markdown(screen.language, |markdown| {
            outgoing::messages(screen, picture, markdown, most)
        })
    }

    /// The picture that is `shown` can be kept only by a screen that is one message, without other files.
    async fn paint_or_keep(
        &self,
        screen: &Screen,
        shown: Option<String>,
        most: usize,
    ) -> Option<Painted> {
        let painted = self.paint(screen, shown).await?;
        if !painted.upload.bytes.is_empty() {
            return Some(painted);
        }
        match &self.lay_out(screen.clone(), Some(painted.upload.clone()), most)[..] {
            [only] if only.files.len() == 1 => Some(painted),
            _ => self.paint(screen, None).await,
        }
    }

    /// Files that pile up show that the uplink is too slow for them.
    async fn paint(&self, screen: &Screen, shown: Option<String>) -> Option<Painted> {
        let allowed = match UPLOAD_ROOM - self.upload_room.available_permits() {
            ..BACKLOG_FOR_STILLS => Quality::Animated,
            BACKLOG_FOR_STILLS..BACKLOG_FOR_TEXT => Quality::Still,
            _ => Quality::Off,
        };
        self.painter.paint(screen.picture.clone()?, screen.language, allowed, shown).await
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
}
