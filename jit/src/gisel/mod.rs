//! Compiles and runs GlobalISel tables.

mod calls;
mod checks;
mod env;
mod front;
mod fused;
mod reads;
mod request;

use matchjit_engine::gisel::{Layout, State};
use matchjit_tables::{Root, gisel::Gisel};
pub use request::GiselRequest;

use crate::{
    format::Compilable,
    frame::match_state,
    graph::{Builder, Graph},
    specialise::Oracle,
};

match_state!(Gisel: State);

impl Compilable for Gisel {
    type Layout = Layout;

    const ASKS_HOST: bool = true;

    fn callee(name: &str) -> Option<usize> {
        calls::Service::find(name)
    }

    fn translate(
        root: &Root<Self>,
        layout: Option<&Layout>,
        oracle: &mut Oracle<'_>,
        builder: Builder,
    ) -> Graph {
        front::translate(root, layout, oracle, builder)
    }
}
