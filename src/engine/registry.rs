//! The list of all the parts that the features bring.

use std::any::{Any, TypeId, type_name};

use anyhow::Result;
use futures_util::future::LocalBoxFuture;
use rustc_hash::FxHashMap;

/// A part's function returns this if it uses the database.
pub type Later<'a, T> = LocalBoxFuture<'a, Result<T>>;

/// Something that a feature can bring, such as a command, a table or a page of the help.
pub trait Part: Any + Send + Sync + Sized {
    /// Returns the name by which the part is stored or looked up, if it has one. A test checks that
    /// no two parts of one type share a name.
    fn name(&self) -> Option<&'static str> {
        None
    }

    /// A part can override this to add other parts along with itself.
    fn add_to(self, registry: &mut Registry) {
        registry.add(self);
    }
}

/// Holds the parts by type, in the order of the features. Code that spans features asks the
/// registry for all parts of a type, so it never has to name a feature.
#[derive(Default)]
pub struct Registry {
    parts: FxHashMap<TypeId, Vec<Box<dyn Any + Send + Sync>>>,
    /// Each entry holds the name of a part's type and the name of the part.
    names: Vec<(&'static str, &'static str)>,
}

/// Implements [`Part`] for types, each with the field that holds its name if it has one.
macro_rules! impl_part {
    ($($kind:ty $(: $($field:ident).+)?),+ $(,)?) => {$(
        impl $crate::engine::Part for $kind {
            $(fn name(&self) -> Option<&'static str> {
                Some(self.$($field).+)
            })?
        }
    )+};
}

pub(crate) use impl_part;

impl Registry {
    pub fn add<P: Part>(&mut self, part: P) {
        if let Some(name) = part.name() {
            self.names.push((type_name::<P>(), name));
        }
        self.parts.entry(TypeId::of::<P>()).or_default().push(Box::new(part));
    }

    pub fn append(&mut self, other: Self) {
        for (kind, mut parts) in other.parts {
            self.parts.entry(kind).or_default().append(&mut parts);
        }
        self.names.extend(other.names);
    }

    pub fn all<P: Part>(&self) -> impl Iterator<Item = &P> {
        let parts = self.parts.get(&TypeId::of::<P>()).into_iter().flatten();
        parts.filter_map(|part| part.downcast_ref())
    }

    pub fn named<P: Part>(&self, name: &str) -> Option<&P> {
        self.all::<P>().find(|part| part.name() == Some(name))
    }

    pub fn all_mut<P: Part>(&mut self) -> impl Iterator<Item = &mut P> {
        let parts = self.parts.get_mut(&TypeId::of::<P>()).into_iter().flatten();
        parts.filter_map(|part| part.downcast_mut())
    }

    #[cfg(test)]
    pub fn repeated_names(&self) -> Vec<(&'static str, &'static str)> {
        let mut seen = std::collections::HashSet::new();
        self.names.iter().copied().filter(|&name| !seen.insert(name)).collect()
    }
}
