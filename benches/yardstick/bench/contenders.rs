//! The selectors that are compared, on each of the two IRs.

use matchjit::{Engine, Inc};
use matchjit_yardstick::{hand, ir, isle, random, records, traits::Traits, x64};

/// Selects the function with an index. Given `true`, it also checks the code against the hand-written selector's.
pub type Select<'a> = Box<dyn FnMut(usize, bool) + 'a>;
/// A selector's name, and what makes it for some functions.
pub type Contender<F> = (&'static str, fn(&[F]) -> Select<'_>);

/// An IR with its selectors. The first four are hand-written, ISLE, compiled and interpreted.
pub trait Yardstick: Sized + 'static {
    const TITLE: &str;
    const CONTENDERS: &[Contender<Self>];

    fn random(size: usize, seed: u64) -> Self;
    fn len(&self) -> usize;
}

impl Yardstick for ir::Func {
    const TITLE: &str = "records";
    const CONTENDERS: &[Contender<Self>] = &[
        ("hand-written", |all| on_records(all, false, |at, out| hand::select(&all[at], out, true))),
        ("ISLE", |all| on_records(all, false, |at, out| isle::select(&all[at], out, true))),
        ("matchjit, compiled", |all| with_engine(all, &records::gisel(), Engine::Jit)),
        ("matchjit, interpreted", |all| with_engine(all, &records::gisel(), Engine::Interp)),
        ("traits, GlobalISel, compiled", |all| {
            through_traits(all, false, Traits::gisel(Engine::Jit, true))
        }),
        ("traits, SelectionDAG, compiled", |all| {
            through_traits(all, true, Traits::dag(Engine::Jit, true))
        }),
    ];

    fn random(size: usize, seed: u64) -> Self {
        random::function(size, seed)
    }

    fn len(&self) -> usize {
        self.ins.len()
    }
}

/// `is_dag` says whether it breaks ties as a SelectionDAG table does.
fn on_records<'a>(
    all: &'a [ir::Func],
    is_dag: bool,
    mut select: impl FnMut(usize, &mut ir::Out) + 'a,
) -> Select<'a> {
    let mut out = ir::Out::default();
    Box::new(move |at, checks| {
        select(at, &mut out);
        if checks {
            let (by_hand, expected) = (
                if is_dag { hand::ordered::<true> } else { hand::ordered::<false> },
                &mut ir::Out::default(),
            );
            by_hand(&all[at], expected, true);
            assert!(out.code == expected.code);
        }
    })
}

fn with_engine<'a>(all: &'a [ir::Func], inc: &Inc, engine: Engine) -> Select<'a> {
    let selector = records::selector(inc, engine, true);
    on_records(all, false, move |at, out| records::select(&selector, &all[at], &mut out.code))
}

fn through_traits(all: &[ir::Func], is_dag: bool, mut selector: Traits) -> Select<'_> {
    let mut own = all.to_vec();
    on_records(all, is_dag, move |at, out| _ = selector.select(&mut own[at], out))
}

impl Yardstick for x64::ir::Func {
    const TITLE: &str = "an enum";
    const CONTENDERS: &[Contender<Self>] = &[
        ("hand-written", |all| on_enums(all, x64::hand::select)),
        ("ISLE", |all| on_enums(all, x64::isle::select)),
        ("matchjit, compiled", |all| {
            let selector = x64::target::selector();
            on_enums(all, move |f, out| x64::glue::select(&selector, f, &mut out.code))
        }),
        ("matchjit, interpreted", |all| {
            let selector =
                x64::target::builder(&x64::target::gisel()).engine(Engine::Interp).build().unwrap();
            on_enums(all, move |f, out| x64::glue::select(&selector, f, &mut out.code))
        }),
    ];

    fn random(size: usize, seed: u64) -> Self {
        x64::random::function(size, seed)
    }

    fn len(&self) -> usize {
        self.insts.len()
    }
}

fn on_enums<'a>(
    all: &'a [x64::ir::Func],
    select: impl Fn(&x64::ir::Func, &mut x64::out::Out) + 'a,
) -> Select<'a> {
    let mut out = x64::out::Out::default();
    Box::new(move |at, checks| {
        select(&all[at], &mut out);
        if checks {
            let expected = &mut x64::out::Out::default();
            x64::hand::select(&all[at], expected);
            assert!(out.code == expected.code);
        }
    })
}
