//! All that matchjit needs beside `x64.td` and the IR's attributes.

use matchjit::record::{Function, Selector};

use super::{ir::*, target::MachineInst};

/// Selects `f` into `code`, as [`super::hand::select`] does.
pub fn select(selector: &Selector<Inst, MachineInst>, f: &Func, code: &mut Vec<MachineInst>) {
    let selected = selector.select_or(&Function::new(&f.insts).pool(&f.pool), code, |at, out| {
        let Inst::Return { value } = f.insts[at as usize] else { return false };
        let a = out.read(value);
        out.push(MachineInst::RET { a });
        true
    });
    selected.unwrap();
}
