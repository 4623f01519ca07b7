//! Runs the code that `matchjit-jit` compiles.
//!
//! Compiled code works in a [`frame`], and calls its host through a table of [`shim`]s. [`gisel`] and
//! [`dag`] have each format's host functions, and [`record`] has the same for a record host's loop. The
//! code holds no address, so it can be saved as an [`image`] and run wherever it is mapped.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

pub mod callees;
pub mod dag;
pub mod frame;
pub mod gate;
pub mod gisel;
pub mod image;
pub mod memory;
pub mod packed;
pub mod program;
pub mod record;
pub mod request;
pub mod script;
pub mod shim;

pub use dag::DagRequest;
pub use frame::{Function, Header, MatchState, Scratch, Shim};
pub use gisel::GiselRequest;
pub use program::EntryPoint;
pub use request::{Arguments, Host, Request};
