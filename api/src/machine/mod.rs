//! The machine instructions that `matchjit-build` generates from a `.td` file.
//!
//! They are an enum called `MachineInst`, with a variant for each instruction and a named field for each
//! operand. Match on it to encode an instruction, and use [`Instruction`] to ask about any.
//!
//! `COPY` is always among them, and its kin are if a rule makes them. Each has the class of its result:
//!
//! | variant | sets `dst` to |
//! | --- | --- |
//! | `COPY { dst, src, class }` | `src`; either may be a physical register |
//! | `EXTRACT_SUBREG { dst, src, index, class }` | a part of `src` |
//! | `SUBREG_TO_REG { dst, upper, src, index, class }` | `src` as that part, where the rest is known to hold `upper` already |
//! | `INSERT_SUBREG { dst, base, src, index, class }` | `base`, with that part replaced by `src` |
//! | `REG_SEQUENCE { dst, src0, index0, … }` | up to four parts |
//! | `IMPLICIT_DEF { dst }` | anything |

mod encode;
#[doc(hidden)]
pub mod target;
mod word;

use std::fmt::{self, Debug};

use matchjit_engine::record::Writer;
pub use matchjit_engine::record::{Block, Condition, Reg};
use smallvec::SmallVec;

pub use self::encode::EncodeError;
#[doc(hidden)]
pub use self::encode::{Bits, Format, encode};
use self::target::{Definition, Kind, Target, flag};
#[doc(hidden)]
pub use self::word::Word;

/// One of a target's generated enums without data: `Opcode`, `Class`, `Register` or `SubRegister`.
pub trait Named: Copy + Debug + PartialEq + 'static {
    /// All of them.
    const ALL: &'static [Self];

    /// Its position in [`Named::ALL`].
    fn position(self) -> usize;
}

/// A register operand, with all that an allocator must know of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegisterOperand<M: Instruction> {
    /// The register.
    pub reg: Reg,
    /// Whether the instruction writes it, and does not read it.
    pub is_def: bool,
    /// Its class. Only what `COPY` and its kin read has none, and what `IMPLICIT_DEF` and `REG_SEQUENCE` write.
    pub class: Option<M::Class>,
    /// The register that it must be in, since its class has no other.
    pub fixed: Option<M::Register>,
    /// For a definition, the position of the operand whose register it must have.
    pub tied_to: Option<usize>,
    /// Whether it is written before the others are read, and so can share a register with none.
    pub is_early_clobber: bool,
}

/// An operand of any kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Operand<M: Instruction> {
    /// A register, which is [`Reg::NONE`] if the operand is not used.
    Register(RegisterOperand<M>),
    /// An integer, or the bits of a float.
    Immediate(i64),
    /// A block.
    Block(Block),
    /// A condition.
    Condition(Condition),
    /// A part of a register.
    SubRegister(M::SubRegister),
    /// The class of the result.
    Class(M::Class),
}

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident: $flag:ident,)*) => {$(
        $(#[$doc])*
        #[inline]
        fn $name(&self) -> bool {
            definition(self).flags & flag::$flag != 0
        }
    )*};
}

/// A generated machine instruction, which tells what the `.td` file says of it.
///
/// # Safety
///
/// Only `matchjit-build` may implement it, since compiled code trusts the layout that it gives.
pub unsafe trait Instruction:
    Copy + Debug + fmt::Display + PartialEq + Send + Sync + 'static
{
    /// The instructions, without their operands.
    type Opcode: Named;
    /// The register classes.
    type Class: Named;
    /// The physical registers.
    type Register: Named;
    /// The parts of registers.
    type SubRegister: Named;

    /// What the `.td` file says.
    #[doc(hidden)]
    const TARGET: &'static Target;
    /// One of each variant, in order.
    #[doc(hidden)]
    const BLANKS: &'static [Self];

    /// Which instruction it is.
    fn opcode(&self) -> Self::Opcode;

    /// Shows each operand, in the order of the `.td` file.
    #[doc(hidden)]
    fn visit(&mut self, visit: &mut impl FnMut(&mut dyn Word));

    /// Its `outs` and then its `ins`, each with its name.
    fn operands(&self) -> impl Iterator<Item = (&'static str, Operand<Self>)> {
        let words = words(self);
        let own_class = definition(self)
            .operands
            .last()
            .filter(|last| last.kind == Kind::Class)
            .map(|_| words[words.len() - 1] as u16);
        let register = move |word: i64, class: Option<u16>| {
            let members =
                class.map_or(&[][..], |class| Self::TARGET.classes[usize::from(class)].members);
            RegisterOperand {
                reg: Reg::new(word as u32),
                is_def: false,
                class: class.map(|class| nth(class.into())),
                fixed: if let [only] = *members { Some(nth(only.into())) } else { None },
                tied_to: None,
                is_early_clobber: false,
            }
        };
        definition(self).operands.iter().zip(words).map(move |(operand, word)| {
            let value = match operand.kind {
                Kind::Def { class, is_early, tied_to } => Operand::Register(RegisterOperand {
                    is_def: true,
                    tied_to: tied_to.map(Into::into),
                    is_early_clobber: is_early,
                    ..register(word, class.or(own_class))
                }),
                Kind::Use { class } => Operand::Register(register(word, class)),
                Kind::I32 | Kind::I64 | Kind::U32 | Kind::U64 => Operand::Immediate(word),
                Kind::Block => Operand::Block(Block(word as u32)),
                Kind::Condition => Operand::Condition(Condition::ALL[word as usize]),
                Kind::SubRegister => Operand::SubRegister(nth(word as usize)),
                Kind::Class => Operand::Class(nth(word as usize)),
            };
            (operand.name, value)
        })
    }

    /// An instruction whose operands are the numbers that `each` gives for their names and kinds: a register's
    /// bits, an immediate, a block's number, or a position in an enum's `ALL`. It is for testing every instruction.
    ///
    /// # Panics
    ///
    /// If a position is out of range.
    fn with_operands(
        opcode: Self::Opcode,
        mut each: impl FnMut(&'static str, Operand<Self>) -> i64,
    ) -> Self {
        let blank = &Self::BLANKS[opcode.position()];
        let (mut inst, mut operands) = (*blank, blank.operands());
        inst.visit(&mut |word| {
            operands.next().into_iter().for_each(|(name, own)| word.set(each(name, own)))
        });
        inst
    }

    /// Those of its operands that are registers and are used.
    fn registers(&self) -> impl Iterator<Item = RegisterOperand<Self>> {
        self.operands().filter_map(|(_, operand)| match operand {
            Operand::Register(operand) if operand.reg != Reg::NONE => Some(operand),
            _ => None,
        })
    }

    /// Replaces each register, given its position among the operands.
    fn map_registers(&mut self, mut map: impl FnMut(usize, Reg) -> Reg) {
        let mut operands = definition(self).operands.iter().enumerate();
        self.visit(&mut |word| {
            if let Some((position, _)) =
                operands.next().filter(|operand| operand.1.kind.is_register())
            {
                word.set(map(position, Reg::new(word.get() as u32)).bits().into());
            }
        });
    }

    /// The registers in its `Defs`.
    fn implicit_defs(&self) -> impl Iterator<Item = Self::Register> {
        definition(self).defs.iter().map(|&register| nth(register.into()))
    }

    /// The registers in its `Uses`.
    fn implicit_uses(&self) -> impl Iterator<Item = Self::Register> {
        definition(self).uses.iter().map(|&register| nth(register.into()))
    }

    flags! {
        /// Whether it sets `mayLoad`, or a rule makes it for a load.
        may_load: MAY_LOAD,
        /// Whether it sets `mayStore`, or a rule makes it for a store.
        may_store: MAY_STORE,
        /// Whether it sets `hasSideEffects`.
        has_side_effects: HAS_SIDE_EFFECTS,
        /// Whether it sets `isBranch`, or has a block and is no `LABEL`.
        is_branch: IS_BRANCH,
        /// Whether it is a branch or a return, or sets `isTerminator`.
        is_terminator: IS_TERMINATOR,
        /// Whether it never goes on to the next instruction: it sets `isBarrier`, or is a return.
        is_barrier: IS_BARRIER,
        /// Whether it sets `isCall`.
        is_call: IS_CALL,
        /// Whether it sets `isReturn`.
        is_return: IS_RETURN,
    }
}

pub(crate) fn nth<T: Named>(position: usize) -> T {
    T::ALL[position]
}

#[inline]
pub(crate) fn definition<M: Instruction>(inst: &M) -> &'static Definition {
    &M::TARGET.instructions[inst.opcode().position()]
}

/// Each operand as a number.
#[inline]
pub(crate) fn words<M: Instruction>(inst: &M) -> SmallVec<[i64; 8]> {
    let mut words = SmallVec::new();
    { *inst }.visit(&mut |word| words.push(word.get()));
    words
}

/// What the interpreter writes each position among the operands with.
pub(crate) fn writers<M: Instruction>() -> Vec<Writer<M>> {
    let most = M::BLANKS.iter().map(|blank| words(blank).len()).max().unwrap_or(0);
    let writer = |wanted: usize| -> Writer<M> {
        Box::new(move |inst, value| {
            let mut positions = 0..;
            inst.visit(&mut |word| {
                if positions.next() == Some(wanted) {
                    word.set(value)
                }
            });
        })
    };
    (0..most).map(writer).collect()
}

/// The class of each virtual register in `code`, which has `registers` of them. It is that of the operand
/// which defines the register, and else that of the first which reads it and has one.
pub fn classes<M: Instruction>(code: &[M], registers: u32) -> Vec<Option<M::Class>> {
    let mut classes = vec![None; registers as usize];
    for inst in code {
        let operands = SmallVec::<[_; 6]>::from_iter(inst.operands().map(|operand| operand.1));
        for (position, operand) in operands.iter().enumerate() {
            let Operand::Register(own) = operand else { continue };
            let tied = operands.iter().find_map(|other| match other {
                Operand::Register(def) if def.tied_to == Some(position) => def.class,
                _ => None,
            });
            if let Some(class) =
                own.reg.number().and_then(|number| classes.get_mut(number as usize))
            {
                *class =
                    if own.is_def { own.class.or(*class) } else { class.or(own.class).or(tied) };
            }
        }
    }
    classes
}

/// Whether two instructions are equal. A derived comparison of thousands of variants would take rustc minutes.
#[doc(hidden)]
pub fn are_equal<M: Instruction>(first: &M, second: &M) -> bool {
    first.opcode() == second.opcode() && words(first) == words(second)
}

/// Prints as in `%4 = ADDI %2, 7`.
#[doc(hidden)]
pub fn print<M: Instruction>(inst: &M, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (mut defs, mut uses) = (Vec::new(), Vec::new());
    for (_, operand) in inst.operands() {
        let is_def = matches!(operand, Operand::Register(RegisterOperand { is_def: true, .. }));
        if is_def { &mut defs } else { &mut uses }.push(match operand {
            Operand::Register(RegisterOperand { reg, .. }) => {
                match reg.physical().and_then(|own| M::Register::ALL.get(own)) {
                    Some(register) => format!("${register:?}"),
                    None => format!("{reg:?}"),
                }
            }
            Operand::Immediate(number) => number.to_string(),
            Operand::Block(Block(number)) => format!("bb{number}"),
            Operand::Condition(condition) => condition.to_string(),
            Operand::SubRegister(index) => format!("{index:?}"),
            Operand::Class(_) => continue,
        });
    }
    let (equals, space) =
        (if defs.is_empty() { "" } else { " = " }, if uses.is_empty() { "" } else { " " });
    write!(f, "{}{equals}{:?}{space}{}", defs.join(", "), inst.opcode(), uses.join(", "))
}
