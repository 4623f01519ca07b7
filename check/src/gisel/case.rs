//! One input to a GlobalISel table.

use matchjit_engine::{
    Error,
    gisel::{Inst, Ir, Layout},
};
use matchjit_exec::{GiselRequest, Scratch};
use matchjit_mir::Function;
use matchjit_tables::{Rule, gisel::Gisel};

use super::mock_target::{MockTarget, Script};
use crate::{Engine, Log, Mutation};

/// An instruction to select, the function around it, and what the target will answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// The function.
    pub function: Function,
    /// The instruction.
    pub root: Inst,
    /// The target.
    pub script: Script,
}

// SAFETY: `run` selects on a `Function`, which the layout describes under any mutation. The
// layout's `patterns_only_add` promise affects which rule is chosen, not which memory is loaded.
unsafe impl crate::Case for Case {
    type Format = Gisel;
    type Ir = Function;

    fn layout(mutation: Mutation) -> Layout {
        Layout { patterns_only_add: mutation < Mutation::Rewrite, ..Function::LAYOUT }
    }

    fn opcode(&self) -> u32 {
        self.function.opcode(self.root)
    }

    fn mutation(&self) -> Mutation {
        self.script.mutation
    }

    fn ir(&self) -> Function {
        self.function.clone()
    }

    fn run(
        &self,
        engine: Engine<'_, Gisel>,
        ir: &mut Function,
        log: &mut Log,
        scratch: &mut Scratch<Gisel>,
    ) -> Result<Option<Rule>, Error> {
        let target = &mut MockTarget::new(&self.script, log).evaluating(engine.expressions());
        engine.run(&mut GiselRequest::new(self.root, ir, target), scratch)
    }
}
