//! Asks once, as a match begins, what most rules for loads and stores need to know.
//!
//! Those rules call complex patterns, after which nothing is left in registers. With the answers in
//! the frame, each later test of a size, an ordering or a pointer is a load and a comparison. Both
//! questions are safe for any instruction. The answers hold only if target code leaves the root alone.

use matchjit_exec::{frame::HOISTED, gisel::calls::Service};
use matchjit_tables::{
    Root, StepKind,
    gisel::{Check, Gisel, InstSlot, Op},
};

use super::reads::{Hoisted, plain_access};
use crate::{
    calls::ServiceCall,
    graph::{Builder, Cell, Inputs, Slot, ValueId},
};

/// Emits the calls whose answers some rule of `root` wants about `inst`, the root instruction.
pub fn hoist(root: &Root<Gisel>, inst: ValueId, builder: &mut Builder) -> Hoisted {
    let (mut wants_access, mut wants_pointer) = (false, false);
    root.walk(|step| match step.kind {
        StepKind::Op(Op::Ordering { inst: InstSlot::ROOT, .. }) => wants_access = true,
        StepKind::Op(Op::Check { inst: InstSlot::ROOT, check: Check::Pointer { bits: 0, .. } }) => {
            wants_pointer = true
        }
        _ => {}
    });
    let root_access = wants_access.then(|| {
        let bits = plain_access(inst, &mut builder.values);
        (inst, keep(HOISTED[0], bits, builder))
    });
    // Few of the rules for intrinsics check a pointer, and none checks an ordering.
    let pointer_type = (wants_access && wants_pointer).then(|| {
        let call = Service::PointerType.call(&[], &[], &mut builder.values);
        keep(HOISTED[1], builder.values.ask(call, Inputs::empty()), builder)
    });
    Hoisted { root_access, pointer_type }
}

fn keep(cell: Cell, value: ValueId, builder: &mut Builder) -> ValueId {
    builder.store([&mut Slot::new(cell, value)]);
    builder.values.cell(cell)
}
