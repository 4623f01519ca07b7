//! Runs a record host's compiled loop, and saves it for a program without a compiler.

mod backward;
pub mod data;
pub mod frame;
mod precompiled;
mod run;

pub use frame::Thunk;
pub use precompiled::{Key, Precompiled, PrecompiledError, VERSION};
pub use run::{Code, Layout, Loop, Status};
