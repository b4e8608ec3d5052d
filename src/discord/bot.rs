//! The state that all conversations share.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::Arc;

use lru::LruCache;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::api::Api;
use super::application::Application;
use super::rendering::Renderer;
use crate::cards::Quality;
use crate::ids::MessageId;
use crate::metrics::Metrics;
use crate::service::Service;
use crate::surroundings::Surroundings;

/// Each download holds megabytes of memory while it runs.
const DOWNLOADS_AT_ONCE: usize = 2;
const POSTS_KEPT: NonZeroUsize = NonZeroUsize::new(1000).unwrap();

pub struct Bot {
    pub api: Api,
    pub service: Service,
    pub renderer: Renderer,
    pub surroundings: Rc<Surroundings>,
    pub metrics: Arc<Metrics>,
    pub in_flight: RefCell<HashSet<i64>>,
    pub download_slots: Semaphore,
    pub stopping: CancellationToken,
    /// This is set once Discord has told us which application we are.
    pub application: OnceCell<Application>,
    /// This holds the name of the picture that this process has last put into each post.
    pub pictures_of_posts: RefCell<LruCache<MessageId, String>>,
}

impl Bot {
    pub fn new(
        api: Api,
        service: Service,
        surroundings: Rc<Surroundings>,
        pictures: Quality,
    ) -> Self {
        Self {
            api,
            service,
            renderer: Renderer::new(pictures),
            surroundings,
            metrics: Arc::default(),
            in_flight: RefCell::default(),
            download_slots: Semaphore::new(DOWNLOADS_AT_ONCE),
            stopping: CancellationToken::new(),
            application: OnceCell::new(),
            pictures_of_posts: RefCell::new(LruCache::new(POSTS_KEPT)),
        }
    }
}
