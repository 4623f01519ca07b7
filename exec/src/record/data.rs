//! The read-only data that goes with the compiled loop, which reaches all of it from one register.
//!
//! In order, it holds the address of each function that the code calls, the address of each hook's
//! closure, the mask of each opcode's effect, and the templates.

use std::{mem::MaybeUninit, sync::Arc};

use matchjit_engine::record::{Description, Field, Host};
use rustc_hash::FxHashMap;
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
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sizes {
    /// The bytes in an instruction.
    pub inst: u32,
    /// The bytes in a machine instruction.
    pub machine: u32,
    /// The bytes in an element of the slice of use counts.
    pub use_count: u8,
    /// The number of hooks that are Rust functions.
    pub hooks: u32,
}

/// Where everything lies in the data.
#[derive(Clone, Serialize, Deserialize)]
pub struct DataLayout {
    sizes: Sizes,
    /// How many opcodes have a byte. Any higher one shares the last.
    pub opcodes: u32,
    templates: Vec<Template>,
    /// The position of each template, while they are being added.
    #[serde(skip)]
    positions: FxHashMap<Template, usize>,
}

impl DataLayout {
    /// The function that says whether one instruction may be folded into another.
    pub const MAY_FOLD: Callee = Callee { index: 0, name: "may_fold" };

    /// Starts with no template.
    pub fn new(description: &Description, sizes: Sizes) -> Self {
        // With a byte for every value of a one-byte field, the code needs no bounds check.
        let opcodes = (description.opcodes.len() as u32 + 1).max(256);
        Self { sizes, opcodes, templates: Vec::new(), positions: FxHashMap::default() }
    }

    /// The function that calls a hook.
    pub fn thunk(hook: usize) -> Callee {
        Callee { index: 1 + hook as u32, name: "hook" }
    }

    /// The offset of the address of a hook's closure.
    pub fn closure(&self, hook: usize) -> u32 {
        8 * (1 + self.sizes.hooks + hook as u32)
    }

    /// The offset of the first opcode's mask.
    pub fn effects(&self) -> u32 {
        self.closure(self.sizes.hooks as usize)
    }

    /// The offset of `template`, which is added if it is new. `None` if the data would be too large
    /// for an instruction's displacement.
    pub fn template(&mut self, template: Template) -> Option<u32> {
        let start = (self.effects() + self.opcodes) as usize;
        let size = self.sizes.machine as usize;
        let position = *self.positions.entry(template).or_insert_with_key(|new| {
            self.templates.push(new.clone());
            self.templates.len() - 1
        });
        let offset = start + position * size;
        (offset + size <= i32::MAX as usize).then_some(offset as u32)
    }

    /// The data itself. The padding in a template is not initialised.
    pub fn fill<I, M: Copy, C>(
        &self,
        host: &Host<I, M, C>,
        thunks: &[Thunk<I, C>],
    ) -> Box<[MaybeUninit<u8>]> {
        let functions = thunks.iter().map(|thunk| thunk.address);
        let closures = thunks.iter().map(|thunk| Arc::as_ptr(&thunk.hook).cast());
        let addresses = [frame::may_fold::<I, C> as *const ()].into_iter().chain(functions);
        let addresses = addresses.chain(closures).map(<*const ()>::expose_provenance);
        let effects =
            (0..self.opcodes).map(|key| host.description.opcode(key.into()).effect.mask());
        let bytes = addresses.flat_map(usize::to_ne_bytes).chain(effects);
        let mut data: Vec<_> = bytes.map(MaybeUninit::new).collect();
        for Template { prototype, constants } in &self.templates {
            let mut record = host.prototypes[*prototype];
            for &(field, constant) in constants {
                host.writers[field.accessor](&mut record, constant);
            }
            let start = (&raw const record).cast::<MaybeUninit<u8>>();
            // SAFETY: `record` is that many bytes long, and `MaybeUninit` can hold its padding.
            data.extend_from_slice(unsafe { std::slice::from_raw_parts(start, size_of::<M>()) });
        }
        data.into()
    }
}
