//! Runs the rules of an installed LLVM, and finds those that change what a program means.
//!
//! Each rule's `pattern` becomes a `draft` of a small function in the `ir`. The `search` has LLVM compile those for some
//! `machines`, sees which rules fire, and tries those again in some `context`. Each function is `run` on its `inputs`, and compared
//! with the `reference`. A wrong one is reduced, and gets its `blame`.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod blame;
mod context;
mod draft;
mod inputs;
mod ir;
mod machines;
mod pattern;
mod reference;
mod report;
mod run;
mod search;
mod selector;

pub use self::{
    report::{CrashReport, Finding, Reason, TableReport},
    run::Tools,
    selector::{Options, Subject, Wanted, has_machines, verify},
};
