//! Inputs to GlobalISel tables.

mod facts;
mod sketch;
mod stand_in;
mod world;

use matchjit_engine::{
    Error,
    builtin::mir::Function,
    gisel::{Inst, Ir, Layout, interpret},
};
use matchjit_jit::Scratch;
use matchjit_tables::{Rule, gisel::Gisel};
pub use stand_in::{Hook, Script, StandIn};

use crate::{Engine, Log, Mischief};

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

// SAFETY: `run` selects on a `Function`, which the layout describes whatever is done to it. Its one
// promise about target code decides which rule is chosen, and not what is loaded.
unsafe impl crate::Case for Case {
    type Format = Gisel;
    type Ir = Function;

    fn layout(mischief: Mischief) -> Layout {
        Layout { patterns_only_add: mischief < Mischief::Rewrite, ..Function::LAYOUT }
    }

    fn opcode(&self) -> u32 {
        self.function.opcode(self.root)
    }

    fn mischief(&self) -> Mischief {
        self.script.mischief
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
        let target = &mut StandIn::new(&self.script, log);
        match engine {
            Engine::Interp(table) => {
                let root = table.root(table.root_id(ir.opcode(self.root)))?;
                Ok(interpret(root, self.root, ir, target, scratch.state())?)
            }
            Engine::Jit(matcher) => matcher.select(self.root, ir, target, scratch),
        }
    }
}
