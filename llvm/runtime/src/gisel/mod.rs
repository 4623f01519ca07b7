//! Serves the calls of LLVM's GlobalISel executors.

mod ffi;
mod ir;
mod target;

use std::mem::MaybeUninit;

use matchjit_engine::{
    Error,
    gisel::{Type, interpret},
};
use matchjit_jit::{Matcher, Scratch};
use matchjit_tables::{Root, Rule, gisel::Gisel};

use self::{ffi::Call, ir::MachineIr, target::Executor};
use crate::{
    hook::{self, Description, Hook},
    trace::Watcher,
};

#[unsafe(no_mangle)]
extern "C" fn matchjit_gisel_execute(hook: &Hook<Call>, call: Call) -> bool {
    hook.execute(&call)
}

impl hook::Call for Call {
    type Format = Gisel;
    type Constants = Box<[Type]>;

    fn describe(&self) -> Result<Description<Self>, &'static str> {
        if !ffi::matchjit_gisel_arguments_agree(*self) {
            return Err("the executor's arguments are not in the expected order");
        }
        let (mut layout, mut count) = (MaybeUninit::uninit(), 0);
        ffi::matchjit_gisel_layout(&mut layout);
        let types = ffi::matchjit_gisel_types(*self, &mut count);
        // SAFETY: the C++ side has filled in the layout, and returned an array of `count` types.
        let (layout, types) =
            unsafe { (layout.assume_init(), std::slice::from_raw_parts(types, count)) };
        Ok(Description { table: self.table, layout, constants: types.into() })
    }

    #[inline]
    fn opcode(&self) -> u32 {
        self.opcode
    }

    fn watch(&self, watcher: Watcher) {
        ffi::matchjit_gisel_watch(*self, watcher);
    }

    #[inline]
    fn is_untabled(&self) -> bool {
        false
    }

    #[inline]
    fn run_stock(&self) -> bool {
        (self.stock)(*self)
    }

    #[inline(always)]
    fn run_compiled(
        &self,
        matcher: &Matcher<Gisel>,
        types: &Box<[Type]>,
        scratch: &mut Scratch<Gisel>,
    ) -> Result<Option<Rule>, Error> {
        let (mut ir, mut target) = (MachineIr(*self), Executor { call: *self, types });
        matcher.select(self.root, &mut ir, &mut target, scratch)
    }

    #[inline]
    fn interpret(
        &self,
        root: &Root<Gisel>,
        types: &Box<[Type]>,
        scratch: &mut Scratch<Gisel>,
    ) -> Result<Option<Rule>, Error> {
        let (mut ir, mut target) = (MachineIr(*self), Executor { call: *self, types });
        Ok(interpret(root, self.root, &mut ir, &mut target, scratch.state())?)
    }
}
