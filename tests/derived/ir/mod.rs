//! IRs in the shapes that JIT compilers give them.

pub mod arrays;
pub mod operands;
pub mod operators;
pub mod payloads;
