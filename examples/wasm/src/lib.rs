//! A small WebAssembly compiler, to be read and copied from. `docs/wasm.md` is its tour.
//!
//! [`module`] reads a file, [`translate`] turns each function into the [`ir`], and [`compile`] selects, allocates and
//! emits for a back end: [`x64`] or [`a64`]. The [`runtime`] runs the result.

#![deny(unsafe_code)]

pub mod a64;
pub mod assembler;
pub mod compile;
pub mod ir;
pub mod layout;
pub mod module;
#[allow(unsafe_code)]
pub mod runtime;
pub mod translate;
pub mod x64;

/// The back end for this machine.
#[cfg(target_arch = "aarch64")]
pub type Native = a64::A64;
/// The back end for this machine.
#[cfg(target_arch = "x86_64")]
pub type Native = x64::X64;
