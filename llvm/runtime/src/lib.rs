//! The part of matchjit that runs inside LLVM.
//!
//! It is a static library. `matchjit link` joins it with the C++ in `llvm/host`, which calls the
//! functions exported here and defines the ones imported.

mod call;
mod dag;
mod gisel;
mod hook;
mod hooked;
mod settings;
mod source;
mod study;
mod trace;
mod words;
