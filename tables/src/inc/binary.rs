//! A table that has been read already, as bytes that a build script hands to its package.
//!
//! Loading them is far quicker than parsing, and leaves the parser out of the program. They are never
//! stored between builds, so the encoding may change freely.

use std::sync::Arc;

use super::Inc;

const VERSION: &str = env!("CARGO_PKG_VERSION");

impl Inc {
    /// The bytes for [`Inc::from_build_script`].
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self {
            name,
            kind,
            release,
            declared,
            array,
            value_types,
            rule_count,
            doubtful_fragments,
        } = self;
        let fields = (
            name,
            kind,
            release,
            &**declared,
            &**array,
            value_types,
            rule_count,
            doubtful_fragments,
        );
        postcard::to_stdvec(&(VERSION, fields)).expect("plain data can be written to memory")
    }

    /// The same without the patterns from its comments, which are most of its size.
    #[doc(hidden)]
    #[must_use]
    pub fn without_patterns(&self) -> Self {
        let array = super::Array {
            patterns: Default::default(),
            places: Default::default(),
            ..(*self.array).clone()
        };
        Self { array: array.into(), ..self.clone() }
    }

    /// Undoes [`Inc::to_bytes`].
    ///
    /// # Panics
    ///
    /// If another version wrote the bytes.
    #[doc(hidden)]
    pub fn from_build_script(bytes: &[u8]) -> Self {
        let fields = match postcard::take_from_bytes::<&str>(bytes) {
            Ok((VERSION, rest)) => postcard::from_bytes(rest).ok(),
            _ => None,
        };
        let (name, kind, release, declared, array, value_types, rule_count, doubtful_fragments) =
            fields.expect("matchjit and matchjit-build must have the same version");
        let (declared, array) = (Arc::new(declared), Arc::new(array));
        Self { name, kind, release, declared, array, value_types, rule_count, doubtful_fragments }
    }
}
