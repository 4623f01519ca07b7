//! The built-in hosts: small IRs that tables can run on without LLVM.

pub mod dag;
pub mod mir;
