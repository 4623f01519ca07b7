//! The rules of an installed LLVM: loading its tables, changing them, and finding a wrong one.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

pub mod bisect;
pub mod changes;
pub mod command;
pub mod complex_functions;
pub mod definitions;
pub mod file_kind;
pub mod object_names;
pub mod source;

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Writes a message to standard error.
pub fn note(message: impl Display) {
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "matchjit: {message}");
}
