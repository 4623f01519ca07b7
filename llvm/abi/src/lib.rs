//! The boundary between the run-time library and the C++ host, written once.
//!
//! `tests/headers.rs` turns these declarations, the run-time library's exports and the types that
//! they name into `llvm/cpp-host/abi*.h` with cbindgen. The C++ compiler then checks each definition
//! against its declaration, and each type's size and alignment against Rust's.
//!
//! This crate is not an interface: any release may change it.

#![allow(missing_docs, reason = "most items stand for a documented method of the host traits")]
#![allow(improper_ctypes, reason = "the C++ side only passes back what it cannot lay out")]

mod common;
pub mod dag;
pub mod gisel;

pub use common::*;
