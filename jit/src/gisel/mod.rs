//! Compiles and runs GlobalISel tables.

mod batch;
mod calls;
mod checks;
mod env;
mod front;
mod fused;
mod hoist;
mod reads;
mod request;
mod script;

use matchjit_engine::gisel::{Layout, State};
use matchjit_tables::{Root, gisel::Gisel};
pub use request::GiselRequest;

use crate::{
    format::{Compilable, Setting},
    frame::match_state,
    graph::{Builder, Graph},
    specialise::Oracle,
};

match_state!(Gisel: State, handles in named, insts, outs);

impl Compilable for Gisel {
    type Layout = Layout;

    const ASKS_HOST: bool = true;

    fn callee(name: &str) -> Option<usize> {
        calls::Service::find(name)
    }

    fn batch(graph: &mut Graph) {
        batch::join_tests(graph);
    }

    fn translate(
        root: &Root<Self>,
        setting: Setting<'_, Self>,
        oracle: &mut Oracle<'_>,
        builder: Builder,
    ) -> Graph {
        front::translate(root, setting, oracle, builder)
    }
}
