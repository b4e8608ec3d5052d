//! Fills the store of photos in the background, one at a time. Those that a screen has missed come
//! first, and then all the others.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::{Limits, Store, file_of, install, prepare};
use crate::blocking;

const BETWEEN_ATTEMPTS: Duration = Duration::from_hours(6);
const MAX_WAITING: usize = 64;

/// Where photos are kept, and the addresses of those that will surely be needed.
pub struct Supply {
    pub folder: PathBuf,
    pub expected: Vec<Arc<str>>,
}

impl Supply {
    /// Deletes the copies of all photos that are not expected any more.
    pub fn forget_the_others(&self) {
        let wanted: HashSet<PathBuf> =
            self.expected.iter().map(|address| file_of(&self.folder, address)).collect();
        for file in std::fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if !wanted.contains(&file.path()) {
                std::fs::remove_file(file.path()).ok();
            }
        }
    }

    /// Starts the store, and returns the work that keeps it filled. `pause` comes before each photo that
    /// no screen has asked for, and `complain` hears of each one that cannot be had.
    pub fn start<F: Future<Output = Result<Vec<u8>>>>(
        self,
        (pause, limits): (Duration, Limits),
        obtain: impl Fn(Arc<str>) -> F,
        mut complain: impl FnMut(&str, anyhow::Error),
    ) -> impl Future<Output = ()> {
        let Self { folder, mut expected } = self;
        let (sender, mut missing) = mpsc::channel(MAX_WAITING);
        install(Store { folder: folder.clone(), missing: Some(sender) });
        expected.retain(|address| !file_of(&folder, address).exists());
        expected.reverse();
        // There are at most two addresses for each species, which bounds this.
        let mut attempts: HashMap<Arc<str>, Instant> = HashMap::new();
        async move {
            loop {
                let address = match tokio::time::timeout(pause, missing.recv()).await {
                    Ok(asked) => asked,
                    Err(_) if expected.is_empty() => missing.recv().await,
                    Err(_) => expected.pop(),
                };
                let Some(address) = address else { return };
                let file = file_of(&folder, &address);
                if file.exists()
                    || attempts.get(&address).is_some_and(|at| at.elapsed() < BETWEEN_ATTEMPTS)
                {
                    continue;
                }
                let kept = async {
                    let bytes = obtain(Arc::clone(&address)).await?;
                    blocking::PHOTOS.run(move || keep(file, &prepare(&bytes, limits)?)).await?
                };
                if let Err(error) = kept.await {
                    complain(&address, error);
                    attempts.insert(address, Instant::now());
                }
            }
        }
    }
}

fn keep(file: PathBuf, png: &[u8]) -> Result<()> {
    let folder = file.parent().unwrap_or(&file);
    let partial = file.with_extension(format!("{}.partial", std::process::id()));
    std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::write(&partial, png))
        .and_then(|()| std::fs::rename(partial, &file))
        .with_context(|| format!("cannot write to {}", folder.display()))
}
