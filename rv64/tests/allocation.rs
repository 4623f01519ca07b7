//! Once its code is compiled, a match on the built-in IR allocates nothing.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    fmt::Write,
};

use matchjit::{Engine, Inc, Walk, gisel::Selector};
use matchjit_mir::{BottomUp, Function, Module};
use matchjit_rv64 as rv64;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to `System` unchanged, and counting it allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the contract of `GlobalAlloc::alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: `alloc` got this memory from `System`, with this layout.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// Lines that the table alone selects, with folds, an address mode, a transform and a temporary.
/// They have the type that the table's `s64` is bound to.
const BY_TABLE: &str = "%N_small:gprb(p0) = G_CONSTANT i64 8
    %N_place:gprb(p0) = G_ADD %0, %N_small
    %N_loaded:gprb(p0) = G_ZEXTLOAD %N_place :: (load (s16))
    %N_large:gprb(p0) = G_CONSTANT i64 305419896
    %N_mixed:gprb(p0) = G_XOR %N_loaded, %N_large
    %N_less:gprb(p0) = G_ICMP intpred(ule), %N_mixed, %0
    G_STORE %N_less, %N_place :: (store (s8))";

/// Lines that need widening, or are selected by hand, or leave a copy to remove.
const BY_TARGET: &str = "%N_place:gprb(p0) = G_GLOBAL_VALUE @data
    %N_narrow:gprb(s16) = G_LOAD %N_place :: (load (s16))
    %N_wide:gprb(s64) = G_ZEXT %N_narrow
    %N_huge:gprb(s64) = G_CONSTANT i64 81985529216486895
    %N_sum:gprb(s64) = G_ADD %N_wide, %N_huge
    G_STORE %N_sum, %0 :: (store (s64))
    %N_float:fprb(s64) = G_FCONSTANT double 1.500000e+00
    G_STORE %N_float, %N_place :: (store (s64))";

/// A function that repeats some lines, each time with a number in place of `N_`.
fn prepare(
    lines: &str,
    count: usize,
    engine: Engine,
) -> (Module, rv64::Target, Selector<Function>) {
    let mut text = "name: f\nbody: |\n  bb.0:\n    %0:gprb(p0) = COPY $x10\n".to_owned();
    for number in 0..count {
        writeln!(text, "    {}", lines.replace("%N_", &format!("%r{number}_"))).unwrap();
    }
    let table = Inc::parse(rv64::GISEL_TABLE).unwrap();
    let mut module = rv64::read(&text, &table).unwrap();
    let target = rv64::Target::new(&mut module, &text, rv64::Options::default()).unwrap();
    let builder = Selector::builder(&table).symbols(|symbol| module.names.bind(symbol));
    let builder = rv64::bind(builder, &mut module.names).features(["f", "d", "zba", "zbb"]);
    (module, target, builder.builtin_layout().engine(engine).build().unwrap())
}

#[test]
fn a_warm_match_allocates_nothing() {
    for engine in [Engine::Jit, Engine::Interp] {
        let (mut module, _, selector) = prepare(BY_TABLE, 100, engine);
        let function = &mut module.functions[0].body;
        function.reserve(1000, 1000);
        let blocks = function.post_order();
        let (mut walk, mut counts) = (BottomUp::new(&blocks), Vec::new());
        while let Some(inst) = walk.next(function) {
            counts.push(allocations(|| {
                if !function.remove_if_unused(inst) && function.is_generic(inst) {
                    assert!(selector.select(function, inst).unwrap().is_some());
                }
                if function[inst].is_erased() {
                    function.release(inst);
                }
            }));
        }
        let (cold, warm) = counts.split_at(BY_TABLE.lines().count());
        assert!(cold.iter().any(|&count| count > 0), "the allocator does not count");
        assert!(warm.iter().all(|&count| count == 0), "{engine:?}: {counts:?}");
    }
}

#[test]
fn a_longer_function_needs_no_more_allocations() {
    let [short, long] = [10, 1000].map(|count| {
        let (module, target, selector) = prepare(BY_TARGET, count, Engine::Jit);
        let [_cold, warm] = [(); 2].map(|()| {
            let mut function = module.functions[0].body.clone();
            function.reserve(20 * count, 20 * count);
            allocations(|| {
                assert_eq!(target.select(&selector, &mut function, &module.names), Ok(Vec::new()));
            })
        });
        warm
    });
    assert_eq!(short, long);
}
