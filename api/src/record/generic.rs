//! What one of the host's opcodes stands for.

use matchjit_engine::record::{Access, Boundary, Effect, Treatment};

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
    /// The instruction's own value. A second one is for [`Generic::second_result`].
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
    pub(crate) name: Option<String>,
    /// `None` if they were not given, and the name is not one that [`usual_operands`] knows.
    pub(crate) operands: Option<Vec<Operand>>,
    /// The positions of the arguments that LLVM requires to have the result's type.
    pub(crate) like_result: &'static [usize],
    /// `None` for the one that its name implies.
    pub(crate) effect: Option<Effect>,
    pub(crate) boundary: Boundary,
    pub(crate) is_label: bool,
    pub(crate) access: Option<Access>,
    /// How many arguments were given, if that is not how many it has.
    pub(crate) wrong_count: Option<usize>,
    pub(crate) treatment: Treatment,
    /// The numbers of the arguments that are needed, and that no pattern sees.
    pub(crate) passed: Vec<u8>,
    /// Which of its arguments is an address, in LLVM's order.
    pub(crate) address: Option<u8>,
    /// The number of the immediate that is added to that.
    pub(crate) offset: Option<u8>,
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
        let is_branch = matches!(name, "G_BR" | "G_BRCOND" | "G_BRIF" | "G_BRINDIRECT" | "G_BRJT");
        Self {
            name: Some(name.to_owned()),
            operands: usual.map(|usual| usual.0.to_vec()),
            like_result: usual.map_or(&[], |usual| usual.1),
            effect: None,
            boundary: if is_branch { Boundary::Yes } else { Boundary::No },
            is_label: false,
            access: accesses_memory.then_some(Access { bits: None, align: 1 }),
            wrong_count: None,
            treatment: Treatment::Select,
            passed: Vec::new(),
            address: accesses_memory.then_some((name == "G_STORE").into()),
            offset: None,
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

    /// An opcode that starts a block. Describing one promises that every target of a branch has one.
    /// With the prelude it becomes a `LABEL` for the block in its first immediate, and otherwise it is
    /// selected by hand.
    pub fn label() -> Self {
        Self { is_label: true, ..Self::branch() }
    }

    /// A branch that is selected by hand.
    pub fn branch() -> Self {
        Self { boundary: Boundary::Yes, ..Self::by_hand(Effect::Any) }
    }

    /// An opcode that needs no code, since its value is in its register already.
    pub fn no_code() -> Self {
        Self { treatment: Treatment::Skip, ..Self::by_hand(Effect::None).arguments([]) }
    }

    /// An opcode that stands for the second result of its first argument, such as the overflow of a
    /// `G_UADDO`. It needs no code. Both results have the argument's type.
    pub fn second_result() -> Self {
        Self { treatment: Treatment::SecondResult, ..Self::by_hand(Effect::None).arguments([0]) }
    }

    /// Lists arguments that are needed although no pattern sees them, such as those that a branch
    /// passes to its target.
    pub fn passes(self, numbers: impl IntoIterator<Item = u8>) -> Self {
        Self { passed: Vec::from_iter(numbers), ..self }
    }

    /// Says that a load or a store adds this immediate to its address. Unless it is 0, patterns see an
    /// `add` of a constant, which is selected by itself if the rule does not fold it.
    pub fn offset(self, immediate: u8) -> Self {
        Self { offset: Some(immediate), ..self }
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

    pub(crate) fn ends_block(self) -> Self {
        Self { boundary: Boundary::Yes, effect: Some(Effect::Any), ..self }
    }

    fn argument_positions(&self) -> impl Iterator<Item = usize> {
        let operands = self.operands.iter().flatten().enumerate();
        operands
            .filter(|operand| matches!(operand.1, Operand::Argument(_)))
            .map(|operand| operand.0)
    }

    /// How many arguments it has, if its operands are known.
    pub(crate) fn argument_count(&self) -> Option<usize> {
        self.operands.as_ref().map(|_| self.argument_positions().count())
    }

    /// Whether one of its arguments has the result's type.
    pub(crate) fn is_like_result(&self, argument: usize) -> bool {
        self.argument_positions().nth(argument).is_some_and(|at| self.like_result.contains(&at))
    }

    pub(crate) fn has_result(&self) -> Option<bool> {
        self.operands.as_ref().map(|all| all.first() == Some(&Operand::Result))
    }

    pub(crate) fn has_second(&self) -> bool {
        self.operands.as_ref().is_some_and(|all| all.get(1) == Some(&Operand::Result))
    }

    pub(crate) fn name(&self) -> &str {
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
        | "CTLZ_ZERO_UNDEF" | "CTTZ_ZERO_UNDEF" | "CTPOP" | "SPLAT_VECTOR" | "LOAD"
        | "SEXTLOAD" | "ZEXTLOAD" => (UNARY, &[]),
        "UADDO" | "SADDO" | "USUBO" | "SSUBO" | "UMULO" | "SMULO" => {
            (&[Result, Result, Argument(0), Argument(1)], &[2, 3])
        }
        "EXTRACT_VECTOR_ELT" => (BINARY, &[]),
        "INSERT_VECTOR_ELT" => (TERNARY, &[1]),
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
        "BRIF" => (&[Argument(0), Block(0), Block(1)], &[]),
        "BRINDIRECT" => (&[Argument(0)], &[]),
        "TRAP" | "DEBUGTRAP" => (&[], &[]),
        _ => return None,
    })
}
