//! Serves compiled GlobalISel code.

pub mod calls;
mod request;
pub mod script;

use matchjit_engine::gisel::{Layout, State};
use matchjit_tables::gisel::Gisel;
pub use request::GiselRequest;

crate::frame::match_state!(Gisel: State, Layout, handles in named, insts, outs);
