//! Removes the parameters of blocks that nothing reads. Each would hold a register, and ask for moves.

use std::collections::HashMap;

use crate::ir::{Func, Inst};

pub fn unread_parameters(Func { insts, pool }: &mut Func) {
    let (mut is_read, mut pending) = (vec![false; insts.len()], Vec::new());
    // The index of each block's first parameter.
    let mut firsts = HashMap::new();
    for (index, inst) in insts.iter().enumerate() {
        match inst {
            Inst::Label(block) if matches!(insts.get(index + 1), Some(Inst::Param(_))) => {
                _ = firsts.insert(block.0, index + 1)
            }
            Inst::Jump(..) => {}
            _ => matchjit::ir::arguments(inst, pool, |value| pending.push(value as usize)),
        }
    }
    let jumps = insts.iter().enumerate().filter_map(|(index, inst)| match *inst {
        Inst::Jump(block, arguments) if arguments.len > 0 => {
            Some((index, firsts[&block.0], arguments))
        }
        _ => None,
    });
    let jumps = Vec::from_iter(jumps);
    // Each parameter with each of its arguments, in order.
    let mut flows =
        Vec::from_iter(jumps.iter().flat_map(|&(_, first, arguments)| {
            (first..).zip(pool[arguments.range()].iter().copied())
        }));
    flows.sort_unstable();
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut is_read[value], true) && matches!(insts[value], Inst::Param(_)) {
            let own = flows[flows.partition_point(|flow| flow.0 < value)..]
                .iter()
                .take_while(|flow| flow.0 == value);
            pending.extend(own.map(|flow| flow.1 as usize));
        }
    }
    for (index, first, arguments) in jumps {
        let Inst::Jump(_, kept) = &mut insts[index] else { continue };
        kept.len = 0;
        for (_, at) in (first..).zip(arguments.range()).filter(|flow| is_read[flow.0]) {
            pool[kept.range().end] = pool[at];
            kept.len += 1;
        }
    }
    let unread = insts
        .iter_mut()
        .zip(is_read)
        .filter(|(inst, is_read)| matches!(inst, Inst::Param(_)) && !is_read);
    unread.for_each(|(inst, _)| *inst = Inst::Nop);
}
