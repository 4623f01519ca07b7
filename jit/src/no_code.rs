//! Takes the place of `code.rs` in a build without Cranelift, where nothing can be compiled.

use std::{fmt::Debug, ptr::NonNull};

use matchjit_engine::{Error, Fault};
use target_lexicon::Triple;

use crate::{Options, graph::Graph, plan::Plan, record::ending::Ending, split::Split};

pub enum Isa {}
pub enum Module {}
type Parts = Box<[NonNull<[u8]>]>;

pub fn failed(error: impl Debug) -> Error {
    Error::Compile(Fault::new(format!("{error:?}")))
}

fn no_compiler() -> Error {
    Error::Compile(Fault::new("matchjit was built without its feature `cranelift`"))
}

/// Always fails. It is inlined, so that the program leaves out what follows.
#[inline(always)]
pub fn require_compiler() -> Result<(), Error> {
    Err(no_compiler())
}

pub fn isa(_: Triple, _: Options) -> Result<Isa, Error> {
    Err(no_compiler())
}

pub fn compile_part(plan: &Plan, _: usize) -> Result<Vec<u8>, Error> {
    match plan.isa {}
}

pub fn compile_loop(
    _: &Graph,
    _: &Split,
    _: &[Ending],
    _: u32,
    _: Options,
) -> Result<Vec<Vec<u8>>, Error> {
    Err(no_compiler())
}

pub fn install<'a>(_: impl Iterator<Item = (String, &'a [u8])>) -> Result<(Module, Parts), Error> {
    Err(no_compiler())
}
