//! The part of matchjit that runs inside LLVM.
//!
//! It is a static library. `matchjit link` joins it with the C++ in `llvm/cpp-host`, which calls the
//! functions exported here and defines those that `matchjit-abi` declares.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

/// Calls a function of the C++ host.
macro_rules! llvm {
    ($call:expr) => {
        // SAFETY: this is used only while an executor's call is in progress, and a function that takes
        // a handle gets that call's. The engines pass on only instructions, nodes and registers that
        // LLVM gave out during the same call, and only numbers from LLVM's own, verified table.
        unsafe { $call }
    };
}

mod call;
mod changed;
mod child;
mod code;
mod dag;
mod entries;
mod explain;
mod fatal;
mod features;
mod gisel;
mod hooked;
mod natives;
mod profiler;
mod rebinding;
mod settings;
mod source;
mod text;
mod trace;
mod trial;
