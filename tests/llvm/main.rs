//! The `matchjit` command on the installed LLVM, with the stock tools as the oracle.

mod cache;
mod cases;
mod command_line;
mod explain;
mod harness;
mod hosts;
mod opcodes;
mod oracle;
mod profile;
mod programs;
mod releases;
mod select;
mod source_route;
mod tools;
