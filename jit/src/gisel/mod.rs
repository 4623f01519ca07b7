//! The front end for GlobalISel tables.

mod batch;
mod checks;
mod env;
mod front;
mod fused;
mod hoist;
mod reads;

use matchjit_tables::{Root, gisel::Gisel};

use crate::{
    format::{Compilable, Setting},
    graph::{Builder, Graph},
    specialise::Oracle,
};

impl Compilable for Gisel {
    const ASKS_HOST: bool = true;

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
