//! Finds the function behind each complex pattern of a compiled SelectionDAG selector.
//!
//! TableGen writes `CheckComplexPattern` as a switch whose cases each call one member function. No
//! data names them, so this follows the x86-64 code for each number. A case gets a name only if it
//! makes that one call on every path and then returns: anything else has other code inlined.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cpp_demangle::DemangleOptions;
use iced_x86::{
    ConditionCode, Decoder, DecoderOptions, FlowControl, Instruction, InstructionInfoFactory,
    Mnemonic, OpAccess, OpKind, Register,
};
use object::{
    Architecture, File, Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionIndex,
    Symbol, SymbolKind,
};

use crate::object_names::member_name;

/// The registers of a function's first arguments. The last has the pattern's number on entry.
const ARGUMENTS: [Register; 6] =
    [Register::RDI, Register::RSI, Register::RDX, Register::RCX, Register::R8, Register::R9];
/// What is called to make room for the results.
const GROWTH: [&str; 3] = ["SmallVector", "memset", "memcpy"];
/// A case with more states than this has other code inlined.
const MAX_STATES: usize = 4096;

/// The function that one complex pattern calls.
pub struct Function {
    /// Its name. If a wrapper was inlined, `_with` and the constants that it passes follow.
    pub name: String,
    /// How many operands it gives.
    pub results: usize,
}

/// The function of each of `ids` that has one of its own.
pub fn find(
    object: &[u8],
    ids: impl IntoIterator<Item = u16>,
) -> object::Result<BTreeMap<u16, Function>> {
    let file = File::parse(object)?;
    let functions = Vec::from_iter(file.symbols().filter(|own| own.kind() == SymbolKind::Text));
    let is_switch = |own: &&Symbol<'_, '_>| {
        own.name().is_ok_and(|name| name.contains("19CheckComplexPatternE") && !name.contains('.'))
    };
    let switches = Vec::from_iter(functions.iter().filter(is_switch));
    let ([switch], Architecture::X86_64) = (&switches[..], file.architecture()) else {
        return Ok(BTreeMap::new());
    };
    let Some(section) = switch.section_index() else { return Ok(BTreeMap::new()) };
    let place = |own: &Symbol<'_, '_>| Some((own.section_index()?, own.address() as i64));
    let code = Code {
        file: &file,
        bytes: file.section_by_index(section)?.data()?,
        references: references(&file, section)?,
        functions: functions
            .iter()
            .filter_map(|own| Some((place(own)?, own.name().ok()?)))
            .collect(),
    };
    let class = switch.name()?.split("19CheckComplexPattern").next().unwrap_or_default();
    let class = class.trim_start_matches("_ZN");
    let function = |id| {
        let (callee, arguments) = code.only_call(switch.address(), id)?;
        let is_member = callee.trim_start_matches("_ZN").trim_start_matches('K').starts_with(class);
        Some((id, is_member.then(|| describe(callee, arguments))??))
    };
    Ok(ids.into_iter().filter_map(function).collect())
}

fn describe(mangled: &str, arguments: [Option<i64>; 6]) -> Option<Function> {
    let full = cpp_demangle::Symbol::new(mangled).ok()?.demangle(&DemangleOptions::new()).ok()?;
    let parameters = Vec::from_iter(full.rsplit_once('(')?.1.split(')').next()?.split(", "));
    let count = |ty| parameters.iter().filter(|own| **own == ty).count();
    // Some targets take the input by reference too.
    let values = count("llvm::SDValue") + count("llvm::SDValue&");
    let results = values.checked_sub(1).filter(|_| count("llvm::SDValue") <= 1)?;
    // The compiler may drop an unused parameter, so the registers tell only the constants' order.
    let (wanted, given) =
        (parameters.len() - values - count("llvm::SDNode*"), arguments.iter().flatten());
    (wanted == 0 || wanted == given.clone().count()).then_some(())?;
    let constants =
        String::from_iter(given.take(wanted).map(|own| format!("_{own}").replace('-', "minus")));
    let with = if constants.is_empty() { "" } else { "_with" };
    Some(Function { name: format!("{}{with}{constants}", member_name(mangled)?), results })
}

/// What a relocation refers to: a symbol, and an addend.
type Reference<'a> = (Symbol<'a, 'a>, i64);

fn references<'a>(
    file: &'a File<'a>,
    section: SectionIndex,
) -> object::Result<BTreeMap<u64, Reference<'a>>> {
    let mut all = BTreeMap::new();
    for (offset, relocation) in file.section_by_index(section)?.relocations() {
        if let RelocationTarget::Symbol(symbol) = relocation.target() {
            all.insert(offset, (file.symbol_by_index(symbol)?, relocation.addend()));
        }
    }
    Ok(all)
}

/// A callee's mangled name, and those of its arguments that are constants.
type Call<'a> = (&'a str, [Option<i64>; 6]);

/// What is known at one point of one path.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State<'a> {
    address: u64,
    constants: BTreeMap<Register, i64>,
    /// The two constants that were last compared.
    compared: Option<(i64, i64)>,
    /// The section and the offset of the data that was last referred to.
    jump_table: Option<(usize, i64)>,
    call: Option<Call<'a>>,
    /// Whether the stack's canary has been read since that call.
    checks_stack: bool,
}

struct Code<'a> {
    file: &'a File<'a>,
    bytes: &'a [u8],
    references: BTreeMap<u64, Reference<'a>>,
    functions: HashMap<(SectionIndex, i64), &'a str>,
}

impl<'a> Code<'a> {
    fn only_call(&self, address: u64, id: u16) -> Option<Call<'a>> {
        let constants = BTreeMap::from([(Register::R9, id.into())]);
        let mut pending = vec![State { address, constants, ..State::default() }];
        let (mut seen, mut calls) = (BTreeSet::new(), BTreeSet::new());
        while let Some(state) = pending.pop() {
            if seen.insert(state.clone()) {
                (seen.len() < MAX_STATES).then_some(())?;
                self.step(state, id, &mut pending, &mut calls)?;
            }
        }
        calls.pop_first().filter(|_| calls.is_empty())
    }

    /// Adds the states after one instruction, or the call of a path that ends. `None` gives up.
    fn step(
        &self,
        mut state: State<'a>,
        id: u16,
        pending: &mut Vec<State<'a>>,
        calls: &mut BTreeSet<Call<'a>>,
    ) -> Option<()> {
        let bytes = self.bytes.get(state.address as usize..)?;
        let inst = Decoder::with_ip(64, bytes, state.address, DecoderOptions::NONE).decode();
        let reference = self.references.range(inst.ip()..inst.next_ip()).next().map(|own| own.1);
        state.address = inst.next_ip();
        match (inst.flow_control(), reference) {
            (FlowControl::Return, _) => return state.call.map(|call| _ = calls.insert(call)),
            (FlowControl::Call | FlowControl::UnconditionalBranch, Some(reference)) => {
                let callee = self.callee(reference)?;
                if callee == "__stack_chk_fail" {
                    return Some(());
                }
                let is_own = !GROWTH.iter().any(|word| callee.contains(word));
                let mut arguments = ARGUMENTS.map(|own| state.constants.get(&own).copied());
                arguments[5].take_if(|last| *last == i64::from(id));
                state.call.is_none().then_some(())?;
                state.call = is_own.then_some((callee, arguments));
                state.constants.retain(|&own, _| is_preserved(own));
                if inst.flow_control() != FlowControl::Call {
                    return state.call.map(|call| _ = calls.insert(call));
                }
            }
            (FlowControl::UnconditionalBranch, None) => state.address = inst.near_branch_target(),
            (FlowControl::ConditionalBranch, None) => {
                (state.call.is_none() || state.checks_stack).then_some(())?;
                let taken = State { address: inst.near_branch_target(), ..state.clone() };
                match state.compared.and_then(|pair| is_taken(inst.condition_code(), pair)) {
                    Some(true) => state = taken,
                    Some(false) => {}
                    None => pending.push(taken),
                }
            }
            (FlowControl::IndirectBranch, None) => {
                // An entry is the distance from the table's start, and its relocation counts from itself.
                let ((section, start), offset) = (state.jump_table.take()?, 4 * i64::from(id));
                let entries = references(self.file, SectionIndex(section)).ok()?;
                let (symbol, addend) = entries.get(&u64::try_from(start + offset).ok()?)?;
                state.address = symbol.address().checked_add_signed(addend - offset)?;
            }
            (FlowControl::Next, _) => {
                if let (Some((symbol, addend)), Mnemonic::Lea) = (reference, inst.mnemonic()) {
                    let start = symbol.address() as i64 + addend + 4;
                    state.jump_table = symbol.section_index().map(|section| (section.0, start));
                }
                compute(&inst, &mut state)?;
            }
            _ => return None,
        }
        pending.push(state);
        Some(())
    }

    fn callee(&self, (symbol, addend): &Reference<'a>) -> Option<&'a str> {
        // A local function is given as a position in its section, from the end of the instruction.
        match symbol.kind() {
            SymbolKind::Section => {
                self.functions.get(&(symbol.section_index()?, addend + 4)).copied()
            }
            _ => symbol.name().ok(),
        }
    }
}

fn is_preserved(register: Register) -> bool {
    matches!(register, Register::RBX | Register::RBP) || register >= Register::R12
}

fn is_taken(condition: ConditionCode, (left, right): (i64, i64)) -> Option<bool> {
    (left >= 0 && right >= 0).then_some(())?;
    Some(match condition {
        ConditionCode::e => left == right,
        ConditionCode::ne => left != right,
        ConditionCode::a | ConditionCode::g => left > right,
        ConditionCode::ae | ConditionCode::ge => left >= right,
        ConditionCode::b | ConditionCode::l => left < right,
        ConditionCode::be | ConditionCode::le => left <= right,
        _ => return None,
    })
}

/// Follows constants through an instruction. Gives up on one that changes a result after the call.
fn compute(inst: &Instruction, state: &mut State<'_>) -> Option<()> {
    let operand = |index| match inst.op_kind(index) {
        OpKind::Register if inst.op_register(index).size() >= 4 => {
            state.constants.get(&inst.op_register(index).full_register()).copied()
        }
        OpKind::Immediate32 => Some((inst.immediate32() as i32).into()),
        _ => inst.try_immediate(index).ok().map(|bits| bits as i64),
    };
    let is_twice =
        inst.op1_kind() == OpKind::Register && inst.op0_register() == inst.op1_register();
    let (value, compared) = match inst.mnemonic() {
        Mnemonic::Mov => (operand(1), None),
        Mnemonic::Xor if is_twice => (Some(0), None),
        Mnemonic::Cmp => (None, operand(0).zip(operand(1))),
        Mnemonic::Test if is_twice => (None, operand(0).zip(Some(0))),
        _ => (None, None),
    };
    if inst.rflags_modified() != 0 {
        state.compared = compared;
    }
    let is_write =
        |access| !matches!(access, OpAccess::Read | OpAccess::CondRead | OpAccess::NoMemAccess);
    let mut factory = InstructionInfoFactory::new();
    let info = factory.info(inst);
    for used in info.used_registers().iter().filter(|used| is_write(used.access())) {
        state.constants.remove(&used.register().full_register());
    }
    if inst.op0_kind() == OpKind::Register && inst.op0_register().size() >= 4 {
        state.constants.extend(value.map(|value| (inst.op0_register().full_register(), value)));
    }
    state.checks_stack |= state.call.is_some() && inst.segment_prefix() == Register::FS;
    let stores = info.used_memory().iter().any(|used| is_write(used.access()));
    (state.call.is_none() || !stores).then_some(())
}
