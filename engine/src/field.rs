//! The pieces from which a layout describes a host's memory.
//!
//! They are `repr(C)`, so that a host in another language can fill them in.

/// An unsigned integer inside a record, which may be a bit-field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Field {
    /// Where the bytes that hold it start.
    pub offset: u32,
    /// How many bytes to load: 1, 2, 4 or 8.
    pub bytes: u8,
    /// How many of the loaded bits lie below it.
    pub shift: u8,
    /// Its width.
    pub bits: u8,
}

impl Field {
    /// A whole value of type `T`, which is an integer or a pointer, at `offset`.
    pub const fn of<T>(offset: usize) -> Self {
        let bytes = size_of::<T>() as u8;
        assert!(matches!(size_of::<T>(), 1 | 2 | 4 | 8) && offset <= i32::MAX as usize);
        Self { offset: offset as u32, bytes, shift: 0, bits: bytes * 8 }
    }
}

/// An array that may move and grow, described by fields of the record that owns it. Unless a layout
/// says otherwise, that is the host's *view*: the record whose address `Ir::view` returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Array {
    /// The address of the first element.
    pub start: Field,
    /// The number of elements.
    pub len: Field,
    /// The distance between elements, in bytes.
    pub stride: u32,
}

/// How a handle to an instruction or a node leads to its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, u32)]
pub enum Handles {
    /// The handle is the record's address.
    Addresses,
    /// The handle is one more than the record's index in this array.
    Indices(Array),
}
