//! The translator's environment: what it knows on the way to a step of a GlobalISel rule.

use matchjit_engine::gisel::Live;
use matchjit_tables::gisel::{InstSlot, OperandRef};
use smallvec::SmallVec;

use super::reads::InstOperand;
use crate::graph::{self, Builder, Clobbers, Env as _, HostCall, Inputs, Slot, ValueId, Values};

/// The type that an operand is likely to have.
#[derive(Clone, Copy)]
pub struct KnownType {
    pub operand: OperandRef,
    pub bits: u64,
    /// Whether it is only a guess, or was checked before the IR may have changed.
    pub unsure: bool,
}

#[derive(Clone)]
pub struct GiselEnv {
    pub root: ValueId,
    /// Instruction slots from 1 up.
    pub insts: SmallVec<[Slot; 4]>,
    pub types: Vec<(usize, Slot)>,
    pub named: Vec<Slot>,
    pub live: Live,
    pub known_types: SmallVec<[KnownType; 8]>,
}

impl graph::Env for GiselEnv {
    fn slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        let types = self.types.iter_mut().map(|entry| &mut entry.1);
        self.insts.iter_mut().chain(types).chain(&mut self.named)
    }

    fn invalidate(&mut self, values: &mut Values) {
        self.slots().for_each(|slot| slot.reload(values));
        self.known_types.iter_mut().for_each(|known| known.unsure = true);
    }
}

impl GiselEnv {
    /// The type that `operand` was last seen to have.
    pub fn known_type(&self, operand: OperandRef) -> Option<KnownType> {
        self.known_types.iter().rfind(|known| known.operand == operand).copied()
    }

    pub fn inst(&self, slot: InstSlot) -> ValueId {
        slot.index().checked_sub(1).map_or(self.root, |index| self.insts[index].value)
    }

    pub fn operand(&self, operand: OperandRef) -> InstOperand {
        (self.inst(operand.inst), operand.index)
    }

    /// Emits a call that may change the IR, and that rejects by returning 0.
    pub fn try_call(&mut self, call: HostCall, builder: &mut Builder) {
        builder.store(self.slots());
        builder.try_call(call, Clobbers::ALL);
        self.invalidate(&mut builder.values);
    }

    /// Emits a test of a pure predicate. The predicate can read every recorded slot, so the slots
    /// are stored first.
    pub fn require_predicate(&mut self, call: HostCall, builder: &mut Builder) {
        builder.store(self.slots());
        let answer = builder.values.ask(call, Inputs::all());
        builder.require(answer);
    }
}
