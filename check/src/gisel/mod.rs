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
use matchjit_jit::{Matcher, Scratch};
use matchjit_tables::{Rule, Table, gisel::Gisel};
pub use stand_in::{Hook, Script, StandIn};

use crate::{Mischief, Outcome};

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

impl Case {
    fn run(
        &self,
        engine: impl FnOnce(&mut Function, &mut StandIn<'_>) -> Result<Option<Rule>, Error>,
    ) -> Outcome<Function> {
        let (mut ir, mut target) = (self.function.clone(), StandIn::new(&self.script));
        let result = engine(&mut ir, &mut target);
        Outcome { result, ir, log: target.log }
    }
}

impl crate::Case for Case {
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

    fn interpret(&self, table: &Table<Gisel>, scratch: &mut Scratch<Gisel>) -> Outcome<Function> {
        self.run(|ir, target| {
            let root = table.root(table.root_id(ir.opcode(self.root)))?;
            Ok(interpret(root, self.root, ir, target, scratch.state())?)
        })
    }

    fn select(&self, matcher: &Matcher<Gisel>, scratch: &mut Scratch<Gisel>) -> Outcome<Function> {
        self.run(|ir, target| matcher.select(self.root, ir, target, scratch))
    }
}
