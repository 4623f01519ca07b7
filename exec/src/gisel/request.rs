//! One GlobalISel match, with the host that it runs on.

use matchjit_engine::{
    Fault,
    gisel::{Bank, Inst, Ir, State, Target, Type, interpret_observed, type_id},
    observe::Observer,
};
use matchjit_tables::{Root, Rule, gisel::Gisel};

use crate::request::{Question, Request};

/// An instruction to match.
pub struct GiselRequest<'a, I, T> {
    /// The instruction.
    pub inst: Inst,
    /// Its opcode.
    pub opcode: u32,
    /// Its flags.
    pub flags: u32,
    /// The IR that it is in.
    pub ir: &'a mut I,
    /// The code that the table refers to.
    pub target: &'a mut T,
}

impl<'a, I: Ir, T> GiselRequest<'a, I, T> {
    /// A request to match `inst`.
    #[inline(always)]
    pub fn new(inst: Inst, ir: &'a mut I, target: &'a mut T) -> Self {
        Self { inst, opcode: ir.opcode(inst), flags: ir.flags(inst), ir, target }
    }
}

impl<I: Ir, T: Target<I>> Request<Gisel> for GiselRequest<'_, I, T> {
    #[inline]
    fn opcode(&self) -> u32 {
        self.opcode
    }

    #[inline]
    fn configuration(&self) -> &[u64] {
        self.target.configuration()
    }

    fn answer(&self, question: Question) -> Option<u64> {
        answer(question, self.ir, self.target)
    }

    #[inline]
    fn view(&self) -> usize {
        self.ir.view()
    }

    #[inline]
    fn begin(&self, state: &mut State) {
        state.begin(self.inst, self.flags);
    }

    #[inline]
    fn interpret(
        &mut self,
        root: &Root<Gisel>,
        state: &mut State,
        observer: &mut impl Observer<Gisel>,
    ) -> Result<Option<Rule>, Fault> {
        interpret_observed(root, self.inst, self.ir, self.target, state, observer)
    }
}

fn answer<I: Ir>(question: Question, ir: &I, target: &impl Target<I>) -> Option<u64> {
    match question {
        Question::Features(set) => {
            target.has_fixed_features().then(|| target.has_features(set).into())
        }
        Question::Type(id) => Some(target.types().get(usize::from(id)).unwrap_or(&Type::NONE).0),
        Question::TypeId(ty) => type_id(target.types(), Type(ty)).map(u64::from),
        Question::ClassBank(class, ty) => {
            ir.can_foresee_bank(class).then(|| bank_word(ir.class_bank(class, Type(ty))))
        }
        Question::Width(ty) => {
            let size = ir.shape(Type(ty)).size;
            Some(if size.scalable { 0 } else { size.bits })
        }
        Question::Pointer(bits) => {
            let is_right = |&ty: &Type| {
                let shape = ir.shape(ty);
                shape.pointer_bits != 0 && shape.size.bits == u64::from(bits)
            };
            ir.pointer_type(bits).filter(is_right).map(|ty| ty.0)
        }
        Question::PatternsKeepBanks => Some(target.patterns_keep_banks().into()),
        Question::IsCombiner => Some(target.is_combiner().into()),
    }
}

/// A bank as one more than its number, and no bank as 0.
#[inline]
pub fn bank_word(bank: Option<Bank>) -> u64 {
    bank.map_or(0, |bank| u64::from(bank.0) + 1)
}
