//! The list of all the extensions that the features bring.

use std::any::{Any, TypeId, type_name};

use anyhow::Result;
use futures_util::future::LocalBoxFuture;
use rustc_hash::FxHashMap;

/// An extension's function returns this if it uses the database.
pub type DbFuture<'a, T> = LocalBoxFuture<'a, Result<T>>;

/// Something that a feature can bring, such as a command, a table or a page of the help.
pub trait Extension: Any + Send + Sync + Sized {
    /// Returns the name by which the extension is stored or looked up, if it has one. A test checks that
    /// no two extensions of one type share a name.
    fn name(&self) -> Option<&'static str> {
        None
    }

    /// An extension can override this to add other extensions along with itself.
    fn add_to(self, registry: &mut Registry) {
        registry.add(self);
    }
}

/// Holds the extensions by type, in the order of the features. Code that spans features asks the
/// registry for all extensions of a type, so it never has to name a feature.
#[derive(Default)]
pub struct Registry {
    extensions: FxHashMap<TypeId, Vec<Box<dyn Any + Send + Sync>>>,
    /// Each entry holds the name of an extension's type and the name of the extension.
    names: Vec<(&'static str, &'static str)>,
    /// These are the names of the shared tables, which every transaction needs.
    pub(super) shared_tables: Vec<&'static str>,
}

/// Implements [`Extension`] for types, each with the field that holds its name if it has one.
macro_rules! impl_extension {
    ($($kind:ty $(: $($field:ident).+)?),+ $(,)?) => {$(
        impl $crate::engine::Extension for $kind {
            $(fn name(&self) -> Option<&'static str> {
                Some(self.$($field).+)
            })?
        }
    )+};
}

pub(crate) use impl_extension;

impl Registry {
    pub fn add<P: Extension>(&mut self, extension: P) {
        if let Some(name) = extension.name() {
            self.names.push((type_name::<P>(), name));
        }
        self.extensions.entry(TypeId::of::<P>()).or_default().push(Box::new(extension));
    }

    pub fn append(&mut self, other: Self) {
        for (kind, mut extensions) in other.extensions {
            self.extensions.entry(kind).or_default().append(&mut extensions);
        }
        self.names.extend(other.names);
    }

    pub fn all<P: Extension>(&self) -> impl Iterator<Item = &P> {
        let extensions = self.extensions.get(&TypeId::of::<P>()).into_iter().flatten();
        extensions.filter_map(|extension| extension.downcast_ref())
    }

    pub fn named<P: Extension>(&self, name: &str) -> Option<&P> {
        self.all::<P>().find(|extension| extension.name() == Some(name))
    }

    pub fn all_mut<P: Extension>(&mut self) -> impl Iterator<Item = &mut P> {
        let extensions = self.extensions.get_mut(&TypeId::of::<P>()).into_iter().flatten();
        extensions.filter_map(|extension| extension.downcast_mut())
    }

    #[cfg(test)]
    pub fn repeated_names(&self) -> Vec<(&'static str, &'static str)> {
        let mut seen = std::collections::HashSet::new();
        self.names.iter().copied().filter(|&name| !seen.insert(name)).collect()
    }
}
