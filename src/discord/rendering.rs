//! Turns replies and posts into messages with their pictures, within the memory that uploads may take.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::time::Duration;

use lru::LruCache;
use serde_json::Value;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::api::{Upload, size_of_all};
use super::incoming::Source;
use super::markdown::Markdown;
use super::outgoing::{self, Message};
use super::pages::MAX_PAGES;
use super::painter::{Painted, Painter};
use super::uplink::Uplink;
use crate::cards::{Picture, Quality};
use crate::chat::{Placement, Reply, Request, Screen, Subject};
use crate::ids::PlayerId;
use crate::words::{Language, Name};

/// All pictures and files that are waiting to be uploaded must fit into this many bytes.
const UPLOAD_ROOM: usize = 32 << 20;
/// A client begins an animation about this long after it has got the message.
const TIME_TO_LOAD: Duration = Duration::from_secs(1);
const NAMES_KEPT: NonZeroUsize = NonZeroUsize::new(2000).unwrap();

pub struct Renderer {
    /// This maps a command's first word to its id, once Discord has told us the ids.
    pub command_ids: RefCell<HashMap<String, String>>,
    pub uplink: Rc<Uplink>,
    painter: Painter,
    /// The pictures of posts are drawn one at a time, so that they never crowd out an answer's.
    post_slot: Semaphore,
    upload_room: Semaphore,
    /// These are the names of members who were recently named in an option, and may never have
    /// played. A mention cannot replace the name, because many clients show a mention inside an
    /// embed as a raw id.
    names: RefCell<LruCache<PlayerId, Name>>,
}

/// What an interaction came from, with the name of the picture in its message.
pub struct Pressed {
    pub source: Source,
    pub picture: Option<String>,
}

/// A reply that has been turned into Discord's messages.
pub struct RenderedReply {
    pub is_in_place: bool,
    /// Later edits of the reply's public messages are in this language.
    pub public_language: Language,
    /// The reply's own screen comes first.
    pub screens: Vec<RenderedScreen>,
}

#[derive(Default)]
pub struct RenderedScreen {
    /// The teaser is shown for this long, in the message that then becomes the first page.
    pub teaser: Option<(Message, Duration)>,
    pub pages: Vec<Message>,
    /// This is the screen's [`Suspense::fallback`](crate::chat::Suspense), if it is kept in suspense.
    pub fallback: Option<Subject>,
    pub subject: Option<Subject>,
}

impl RenderedReply {
    pub fn is_private(&self) -> bool {
        self.screens.iter().take(1).flat_map(|own| &own.pages).any(|page| page.is_private)
    }

    pub fn upload_size(&self) -> usize {
        let pages = self.screens.iter().flat_map(|screen| &screen.pages);
        pages.map(|message| size_of_all(&message.files)).sum()
    }
}

impl Renderer {
    pub fn new(pictures: Quality) -> Self {
        Self {
            command_ids: RefCell::default(),
            uplink: Uplink::new(),
            painter: Painter::new(pictures),
            post_slot: Semaphore::new(1),
            upload_room: Semaphore::new(UPLOAD_ROOM),
            names: RefCell::new(LruCache::new(NAMES_KEPT)),
        }
    }

    pub fn learn_names(&self, request: &Request) {
        for person in request.input.people() {
            self.names.borrow_mut().put(person.id, person.name.clone());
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
        let _slot = self.post_slot.acquire().await;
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
        let picture = screen.picture.as_ref()?;
        let painted = self.paint(picture, screen.language, shown).await?;
        if !painted.upload.bytes.is_empty() {
            return Some(painted);
        }
        match &self.lay_out(screen.clone(), Some(painted.upload.clone()), most)[..] {
            [only] if only.files.len() == 1 => Some(painted),
            _ => self.paint(picture, screen.language, None).await,
        }
    }

    /// Paints the picture of a message after all, because Discord has not kept it.
    pub async fn with_its_picture(&self, message: &Message) -> Message {
        let Some(picture) = message.source_of_the_picture() else { return message.clone() };
        match self.paint(picture, message.language, None).await {
            Some(painted) => message.with_the_picture(painted.upload),
            None => message.without_files(),
        }
    }

    /// The uplink may fill up while a picture waits to be painted, and then it steps down after all.
    async fn paint(
        &self,
        picture: &Picture,
        language: Language,
        shown: Option<String>,
    ) -> Option<Painted> {
        let mut allowed = self.uplink.allows();
        loop {
            let painted =
                self.painter.paint(picture.clone(), language, allowed, shown.clone()).await?;
            allowed = self.uplink.allows();
            let needed = if painted.is_animated { Quality::Animated } else { Quality::Still };
            if allowed >= needed || painted.upload.bytes.is_empty() {
                return Some(painted);
            }
        }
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
