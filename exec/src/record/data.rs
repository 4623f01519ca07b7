//! The read-only data that goes with the compiled loop, which reaches all of it from one register.
//!
//! It starts with the address of each function that the code calls, and that of each hook's closure.
//! Lookup tables and templates follow.

use std::{mem::MaybeUninit, sync::Arc};

use matchjit_engine::record::{Field, Writer};
use serde::{Deserialize, Serialize};

use super::frame::{self, Thunk};
use crate::callees::Callee;

/// A machine instruction with its constant operands and its counts filled in.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Template {
    /// Which of the host's prototypes it is a copy of.
    pub prototype: usize,
    /// The fields that differ from that.
    pub constants: Vec<(Field, i64)>,
}

/// The sizes that the code depends on, beside the description.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// The bytes in an instruction.
    pub inst: u32,
    /// The bytes in a machine instruction.
    pub machine: u32,
    /// The number of hooks that are Rust functions.
    pub hooks: u32,
}

impl Sizes {
    /// For instructions `I` and machine instructions `M`.
    pub fn of<I, M>(hooks: usize) -> Self {
        Self { inst: size_of::<I>() as u32, machine: size_of::<M>() as u32, hooks: hooks as u32 }
    }
}

/// The data, without what only the running program knows.
#[derive(Clone, Serialize, Deserialize)]
pub struct Data {
    hooks: u32,
    /// All of it, with zeros in the place of addresses and templates.
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    /// Each with its offset.
    templates: Vec<(u32, Template)>,
}

impl Data {
    /// Says whether the instruction with the first index may be folded into that with the second.
    pub const MAY_FOLD: Callee = Callee { index: 0, name: "may_fold" };
    /// Marks what the instruction with this index and this key passes on, and says whether all of that comes earlier.
    pub const MARK_PASSED: Callee = Callee { index: 1, name: "mark_passed" };
    /// Gives the register for the second result of the instruction with this index, or else its second argument.
    pub const SECOND: Callee = Callee { index: 2, name: "second" };
    /// A part of the code, which calls one of those above and keeps all registers.
    pub const CALL_RUST: Callee = Callee { index: 3, name: "call_rust" };
    /// Parts of the code that answer as [`Data::MAY_FOLD`] does, for a load that cannot trap and for one that may. They
    /// take the load, the root's argument that leads to it, and the root. The caller has checked their marks and the
    /// root's other arguments, and that an instruction lies between the load and the root.
    pub const MAY_MOVE: [Callee; 2] =
        [Callee { index: 4, name: "may_move" }, Callee { index: 5, name: "may_move" }];
    const FIRST_THUNK: u32 = 6;

    /// Starts with only the addresses.
    pub fn new(hooks: u32) -> Self {
        Self {
            hooks,
            bytes: vec![0; 8 * (Self::FIRST_THUNK + 2 * hooks) as usize],
            templates: Vec::new(),
        }
    }

    /// The function that calls a hook.
    pub fn thunk(hook: usize) -> Callee {
        Callee { index: Self::FIRST_THUNK + hook as u32, name: "hook" }
    }

    /// The offset of the address of a hook's closure.
    pub fn closure(&self, hook: usize) -> u32 {
        8 * (Self::FIRST_THUNK + self.hooks + hook as u32)
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Appends a lookup table, and returns its offset.
    pub fn add_table(&mut self, table: &[u8]) -> u32 {
        let start = self.bytes.len().next_multiple_of(8);
        self.bytes.resize(start, 0);
        self.bytes.extend(table);
        start as u32
    }

    /// Appends a template of `size` bytes, and returns its offset.
    pub fn add_template(&mut self, template: Template, size: u32) -> u32 {
        let start = self.add_table(&vec![0; size as usize]);
        self.templates.push((start, template));
        start
    }

    /// The data itself. The padding in a template is not initialised.
    pub fn fill<I, M: Copy, C>(
        &self,
        thunks: &[Thunk<I, C>],
        prototypes: &[M],
        writers: &[Writer<M>],
    ) -> Box<[MaybeUninit<u8>]> {
        let own = [
            frame::may_fold::<I, C> as *const (),
            frame::mark_passed::<I, C> as *const (),
            frame::second::<I, C> as *const (),
        ];
        let functions = thunks.iter().map(|thunk| thunk.address);
        let closures = thunks.iter().map(|thunk| Arc::as_ptr(&thunk.hook).cast());
        // `Loop::new` knows where the code is.
        let addresses =
            own.into_iter().chain([std::ptr::null(); 3]).chain(functions).chain(closures);
        let bytes = addresses.flat_map(|address| address.expose_provenance().to_ne_bytes());
        let mut data = Box::from_iter(self.bytes.iter().copied().map(MaybeUninit::new));
        data.iter_mut().zip(bytes).for_each(|(place, byte)| *place = MaybeUninit::new(byte));
        for (offset, Template { prototype, constants }) in &self.templates {
            let mut record = prototypes[*prototype];
            for &(field, constant) in constants {
                writers[field.accessor as usize](&mut record, constant);
            }
            let start = (&raw const record).cast::<MaybeUninit<u8>>();
            // SAFETY: `record` is that many bytes long, and `MaybeUninit` can hold its padding.
            let bytes = unsafe { std::slice::from_raw_parts(start, size_of::<M>()) };
            data[*offset as usize..][..bytes.len()].copy_from_slice(bytes);
        }
        data
    }
}
