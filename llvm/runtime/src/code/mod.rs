//! What compiled code needs inside LLVM and nowhere else: a cache, unwind information, names for `perf`,
//! and host functions in C++.

mod cache;
mod direct;
mod eh_frame;
mod exit;
mod store;
mod symbols;
mod unwind;

pub use cache::Cache;
pub use direct::{Direct, cannot_emit};
pub use store::CodeStore;
