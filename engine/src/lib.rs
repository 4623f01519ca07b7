//! The host contracts of both table formats, and the reference interpreter.
//!
//! A host is two objects: an `Ir`, which owns the instructions, and a `Target`, which runs the
//! code that a table names by number. The interpreter uses those traits alone. Compiled code can
//! also load fields directly, where the host describes them with a `Layout`.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod attempt;
pub mod dag;
mod error;
mod field;
pub mod gisel;
pub mod observe;
pub mod record;
mod vector;
mod walk;

pub use error::{Error, Fault};
pub use field::{Array, Field, Handles};
pub use vector::Records;
pub use walk::Walk;
