//! A JIT compiler's own IR, with the 62 patterns of `a64.td` selected in several ways. [`x64`] is a second.
//!
//! Every selector starts from the same [`ir::Func`] and ends with the same [`ir::MIns`] records.

pub mod hand;
pub mod ir;
pub mod isle;
pub mod random;
#[forbid(unsafe_code)]
pub mod records;
pub mod traits;
#[forbid(unsafe_code)]
pub mod x64;

/// What `llvm-tblgen -gen-global-isel` makes of `a64.td`.
pub const GISEL_TABLE: &str = include_str!("../A64GenGlobalISel.inc");
/// What `llvm-tblgen -gen-dag-isel` makes of `a64.td`.
pub const DAG_TABLE: &str = include_str!("../A64GenDAGISel.inc");

#[test]
fn records_give_what_the_hand_written_selector_gives() {
    let inc = records::gisel();
    let (mut expected, mut code) = (ir::Out::default(), Vec::new());
    for engine in [matchjit::Engine::Jit, matchjit::Engine::Interp] {
        for fma in [false, true] {
            let selector = records::selector(&inc, engine, fma);
            for (seed, size) in (0..).zip([0, 1, 9, 200, 10_000].repeat(20)) {
                let function = random::function(size, seed);
                hand::select(&function, &mut expected, fma);
                records::select(&selector, &function, &mut code);
                assert!(code == expected.code, "{engine:?}, fma {fma}, seed {seed}");
            }
        }
    }
}
