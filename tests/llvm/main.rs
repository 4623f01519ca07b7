//! The `matchjit` command on the installed LLVM, with the stock tools as the oracle.

mod cache;
mod cases;
mod clients;
mod command_line;
mod environment;
mod explain;
mod fixtures;
mod harness;
mod hosts;
mod in_llvm;
mod in_process;
mod loading;
mod mir_text;
mod opcodes;
mod oracle;
mod profile;
mod programs;
mod releases;
mod rv64;
mod select;
mod select_tables;
mod source_route;
mod tools;
