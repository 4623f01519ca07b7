//! Serves the calls of LLVM's GlobalISel executors.

mod ffi;
mod ir;
mod target;

use std::{
    mem::{MaybeUninit, offset_of},
    sync::LazyLock,
};

use matchjit_engine::{
    Fault,
    gisel::{State, Type, interpret_observed},
    observe::Observer,
};
use matchjit_jit::{Direct, GiselRequest, Request, Scratch};
use matchjit_tables::{Root, Rule, gisel::Gisel};

use self::{ffi::Call, ir::MachineIr, target::Executor};
use crate::{
    call::{self, Description},
    hook::export,
    hooked::Hooked,
    trace::Watcher,
    words::{Answer, Topic},
};

export!(Call: matchjit_gisel_entries);

impl call::Call for Call {
    type Format = Gisel;
    type Constants = &'static [Type];
    type Host = (MachineIr, Executor);

    fn direct() -> &'static Direct<Gisel> {
        static DIRECT: LazyLock<Direct<Gisel>> = LazyLock::new(|| {
            ffi::matchjit_gisel_natives().direct::<Call>(&[
                offset_of!(State, out_count),
                offset_of!(State, named),
                offset_of!(State, insts),
                offset_of!(State, outs),
            ])
        });
        &DIRECT
    }

    fn describe(self) -> Result<Description<Self>, &'static str> {
        if !ffi::matchjit_gisel_arguments_agree(self) {
            return Err("the executor's arguments are not in the expected order");
        }
        let (mut layout, mut count) = (MaybeUninit::uninit(), 0);
        ffi::matchjit_gisel_layout(&mut layout);
        let types = ffi::matchjit_gisel_types(self, &mut count);
        // SAFETY: the C++ side has filled in the layout, and returned an array of `count` types.
        let (layout, types) =
            unsafe { (layout.assume_init(), std::slice::from_raw_parts(types, count)) };
        Ok(Description { table: self.table, layout, constants: types.to_vec().leak() })
    }

    #[inline]
    fn address(self) -> usize {
        self.0.expose_provenance()
    }

    #[inline]
    fn opcode(self) -> u32 {
        self.opcode
    }

    #[inline]
    fn hooked(self) -> &'static Hooked<Self> {
        self.hook.hooked()
    }

    #[inline]
    fn host(self) -> Self::Host {
        let types = self.hooked().constants;
        (MachineIr(self), Executor { call: self, types })
    }

    #[inline]
    fn request(self, (ir, target): &mut Self::Host) -> impl Request<Gisel> {
        GiselRequest { inst: self.root, opcode: self.opcode, flags: self.flags, ir, target }
    }

    fn say(self, topic: Topic, answer: Answer) {
        ffi::matchjit_gisel_say(self, topic, answer);
    }

    fn watch(self, watcher: Watcher) {
        ffi::matchjit_gisel_watch(self, watcher);
    }

    #[inline]
    fn run_stock(self) -> bool {
        (self.stock)(self)
    }

    #[inline]
    fn interpret(
        self,
        root: &Root<Gisel>,
        scratch: &mut Scratch<Gisel>,
        observer: &mut impl Observer<Gisel>,
    ) -> Result<Option<Rule>, Fault> {
        let (ir, target) = &mut self.host();
        interpret_observed(root, self.root, ir, target, scratch.state(), observer)
    }
}
