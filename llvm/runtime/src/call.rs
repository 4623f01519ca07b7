//! What the two formats' executors have in common.

use matchjit_abi::{Altered, HookState, TextSink, Topic, Watcher};
use matchjit_engine::Fault;
use matchjit_exec::{MatchState, Request};
use matchjit_jit::Compilable;
use matchjit_tables::{Table, inc::Inc};

use crate::{code::Direct, rebinding::Rebinding};

/// One call of an executor, in one of the formats.
pub trait Call: Copy + 'static {
    type Format: Compilable;
    /// What is fixed for the table, beside its bytes.
    type Constants: Copy + Sync;
    /// The IR and the target.
    type Host;
    /// The same for a changed table.
    type ReboundHost;

    /// The host functions, which all tables of the format share.
    fn direct() -> &'static Direct<Self::Format>;

    /// Runs on a table's first call. It fails if the arguments are not those that the linker
    /// assumed.
    fn table_info(self) -> Result<TableInfo<Self>, &'static str>;

    /// The address of the C++ side's `Call`.
    fn address(self) -> usize;

    fn opcode(self) -> u32;

    fn hook(self) -> &'static HookState;

    fn host(self, constants: Self::Constants) -> Self::Host;

    fn request(self, host: &mut Self::Host) -> impl Request<Self::Format>;

    /// The constants for a table from a file, given those of the installed one.
    fn constants_of(_inc: &Inc, installed: Self::Constants) -> Self::Constants {
        installed
    }

    fn rebound_host(
        self,
        constants: Self::Constants,
        hooks: &'static Rebinding,
    ) -> Self::ReboundHost;

    fn rebound_request(self, host: &mut Self::ReboundHost) -> impl Request<Self::Format>;

    /// Lets the C++ side look at the IR before and after the call.
    fn watch(self, watcher: Watcher);

    fn describe(self, topic: Topic, sink: TextSink);

    /// The lines for the names that LLVM cannot list, and can only be asked for one by one.
    fn more_names(self, _table: &Table<Self::Format>) -> String {
        String::new()
    }

    /// The name of an opcode, if it is one of those.
    fn unlisted_opcode(self, _opcode: u32) -> Option<String> {
        None
    }

    /// Describes one of the small changes that can be made to the input. Only a
    /// [child](crate::child) may apply it.
    fn alter(self, index: u32, applies: bool, sink: TextSink) -> Altered;

    /// Writes a `0` or a `1` for the first `sets` feature predicates and then for each feature, as
    /// they would be after `changes`. Only a [child](crate::child) may call this.
    fn try_features(self, changes: &str, sets: u32, sink: TextSink);

    /// Runs LLVM's own executor, and returns whether a rule matched.
    fn run_stock(self) -> bool;
}

pub struct TableInfo<C: Call> {
    /// The address of the table, which lives as long as LLVM does.
    pub table: *const u8,
    /// The layout of the IR that every call of this kind passes.
    pub layout: <C::Format as MatchState>::Layout,
    pub constants: C::Constants,
}

/// Turns the C++ side's report that it could not carry out an emit step into a fault.
#[inline]
pub fn require(done: bool, otherwise: &str) -> Result<(), Fault> {
    if done { Ok(()) } else { Err(Fault::new(otherwise)) }
}
