use std::any::{Any, TypeId};

use anyhow::Result;
use futures_util::future::LocalBoxFuture;
use rustc_hash::FxHashMap;

/// What a part's function returns if it uses the database.
pub type Later<'a, T> = LocalBoxFuture<'a, Result<T>>;

/// Everything that the features bring, by type and in the order of the features. Code that spans
/// features asks here for all parts of a type, and so names none of them.
#[derive(Default)]
pub struct Registry(FxHashMap<TypeId, Vec<Box<dyn Any + Send + Sync>>>);

impl Registry {
    pub fn add<P: Any + Send + Sync>(&mut self, part: P) {
        self.0.entry(TypeId::of::<P>()).or_default().push(Box::new(part));
    }

    pub fn append(&mut self, other: Self) {
        for (kind, mut parts) in other.0 {
            self.0.entry(kind).or_default().append(&mut parts);
        }
    }

    pub fn all<P: Any>(&self) -> impl Iterator<Item = &P> {
        self.0.get(&TypeId::of::<P>()).into_iter().flatten().filter_map(|part| part.downcast_ref())
    }

    pub fn all_mut<P: Any>(&mut self) -> impl Iterator<Item = &mut P> {
        self.0
            .get_mut(&TypeId::of::<P>())
            .into_iter()
            .flatten()
            .filter_map(|part| part.downcast_mut())
    }
}
