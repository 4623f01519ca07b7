//! Serves the calls of LLVM's GlobalISel executors.

mod ir;
mod rebound;
mod target;

use std::sync::LazyLock;

use matchjit_abi::{Altered, Entries, HookState, TextSink, Topic, Watcher, gisel::*};
use matchjit_engine::gisel::Type;
use matchjit_exec::{GiselRequest, Request};
use matchjit_tables::{gisel::Gisel, inc::Inc};

use self::{ir::MachineIr, rebound::Rebound, target::Executor};
use crate::{
    call::{Call, TableInfo},
    code::Direct,
    entries::entries,
    natives::host_functions,
    rebinding::Rebinding,
};

#[unsafe(no_mangle)]
#[allow(non_upper_case_globals, reason = "this is its name in C++")]
static matchjit_gisel_entries: Entries<CallHandle> = entries();

impl Call for CallHandle {
    type Format = Gisel;
    type Constants = &'static [Type];
    type Host = (MachineIr, Executor);
    type ReboundHost = (MachineIr, Rebound);

    fn direct() -> &'static Direct<Gisel> {
        static DIRECT: LazyLock<Direct<Gisel>> =
            LazyLock::new(|| host_functions::<CallHandle>(llvm!(matchjit_gisel_natives())));
        &DIRECT
    }

    fn table_info(self) -> Result<TableInfo<Self>, &'static str> {
        if !llvm!(matchjit_gisel_arguments_agree(self)) {
            return Err("the executor's arguments are not in the expected order");
        }
        let (layout, types) = (llvm!(matchjit_gisel_layout()), llvm!(matchjit_gisel_types(self)));
        Ok(TableInfo { table: self.table, layout, constants: types.get().to_vec().leak() })
    }

    #[inline]
    fn address(self) -> usize {
        self.address()
    }

    #[inline]
    fn opcode(self) -> u32 {
        self.opcode
    }

    #[inline]
    fn hook(self) -> &'static HookState {
        self.hook
    }

    #[inline]
    fn host(self, types: Self::Constants) -> Self::Host {
        (MachineIr(self), Executor { call: self, types })
    }

    #[inline]
    fn request(self, (ir, target): &mut Self::Host) -> impl Request<Gisel> {
        GiselRequest { inst: self.root, opcode: self.opcode, flags: self.root_flags, ir, target }
    }

    fn constants_of(inc: &Inc, _: Self::Constants) -> Self::Constants {
        Vec::from_iter(inc.types().iter().map(rebound::type_of)).leak()
    }

    fn rebound_host(self, types: Self::Constants, hooks: &'static Rebinding) -> Self::ReboundHost {
        (MachineIr(self), Rebound::new(Executor { call: self, types }, hooks))
    }

    fn rebound_request(self, (ir, target): &mut Self::ReboundHost) -> impl Request<Gisel> {
        GiselRequest { inst: self.root, opcode: self.opcode, flags: self.root_flags, ir, target }
    }

    fn watch(self, watcher: Watcher) {
        llvm!(matchjit_gisel_watch(self, watcher));
    }

    fn describe(self, topic: Topic, sink: TextSink) {
        llvm!(matchjit_gisel_describe(self, topic, sink));
    }

    fn alter(self, index: u32, applies: bool, sink: TextSink) -> Altered {
        llvm!(matchjit_gisel_alter(self, index, applies, sink))
    }

    fn try_features(self, changes: &str, sets: u32, sink: TextSink) {
        llvm!(matchjit_gisel_try_features(self, changes.as_bytes().into(), sets, sink));
    }

    #[inline]
    fn run_stock(self) -> bool {
        llvm!((self.stock)(self))
    }
}
