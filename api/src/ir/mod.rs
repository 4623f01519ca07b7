//! Describes your IR as it is, with `#[derive(Ir)]`.
//!
//! A function is a slice of instructions, in which a value is the index of the instruction that defines
//! it. Derive [`Ir`] for the instruction and for each type in it. An enum with data needs a `repr`.
//!
//! ```
//! use matchjit::Ir;
//!
//! #[derive(Clone, Copy, Ir)] #[ir(value)] struct Value(u32);
//! #[derive(Clone, Copy, Ir)] enum Ty { #[ir(i32)] I32, #[ir(i64)] I64 }
//! #[derive(Clone, Copy, Ir)] enum Op { #[ir(G_ADD)] Add, #[ir(G_SDIV)] Div }
//!
//! #[derive(Ir)]
//! #[repr(u8)]
//! enum Inst {
//!     #[ir(G_CONSTANT)] Const { ty: Ty, value: i64 },
//!     Binary { op: Op, ty: Ty, a: Value, b: Value },
//!     #[ir(G_LOAD)] Load { ty: Ty, address: Value, #[ir(offset)] offset: i32 },
//!     Call { ty: Ty, #[ir(skip)] name: String, arguments: Vec<Value> },
//! }
//! ```
//!
//! The words of a variant, and those of the variants in its fields, together describe an instruction. One
//! without an opcode is selected by hand. `docs/ir.md` in the repository lists all the words.
//!
//! The compiler refuses a misspelt word, a type that is not described, and an enum without a `repr`.
//!
//! ```compile_fail
//! #[derive(matchjit::Ir)] enum Ty { #[ir(int32)] I32 }
//! ```
//!
//! ```compile_fail,E0277
//! struct Address { offset: i32 }
//! #[derive(matchjit::Ir)] #[repr(u8)] enum Inst { #[ir(G_LOAD)] Load(Address) }
//! ```
//!
//! ```compile_fail
//! #[derive(matchjit::Ir)] enum Inst { #[ir(G_CONSTANT, i64)] Const(i64) }
//! ```

mod case;
pub(crate) mod flatten;
mod impls;
#[doc(hidden)]
pub mod shape;
mod slot;

pub use matchjit_engine::record::Value;

use self::shape::{Context, Form, Mention, Place, Shape};

/// An instruction, or a part of one. Derive it.
///
/// # Safety
///
/// Only the derive may implement it, since compiled code trusts the layout that it gives.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not described to matchjit",
    note = "derive `Ir` for it, or mark the field `#[ir(skip)]` if it holds no value, block or offset"
)]
pub unsafe trait Ir {
    /// Its layout and its attributes.
    #[doc(hidden)]
    const SHAPE: &'static Shape;

    /// The tag or the field that a path names, which must exist.
    #[doc(hidden)]
    fn read(&self, path: usize) -> i64;

    /// Shows what it mentions.
    #[doc(hidden)]
    fn visit(&self, context: Context<'_>, visit: &mut impl FnMut(Mention));

    /// One whose fields have these numbers, unless it cannot hold them.
    #[doc(hidden)]
    fn make(at: Place<'_>) -> Option<Self>
    where
        Self: Sized;
}

/// Shows the index of each value that an instruction reads, in the order of its fields. `pool` is the
/// function's [pool](crate::record::Function::pool), or empty.
#[inline]
pub fn arguments<I: Ir>(inst: &I, pool: &[u32], mut visit: impl FnMut(u32)) {
    inst.visit(Context::new(pool), &mut |mention| {
        if let Mention::Value(value) | Mention::Listed(value) = mention {
            visit(value);
        }
    });
}

/// Values as their indices, for a function's [pool](crate::record::Function::pool). The values must be
/// newtypes of a `u32`.
pub fn indices<V: Ir + Value>(values: &[V]) -> &[u32] {
    const {
        let is_integer = matches!(V::SHAPE.form, Form::Variants { tag_bytes: 0, variants: [only], .. }
            if matches!(only.members, [member] if matches!(member.shape.form, Form::Integer { .. }) && member.shape.size == 4));
        assert!(
            is_integer && size_of::<V>() == 4 && align_of::<V>() == 4,
            "a pool holds newtypes of `u32`"
        );
    }
    // SAFETY: each `V` is one aligned integer of four bytes.
    unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), values.len()) }
}

/// [`Ir::visit`] as a host has it.
pub(crate) fn visit<I: Ir>(inst: &I, pool: &[u32], mut visit: &mut dyn FnMut(Mention)) {
    inst.visit(Context::new(pool), &mut visit);
}
