//! The selectors that are compared.

use matchjit::{Engine, Inc};
use matchjit_yardstick::{
    GISEL_TABLE, hand,
    ir::{Func, Out},
    isle, records,
    traits::Traits,
};

/// Selects the function with an index.
pub type Select<'a> = Box<dyn FnMut(usize, &mut Out) + 'a>;

pub struct Contender {
    pub name: &'static str,
    pub new: fn(&[Func]) -> Select<'_>,
    /// Whether it breaks ties as a SelectionDAG table does.
    pub is_dag: bool,
}

impl Contender {
    const fn new(name: &'static str, new: fn(&[Func]) -> Select<'_>) -> Self {
        Self { name, new, is_dag: false }
    }
}

pub const CONTENDERS: [Contender; 7] = [
    Contender::new("hand-written", |all| Box::new(|at, out| hand::select(&all[at], out, true))),
    Contender::new("ISLE", |all| Box::new(|at, out| isle::select(&all[at], out, true))),
    Contender::new("matchjit, compiled", |all| on_records(all, Engine::Jit)),
    Contender::new("matchjit, interpreted", |all| on_records(all, Engine::Interp)),
    Contender::new("matchjit, precompiled", precompiled),
    Contender::new("traits, GlobalISel, compiled", |all| {
        through_traits(all, Traits::gisel(Engine::Jit, true))
    }),
    Contender {
        is_dag: true,
        ..Contender::new("traits, SelectionDAG, compiled", |all| {
            through_traits(all, Traits::dag(Engine::Jit, true))
        })
    },
];

fn on_records(functions: &[Func], engine: Engine) -> Select<'_> {
    let selector = records::selector(&Inc::parse(GISEL_TABLE).unwrap(), engine, true);
    Box::new(move |index, out| records::select(&selector, &functions[index], &mut out.code))
}

fn precompiled(functions: &[Func]) -> Select<'_> {
    let inc = Inc::parse(GISEL_TABLE).unwrap();
    let bytes = records::selector(&inc, Engine::Jit, true).serialize().unwrap();
    // SAFETY: the bytes were made just above.
    let selector = unsafe { records::builder(&inc, true).precompiled(&bytes) }.build().unwrap();
    Box::new(move |index, out| records::select(&selector, &functions[index], &mut out.code))
}

fn through_traits(functions: &[Func], mut selector: Traits) -> Select<'_> {
    let mut functions = functions.to_vec();
    Box::new(move |index, out| _ = selector.select(&mut functions[index], out))
}
