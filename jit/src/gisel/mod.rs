//! Compiles and runs GlobalISel tables.

mod calls;
mod checks;
mod front;
mod path;
mod reads;
mod wide;

use std::{cell::Cell, thread::LocalKey};

use matchjit_engine::{
    Error,
    gisel::{Inst, Ir, Layout, State, Target, Type, type_id},
};
use matchjit_tables::{Root, Rule, gisel::Gisel};

use crate::{
    Compilable, Matcher, Request, Scratch,
    graph::{Builder, Graph},
    specialise::{Oracle, Question},
};

thread_local! {
    static SPARE: Cell<Option<Scratch<Gisel>>> = const { Cell::new(None) };
}

impl Compilable for Gisel {
    type State = State;
    type Layout = Layout;
    const SPARE: &'static LocalKey<Cell<Option<Scratch<Self>>>> = &SPARE;
    const ASKS_HOST: bool = true;

    fn callee(name: &str) -> Option<usize> {
        calls::Service::find(name)
    }

    fn translate(
        root: &Root<Self>,
        layout: Option<&Layout>,
        oracle: &mut Oracle<'_>,
        builder: Builder,
    ) -> Graph {
        front::translate(root, layout, oracle, builder)
    }
}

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
}

impl Matcher<Gisel> {
    /// Matches `inst`, and emits the first rule that fits.
    ///
    /// # Panics
    ///
    /// If the host panics, with the same payload.
    #[inline(always)]
    pub fn select<I: Ir, T: Target<I>>(
        &self,
        inst: Inst,
        ir: &mut I,
        target: &mut T,
        scratch: &mut Scratch<Gisel>,
    ) -> Result<Option<Rule>, Error> {
        let (opcode, flags) = (ir.opcode(inst), ir.flags(inst));
        self.serve(&mut GiselRequest { inst, opcode, flags, ir, target }, scratch)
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
            ir.can_foresee_bank(class).then(|| calls::bank_word(ir.class_bank(class, Type(ty))))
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
        Question::IsCombiner => Some(target.is_combiner().into()),
    }
}
