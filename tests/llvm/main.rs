//! The `matchjit` command on the installed LLVM, with the stock tools as the oracle.

mod cache;
mod cases;
mod command_line;
mod explain;
mod harness;
mod opcodes;
mod oracle;
mod profile;
mod programs;
mod select;
mod tools;
