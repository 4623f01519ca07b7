//! The instructions that give the address of each symbol that a module names.

use matchjit_mir::{MirOperand, Module, Names, OperandKind, Space};
use smallvec::smallvec;

use crate::{
    constants::Steps,
    opcodes::{Generic, Opcode::*, Opcodes},
    subtarget::{Address, Addressing},
};

/// How one address is found.
#[derive(Clone, Copy)]
enum Route {
    /// From its high and its low part, which are operands with these texts.
    Halves([u32; 2]),
    PcRelative,
    Got,
}

/// By the number of an operand's text: its route as a local symbol, and as a global one.
pub struct Addresses(Vec<[Option<Route>; 2]>);

impl Addresses {
    /// Looks each symbol up once, so that selection neither hashes nor makes names.
    pub fn new(module: &mut Module, opcodes: &Opcodes, addressing: &Addressing) -> Self {
        let mut routes = vec![[None; 2]; module.names.all(Space::Text).count()];
        for body in module.functions.iter().map(|function| &function.body) {
            for inst in (0..body.block_count()).flat_map(|block| body.backwards(block)) {
                let &[_, symbol] = body[inst].operands() else { continue };
                let opcode = opcodes.generic(body[inst].opcode);
                let Some((text, is_global)) = opcode.and_then(|opcode| key(opcode, symbol)) else {
                    continue;
                };
                if let Some(unknown @ None) =
                    routes.get_mut(text).map(|both| &mut both[usize::from(is_global)])
                {
                    *unknown = route(text, is_global, addressing, &mut module.names);
                }
            }
        }
        Self(routes)
    }

    /// The steps for an instruction that takes the address of `symbol`, if it can be selected.
    pub fn steps(&self, opcode: Generic, symbol: MirOperand) -> Option<Steps> {
        let (text, is_global) = key(opcode, symbol)?;
        let half = |text: u32| Some(MirOperand { value: text.into(), ..symbol });
        Some(match self.0.get(text)?[usize::from(is_global)]? {
            Route::Halves([high, low]) => smallvec![(LUI, half(high)), (ADDI, half(low))],
            Route::PcRelative => smallvec![(PseudoLLA, Some(symbol))],
            Route::Got => smallvec![(PseudoLGA, Some(symbol))],
        })
    }
}

/// If the opcode takes an address, the number of the symbol's text and whether it is a global one.
fn key(opcode: Generic, symbol: MirOperand) -> Option<(usize, bool)> {
    use Generic::*;
    let is_address =
        matches!(opcode, G_GLOBAL_VALUE | G_CONSTANT_POOL | G_JUMP_TABLE | G_BLOCK_ADDR);
    (is_address && symbol.kind == OperandKind::Other)
        .then_some((symbol.value as usize, opcode == G_GLOBAL_VALUE))
}

fn route(
    text: usize,
    is_global: bool,
    addressing: &Addressing,
    names: &mut Names,
) -> Option<Route> {
    let text = names.name(Space::Text, text as u32)?;
    let (symbol, offset) = without_offset(text);
    match if is_global { addressing.of(symbol) } else { addressing.local } {
        Address::Absolute => {
            let halves = ["hi", "lo"].map(|half| format!("target-flags(riscv-{half}) {text}"));
            Some(Route::Halves(halves.map(|half| names.number(Space::Text, &half))))
        }
        Address::PcRelative => Some(Route::PcRelative),
        // The GOT has no entry for a symbol plus an offset.
        Address::Got => offset.is_empty().then_some(Route::Got),
        Address::ThreadLocal => None,
    }
}

/// Splits `@symbol + 8` after the symbol, which may be in quotes.
fn without_offset(text: &str) -> (&str, &str) {
    let end = text.rfind('"').map(|quote| quote + 1).or_else(|| text.find(' '));
    text.split_at(end.unwrap_or(text.len()))
}
