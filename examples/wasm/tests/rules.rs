//! Every rule of this machine's back end does what the IR says.

use matchjit::{
    Inc,
    record::Selector,
    rule_tests::{Report, RuleTest},
};
#[cfg(target_arch = "aarch64")]
pub use matchjit_wasm::a64::target;
#[cfg(target_arch = "x86_64")]
pub use matchjit_wasm::x64::target;
use matchjit_wasm::{
    Native,
    compile::Compiler,
    ir::{Block, Cast, Func, Inst, Ty, Value},
    layout::{Layout, function_block},
    module::Signature,
    runtime::{Executable, Memory},
    translate::Builder,
};

use crate::evaluator::{GLOBALS, Outcome, canonical, evaluate, first_byte};

/// A test's blocks are moved past those of traps and functions.
const FIRST_BLOCK: u32 = 20;

/// The test as a whole function, which leaves its target in slot 0 and its results in those after it. Also its adapter.
fn functions(test: &RuleTest<Inst>, layout: &Layout) -> [Func; 2] {
    let (mut blocks, mut signature) = (0, Signature::default());
    let (mut b, moved) =
        (Builder::new(layout, &mut blocks), |block: Block| Block(FIRST_BLOCK + block.0));
    signature.params.extend(
        test.insts.iter().filter(|inst| matches!(inst, Inst::Param(_))).map(|inst| inst.ty()),
    );
    b.parameters(&signature.params);
    b.func.insts.extend(test.insts[signature.params.len()..].iter().map(|&inst| match inst {
        Inst::Label(block) => Inst::Label(moved(block)),
        Inst::Jump(to, list) => Inst::Jump(moved(to), list),
        Inst::BrIf(test, yes, no) => Inst::BrIf(test, moved(yes), moved(no)),
        _ => inst,
    }));
    for target in
        test.targets.iter().copied().map(Some).chain(test.targets.is_empty().then_some(None))
    {
        b.func.insts.extend(target.map(|target| Inst::Label(moved(Block(target)))));
        let number = b.constant(Ty::I64, target.unwrap_or(0).into());
        b.set(layout.slot(0), number);
        for (slot, a) in (1..).zip(test.results.iter().copied().map(Value)) {
            // This takes no instruction, so it shows whether the upper half is 0.
            let whole = Inst::Convert { op: Cast::ExtendU, ty: Ty::I64, from: Ty::I32, a };
            let value = if b.func.ty(a) == Ty::I32 { b.func.push(whole) } else { a };
            b.set(layout.slot(slot), value);
        }
        b.leave(&[]);
    }
    [b.func, Builder::new(layout, &mut blocks).adapter(function_block(0), &signature)]
}

fn wanted(test: &RuleTest<Inst>, arguments: &[u128]) -> Option<Outcome> {
    let outcome = evaluate(&test.insts, arguments)?;
    let values = test
        .results
        .iter()
        .filter(|_| outcome.trap.is_none())
        .map(|&result| outcome.values[result as usize]);
    Some(Outcome { values: values.collect(), ..outcome })
}

fn byte(memory: &mut Memory<'_>, address: i64, new: u8) -> u8 {
    if address >= 0 {
        return std::mem::replace(&mut memory.bytes()[address as usize], new);
    }
    let mut word = memory.get(address & !7).to_le_bytes();
    let old = std::mem::replace(&mut word[address as usize % 8], new);
    // SAFETY: the evaluator allows no other address below the memory than those of globals and slots.
    unsafe { memory.overwrite(address & !7, u64::from_le_bytes(word)) };
    old
}

fn found(
    test: &RuleTest<Inst>,
    arguments: &[u128],
    code: &Executable,
    (memory, layout): (&mut Memory<'_>, &Layout),
) -> Outcome {
    let mut windows = evaluate(&test.insts, arguments).unwrap().memory;
    windows
        .iter()
        .flat_map(|window| (window.0..).take(window.1.len()))
        .for_each(|address| _ = byte(memory, address, first_byte(address)));
    (0..8).for_each(|slot| {
        // SAFETY: it is a slot.
        unsafe {
            memory.overwrite(layout.slot(slot), arguments.get(slot).map_or(0, |&bits| bits as u64))
        }
    });
    // SAFETY: the evaluator has found each address to be in the memory. A wrong rule may end the test with a fault.
    let trap = unsafe { code.run(1, memory) }.err();
    for (start, bytes) in &mut windows {
        (*start..).zip(bytes).for_each(|(address, own)| *own = byte(memory, address, 0));
    }
    let value = |(slot, &result): (usize, &u32)| {
        let (inst, word) = (test.insts[result as usize], memory.get(layout.slot(slot)));
        canonical(inst, if inst.ty() == Ty::F32 { word & 0xffff_ffff } else { word })
    };
    let values = (1..).zip(&test.results).filter(|_| trap.is_none()).map(value).collect();
    Outcome {
        values,
        trap,
        target: test.targets.first().map(|_| memory.get(layout.slot(0)) as u32),
        memory: windows,
    }
}

/// Tests the rules of a table, whose selectors `selector` makes.
pub fn report(table: &Inc, selector: impl Fn() -> Selector<Inst, target::MachineInst>) -> Report {
    let layout = Layout { globals: GLOBALS, tables: Vec::new() };
    let (mut memory, mut compiler) =
        (Memory::new(&layout, [1 << 16; 2]).unwrap(), Compiler::<Native>::with(selector()));
    let run = |test: &RuleTest<Inst>| {
        let code = compiler
            .functions(functions(test, &layout).into_iter().map(Ok))
            .and_then(|code| Executable::new(&code));
        let code = code.map_err(|error| format!("{error:#}"));
        let outcome = |arguments: &Vec<u128>| {
            Ok(found(test, arguments, code.as_ref()?, (&mut memory, &layout)))
        };
        test.arguments.iter().map(outcome).collect::<Vec<Result<_, String>>>()
    };
    selector().test_rules(table, |test, arguments| wanted(test, arguments).map(Ok), run)
}

#[test]
fn every_rule_fires_and_is_right() {
    let report = report(&target::gisel(), target::selector);
    println!("{report}");
    assert!(report.is_clean() && report.rules > 200);
}
