//! The host functions that compiled GlobalISel code calls.

use std::num::NonZeroU64;

use matchjit_engine::{
    Fault,
    gisel::{self, Inst, Ir, Operand, State, Target, Type},
};
use matchjit_tables::{
    Lists, Word,
    gisel::{Action, Check, Gisel, InstSlot, OperandRef, OrderingTest, Relation},
};

use super::{
    request::{GiselRequest, bank_word},
    script,
};
use crate::{
    packed::unpack,
    request::{Arguments, Host},
};

/// What an integer read gives where there is no integer. It is a rare constant, which is then
/// tested by the host.
pub const NO_INTEGER: u64 = i64::MIN as u64;

/// The width that is guessed for a pointer when the table leaves it open.
pub const USUAL_POINTER_BITS: u16 = 64;

crate::callees::callees! {
    /// A host function that is not one variant of a table op. Each comment gives the arguments.
    pub enum Service {
        /// inst
        Opcode,
        /// inst, operand
        HasOperand,
        /// inst, operand
        IsReg,
        /// inst, operand, through copies. 0 if there is no definition.
        Def,
        /// inst, operand. 0 if it is no register.
        TypeOf,
        /// type. All ones if the table does not have it.
        TypeId,
        /// inst, operand. One more than its bank, or 0.
        BankOf,
        /// inst, operand, the operand's `Layout::bank` field, its type. Like `BankOf`, for a host that
        /// memoises by the last two.
        BankOfClass,
        /// No arguments. A type that passes a check for a pointer of any width, or all ones.
        PointerType,
        /// inst. Its [`Ir::plain_access_bits`].
        PlainAccess,
        /// set
        Features,
        /// id
        SimplePredicate,
        /// inst, root. 1 if it is not safe.
        UnsafeToFold,
        /// inst, id, live
        InstPredicate,
        /// inst, operand, id, live
        OperandPredicate,
        /// inst, operand, id, renderer
        ComplexPattern,
        /// id, live
        CustomAction,
        /// predicate, action, live. A simple predicate, and then a custom action.
        GuardedAction,
        /// out, opcode, packed operands. Builds an instruction, and copies those to it.
        BuildAndCopy,
        /// out, renderer, first part, count
        RenderParts,
        /// out, packed slots of the instructions whose memory accesses `out` gets, whether to
        /// constrain `out`, whether to erase the root, what to do with the root's flags. Ends the
        /// match.
        Finish,
        /// start of a script. Emits a whole rule, and ends the match.
        Emit,
        /// inst, one bit for each test, type, bank. The bit of the first test that fails, or 0.
        FirstFailure,
        /// inst, operand. [`NO_INTEGER`] if it is no integer.
        IntegerOf,
    }
    then CHECKS: Check after 1, RELATIONS: Relation after 4, ORDERINGS: OrderingTest after 1,
        ACTIONS: Action after 0
}

/// Packs an operand into one byte: the instruction slot in the high four bits, and the operand
/// index in the low four. `None` if either does not fit.
pub fn operand_byte(OperandRef { inst, index }: OperandRef) -> Option<u32> {
    (inst.0 < 16 && index < 16).then(|| u32::from(inst.0) << 4 | u32::from(index))
}

/// [`Service::FirstFailure`] tests only this many operands.
pub const OPERANDS: u16 = 4;
/// Its tests are numbered in the order that they run: the types from 0, and the banks from here.
pub const BANKS: u16 = OPERANDS;

/// Runs the tests whose bits are set in `tests`. Returns 0 if all pass, or else the bit of the first
/// that fails.
#[inline(always)]
fn first_failure(ir: &impl Ir, inst: Inst, tests: u64, ty: u64, bank: u64) -> u64 {
    // The operands are constants, so that the host's search for each can fold away.
    const { assert!(OPERANDS == 4) };
    seq_macro::seq!(N in 0..4 {
        if tests & 1 << N != 0 && ir.operand_type(inst, N).unwrap_or_default().0 != ty {
            return 1 << N;
        }
    });
    seq_macro::seq!(N in 4..8 {
        if tests & 1 << N != 0 && bank_word(ir.operand_bank(inst, N - BANKS)) != bank {
            return 1 << N;
        }
    });
    0
}

#[inline]
fn byte_operand(byte: u32) -> OperandRef {
    OperandRef { inst: InstSlot((byte >> 4) as u8), index: byte as u16 & 15 }
}

#[inline]
fn inst(word: u64) -> Result<Inst, Fault> {
    NonZeroU64::new(word).map(Inst).ok_or_else(|| Fault::new("an instruction's handle is 0"))
}

/// The usual type of a pointer that is as wide as its address space.
fn pointer_type(ir: &impl Ir) -> Option<Type> {
    let bits = ir.shape(ir.pointer_type(USUAL_POINTER_BITS)?).pointer_bits;
    let is_right = |&ty: &Type| {
        let shape = ir.shape(ty);
        shape.pointer_bits != 0 && shape.size.bits == u64::from(shape.pointer_bits)
    };
    ir.pointer_type(bits.try_into().ok().filter(|&bits| bits != 0)?).filter(is_right)
}

impl<I: Ir, T: Target<I>> Host<Gisel> for GiselRequest<'_, I, T> {
    #[inline(always)]
    fn call(
        &mut self,
        callee: usize,
        args: Arguments,
        state: &mut State,
        lists: &Lists,
    ) -> Result<u64, Fault> {
        let ([a, b, c, d, _], Self { ir, target, .. }) = (args, &mut *self);
        Ok(match Call::decode(callee, args)? {
            Call::Service(service) => self.serve(service, args, state, lists)?,
            Call::Check(check) => gisel::holds(check, inst(a)?, lists, *ir, *target).into(),
            Call::Relation(relation) => {
                gisel::related(relation, (inst(a)?, c as u16), (inst(b)?, d as u16), *ir).into()
            }
            Call::OrderingTest(test) => gisel::ordering_rejections(test, inst(a)?, *ir) as u64,
            Call::Action(action) => {
                gisel::perform(action, state, lists, *ir, *target).map(|()| 0)?
            }
        })
    }
}

impl<I: Ir, T: Target<I>> GiselRequest<'_, I, T> {
    #[inline(always)]
    fn serve(
        &mut self,
        service: Service,
        args: Arguments,
        state: &mut State,
        lists: &Lists,
    ) -> Result<u64, Fault> {
        let Self { ir, target, .. } = self;
        let [a, b, c, d, e] = args;
        let recorded = |live| state.recorded(Word::from_word(live));
        Ok(match service {
            Service::Opcode => ir.opcode(inst(a)?).into(),
            Service::HasOperand => (b < ir.operand_count(inst(a)?).into()).into(),
            Service::IsReg => ir.reg(inst(a)?, b as u16).is_some().into(),
            Service::Def => {
                gisel::definition((inst(a)?, b as u16), c != 0, *ir).map_or(0, |def| def.0.get())
            }
            Service::TypeOf => ir.operand_type(inst(a)?, b as u16).unwrap_or_default().0,
            Service::TypeId => gisel::type_id(target.types(), Type(a)).map_or(u64::MAX, u64::from),
            Service::BankOf | Service::BankOfClass => {
                bank_word(ir.operand_bank(inst(a)?, b as u16))
            }
            Service::PointerType => pointer_type(*ir).map_or(u64::MAX, |ty| ty.0),
            Service::PlainAccess => ir.plain_access_bits(inst(a)?),
            Service::Features => target.has_features(a as u16).into(),
            Service::SimplePredicate => target.simple_predicate(a as u16).into(),
            Service::UnsafeToFold => (!ir.is_safe_to_fold(inst(a)?, inst(b)?)).into(),
            Service::InstPredicate => {
                target.inst_predicate(ir, b as u16, inst(a)?, recorded(c)).into()
            }
            Service::OperandPredicate => {
                target.operand_predicate(ir, c as u16, (inst(a)?, b as u16), recorded(d)).into()
            }
            Service::ComplexPattern => target
                .complex_pattern(ir, c as u16, (inst(a)?, b as u16), Word::from_word(d))
                .into(),
            Service::CustomAction => target.custom_action(ir, a as u16, recorded(b)).into(),
            Service::GuardedAction => (target.simple_predicate(a as u16)
                && target.custom_action(ir, b as u16, recorded(c)))
            .into(),
            Service::BuildAndCopy => {
                let out = Word::from_word(a);
                gisel::perform(
                    Action::Build { out, opcode: b as u32 },
                    state,
                    lists,
                    *ir,
                    *target,
                )?;
                for from in unpack::<8>(c).into_iter().map(byte_operand) {
                    gisel::perform(Action::Copy { out, from }, state, lists, *ir, *target)?;
                }
                0
            }
            Service::RenderParts => {
                let (out, renderer) = (Word::from_word(a), Word::from_word(b));
                for part in (c..c + d).map(|part| part as u16) {
                    let action = Action::RenderPart { out, renderer, part };
                    gisel::perform(action, state, lists, *ir, *target)?;
                }
                0
            }
            Service::Emit => script::run(a as usize, state, lists, *ir, *target).map(|()| 0)?,
            Service::FirstFailure => first_failure(*ir, inst(a)?, b, c, d),
            Service::IntegerOf => match ir.operand(inst(a)?, b as u16) {
                Some(Operand::Imm(value) | Operand::Constant { signed: value, .. }) => value as u64,
                _ => NO_INTEGER,
            },
            Service::Finish => {
                let out = Word::from_word(a);
                gisel::merge_accesses(out, &unpack::<8>(b), state, *ir);
                if c != 0 {
                    gisel::perform(Action::Constrain { out }, state, lists, *ir, *target)?;
                }
                let done = Action::Done { erase_root: d != 0, flags: Word::from_word(e) };
                gisel::perform(done, state, lists, *ir, *target)?;
                0
            }
        })
    }
}
