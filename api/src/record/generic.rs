//! What one of the host's opcodes stands for.

use matchjit_engine::record::{Access, Boundary, Effect};

/// Where an operand of a generic instruction comes from.
///
/// Arguments and immediates are numbered as they were given to [`Builder::arguments`] and
/// [`Builder::immediates`].
///
/// [`Builder::arguments`]: super::Builder::arguments
/// [`Builder::immediates`]: super::Builder::immediates
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operand {
    /// The instruction's own value.
    Result,
    /// An argument. Numbers past the record's own fields go on into the
    /// [pool](super::Builder::pool).
    Argument(u8),
    /// An immediate that is the value of a `G_CONSTANT`, sign-extended from its type.
    Constant(u8),
    /// An immediate that holds the bits of a `G_FCONSTANT`.
    Float(u8),
    /// An immediate that a pattern matches as `timm`.
    Immediate(u8),
    /// An immediate that names a basic block.
    Block(u8),
    /// The [condition](super::Builder::conditions) of a comparison.
    Condition,
    /// The intrinsic with this name, such as `ctpop` for `int_ctpop`.
    Intrinsic(&'static str),
}

/// One of LLVM's generic opcodes, with the places of its operands. A name such as `"G_ADD"` converts
/// to one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generic {
    pub(super) name: Option<String>,
    /// `None` if they were not given, and the name is not one that [`usual_operands`] knows.
    pub(super) operands: Option<Vec<Operand>>,
    /// The positions of the arguments that LLVM requires to have the result's type.
    pub(super) like_result: &'static [usize],
    /// `None` for the one that its name implies.
    pub(super) effect: Option<Effect>,
    pub(super) boundary: Boundary,
    pub(super) is_label: bool,
    pub(super) access: Option<Access>,
    /// How many arguments were given, if that is not how many it has.
    pub(super) wrong_count: Option<usize>,
}

impl Generic {
    /// The opcode with this name. Its operands are the result, the arguments in order, and the first
    /// immediate or the condition, as far as it has them.
    ///
    /// That covers the scalar arithmetic, conversions, constants, comparisons, loads, stores and
    /// branches. Any other opcode needs [`operands`](Self::operands), and is taken to have an effect.
    /// Loads, divisions and remainders are taken to [trap](Effect::Traps).
    pub fn new(name: &str) -> Self {
        let usual = usual_operands(name);
        let accesses_memory = is_load(name) || name == "G_STORE";
        let is_branch = matches!(name, "G_BR" | "G_BRCOND" | "G_BRINDIRECT" | "G_BRJT");
        Self {
            name: Some(name.to_owned()),
            operands: usual.map(|usual| usual.0.to_vec()),
            like_result: usual.map_or(&[], |usual| usual.1),
            effect: None,
            boundary: if is_branch { Boundary::Yes } else { Boundary::No },
            is_label: false,
            access: accesses_memory.then_some(Access { bits: None, align: 1 }),
            wrong_count: None,
        }
    }

    /// An opcode that no rule matches, and that is [selected by hand](super::Selector::select_or).
    /// An opcode that is not described at all is `by_hand(Effect::Any)`.
    ///
    /// It may read any value, unless you list its [`arguments`](Self::arguments).
    pub fn by_hand(effect: Effect) -> Self {
        let boundary = if effect == Effect::Any { Boundary::Maybe } else { Boundary::No };
        Self { name: None, boundary, ..Self::new("").effect(effect) }
    }

    /// An opcode that starts a block, and is selected by hand. Describing one promises that every
    /// target of a branch has one.
    pub fn label() -> Self {
        Self { is_label: true, ..Self::branch() }
    }

    /// A branch that is selected by hand.
    pub fn branch() -> Self {
        Self { boundary: Boundary::Yes, ..Self::by_hand(Effect::Any) }
    }

    /// Says which of your arguments each of LLVM's is. `G_STORE` takes the value and then the
    /// address, so a store that has its address first needs `[1, 0]`. For an opcode that is selected
    /// by hand, it lists all that the opcode reads.
    pub fn arguments(mut self, numbers: impl IntoIterator<Item = u8>) -> Self {
        if self.name.is_none() {
            return self.operands(numbers.into_iter().map(Operand::Argument));
        }
        let numbers = Vec::from_iter(numbers);
        let operands = self.operands.iter_mut().flatten();
        let slots = Vec::from_iter(operands.filter(|slot| matches!(slot, Operand::Argument(_))));
        self.wrong_count = (slots.len() != numbers.len()).then_some(numbers.len());
        for (slot, number) in slots.into_iter().zip(numbers) {
            *slot = Operand::Argument(number);
        }
        self
    }

    /// Gives all the operands, in LLVM's order.
    pub fn operands(self, operands: impl IntoIterator<Item = Operand>) -> Self {
        Self { operands: Some(Vec::from_iter(operands)), like_result: &[], ..self }
    }

    /// Says how many bits it loads or stores, if that is fewer than its type has.
    pub fn bits(mut self, bits: u32) -> Self {
        self.access.get_or_insert(Access { bits: None, align: 1 }).bits = Some(bits);
        self
    }

    /// Promises that its address is a multiple of `bytes`. Without this the alignment is 1.
    pub fn align(mut self, bytes: u32) -> Self {
        self.access.get_or_insert(Access { bits: None, align: 1 }).align = bytes;
        self
    }

    /// Changes its effect, as for a conversion that traps, or a load that cannot. An opcode without a
    /// result always has [`Effect::Any`].
    pub fn effect(self, effect: Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    /// Its effect. `is_pure_intrinsic` says whether the table has it as an intrinsic without effects.
    pub(super) fn resolved_effect(&self, can_trap: bool, is_pure_intrinsic: bool) -> Effect {
        let Some(name) = &self.name else { return self.effect.unwrap_or(Effect::Any) };
        if self.operands.as_ref().and_then(|all| all.first()) != Some(&Operand::Result) {
            return Effect::Any;
        }
        let is_division = matches!(&**name, "G_SDIV" | "G_UDIV" | "G_SREM" | "G_UREM");
        self.effect.unwrap_or(match &**name {
            _ if can_trap && (is_load(name) || is_division) => Effect::Traps,
            _ if is_load(name) => Effect::Reads,
            "G_INTRINSIC" if is_pure_intrinsic => Effect::None,
            _ if usual_operands(name).is_some_and(|usual| usual.0.contains(&Operand::Result)) => {
                Effect::None
            }
            _ => Effect::Any,
        })
    }

    pub(super) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("an opcode that is selected by hand")
    }
}

impl From<&str> for Generic {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

fn is_load(name: &str) -> bool {
    matches!(name, "G_LOAD" | "G_SEXTLOAD" | "G_ZEXTLOAD")
}

/// The operands of a common opcode, and the positions of those that have the result's type.
fn usual_operands(name: &str) -> Option<(&'static [Operand], &'static [usize])> {
    use Operand::{Argument, Block, Condition, Constant, Float, Immediate, Result};
    const UNARY: &[Operand] = &[Result, Argument(0)];
    const BINARY: &[Operand] = &[Result, Argument(0), Argument(1)];
    const TERNARY: &[Operand] = &[Result, Argument(0), Argument(1), Argument(2)];
    Some(match name.strip_prefix("G_")? {
        "ADD" | "SUB" | "MUL" | "SDIV" | "UDIV" | "SREM" | "UREM" | "AND" | "OR" | "XOR"
        | "SMULH" | "UMULH" | "SMIN" | "SMAX" | "UMIN" | "UMAX" | "SADDSAT" | "UADDSAT"
        | "SSUBSAT" | "USUBSAT" | "FADD" | "FSUB" | "FMUL" | "FDIV" | "FREM" | "FMINNUM"
        | "FMAXNUM" | "FMINIMUM" | "FMAXIMUM" => (BINARY, &[1, 2]),
        "SHL" | "LSHR" | "ASHR" | "ROTL" | "ROTR" | "PTR_ADD" | "FCOPYSIGN" => (BINARY, &[1]),
        "ABS"
        | "BSWAP"
        | "BITREVERSE"
        | "FNEG"
        | "FABS"
        | "FSQRT"
        | "FCEIL"
        | "FFLOOR"
        | "FRINT"
        | "FNEARBYINT"
        | "INTRINSIC_TRUNC"
        | "INTRINSIC_ROUND"
        | "INTRINSIC_ROUNDEVEN" => (UNARY, &[1]),
        "SEXT" | "ZEXT" | "ANYEXT" | "TRUNC" | "BITCAST" | "FPEXT" | "FPTRUNC" | "SITOFP"
        | "UITOFP" | "FPTOSI" | "FPTOUI" | "FPTOSI_SAT" | "FPTOUI_SAT" | "CTLZ" | "CTTZ"
        | "CTLZ_ZERO_UNDEF" | "CTTZ_ZERO_UNDEF" | "CTPOP" | "LOAD" | "SEXTLOAD" | "ZEXTLOAD" => {
            (UNARY, &[])
        }
        "FMA" => (TERNARY, &[1, 2, 3]),
        "FSHL" | "FSHR" => (TERNARY, &[1, 2]),
        "SELECT" => (TERNARY, &[2, 3]),
        "CONSTANT" => (&[Result, Constant(0)], &[]),
        "FCONSTANT" => (&[Result, Float(0)], &[]),
        "SEXT_INREG" => (&[Result, Argument(0), Immediate(0)], &[1]),
        "ICMP" | "FCMP" => (&[Result, Condition, Argument(0), Argument(1)], &[]),
        "STORE" => (&[Argument(0), Argument(1)], &[]),
        "BR" => (&[Block(0)], &[]),
        "BRCOND" => (&[Argument(0), Block(0)], &[]),
        "BRINDIRECT" => (&[Argument(0)], &[]),
        "TRAP" | "DEBUGTRAP" => (&[], &[]),
        _ => return None,
    })
}
