//! Compiles and runs GlobalISel tables.

mod calls;
mod checks;
mod front;
mod path;
mod reads;

use std::{cell::Cell, thread::LocalKey};

use matchjit_engine::{
    Error,
    gisel::{Inst, Ir, Layout, State, Target, Type, type_id},
};
use matchjit_tables::{Root, Rule, gisel::Gisel};

use crate::{
    Compilable, Matcher, Scratch,
    graph::Graph,
    specialise::{Oracle, Question},
};

thread_local! {
    static SPARE: Cell<Option<Scratch<Gisel>>> = const { Cell::new(None) };
}

impl Compilable for Gisel {
    type State = State;
    type Layout = Layout;
    const SPARE: &'static LocalKey<Cell<Option<Scratch<Self>>>> = &SPARE;

    fn translate(root: &Root<Self>, layout: Option<&Layout>, oracle: &mut Oracle<'_>) -> Graph {
        front::translate(root, layout, oracle)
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
        let answer = |question| answer(question, ir, target);
        let entry = self.entry(ir.opcode(inst), target.configuration(), answer, scratch)?;
        let host = &mut calls::Host { ir, target };
        // SAFETY: the program is this format's, and whoever gave the layout vouched for it.
        unsafe { entry.run(host, scratch, |state, host| state.begin(host.ir, inst)) }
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
