//! Serves compiled SelectionDAG code.

pub mod calls;
mod request;
pub mod script;

use matchjit_engine::dag::{Layout, State};
use matchjit_tables::dag::Dag;
pub use request::DagRequest;

crate::frame::match_state!(Dag: State, Layout, handles in chained);
