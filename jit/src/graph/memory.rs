//! Reads the pieces of a host's layout.
//!
//! A load that may be out of bounds selects the address of the frame's zero word instead. No load
//! needs a branch, so a test of the loaded value stays a single node for the optimiser.

use matchjit_engine::{Array, Field, Handles};
use matchjit_exec::frame;

use super::{BinaryOp::*, ValueId, Values};

impl Values {
    /// A field of the record at `record`.
    pub fn field(&mut self, record: ValueId, field: Field) -> ValueId {
        let always = self.constant(true);
        self.field_if(always, record, field)
    }

    /// A field of the record at `record`, or 0 without touching it if `exists` is 0.
    pub fn field_if(&mut self, exists: ValueId, record: ValueId, field: Field) -> ValueId {
        let (address, zero) = (self.with(Add, record, field.offset), self.frame());
        let address = self.select(exists, address, zero);
        let word = self.load(address, field.bytes);
        let shifted = self.with(ShiftRight, word, field.shift);
        if field.shift + field.bits < field.bytes * 8 {
            self.with(And, shifted, (1u64 << field.bits) - 1)
        } else {
            shifted
        }
    }

    /// The address of an element of the array at `start`.
    pub fn element(&mut self, start: ValueId, index: ValueId, stride: u32) -> ValueId {
        let offset = self.with(Mul, index, stride);
        self.binary(Add, start, offset)
    }

    /// A field of an array's element, or 0 if `index` is past its end.
    pub fn array_field(&mut self, array: Array, index: ValueId, field: Field) -> ValueId {
        let view = self.fixed_cell(frame::VIEW);
        let (start, len) = (self.field(view, array.start), self.field(view, array.len));
        let exists = self.binary(Below, index, len);
        let element = self.element(start, index, array.stride);
        self.field_if(exists, element, field)
    }

    /// A field of the record behind a handle, or 0 if `exists` is 0.
    ///
    /// It is 0 too if the handle is an index past the end of its array. A host in safe Rust can
    /// give out any handle, and a hook can shrink or empty the array in the middle of a match.
    pub fn record_field(
        &mut self,
        exists: ValueId,
        handles: Handles,
        handle: ValueId,
        field: Field,
    ) -> ValueId {
        match handles {
            Handles::Addresses => self.field_if(exists, handle, field),
            // A missing record has the handle 0, whose index wraps and fails the bounds check.
            Handles::Indices(array) => {
                let index = self.with(Add, handle, u64::MAX);
                self.array_field(array, index, field)
            }
        }
    }

    /// `value` if `condition` holds, and otherwise all ones, which no field holds.
    pub fn only_if(&mut self, condition: ValueId, value: ValueId) -> ValueId {
        let nothing = self.constant(u64::MAX);
        self.select(condition, value, nothing)
    }

    /// Whether `value` is not 0.
    pub fn non_zero(&mut self, value: ValueId) -> ValueId {
        let zero = self.constant(0u64);
        self.binary(Below, zero, value)
    }
}
