//! The selector that Cranelift's ISLE compiler makes of `a64.isle`, and its extern terms.
//!
//! Every term is inlined into one loop, so ISLE makes no more calls than [`crate::hand`] does.

use crate::ir::{self, Func, Ins, M, Op, Out, Ty};

#[allow(warnings, clippy::all, reason = "ISLE writes it")]
mod generated {
    extern crate alloc;
    include!(concat!(env!("OUT_DIR"), "/a64.isle.rs"));
}

type Value = u32;
type Unit = ();

/// Selects `f` into `o`, as [`crate::hand::select`] does. `fma` says whether `FMADD` may be used.
#[inline(never)]
pub fn select(f: &Func, o: &mut Out, fma: bool) {
    o.reset(f);
    for (v, i) in f.ins.iter().enumerate().rev() {
        if o.wants(v, i) {
            generated::constructor_lower(&mut Lower { f, o, fma }, v as Value, *i);
        }
    }
    o.code.reverse();
}

struct Lower<'a> {
    f: &'a Func,
    o: &'a mut Out,
    fma: bool,
}

/// Defines an extractor for each of the predicates on constants.
macro_rules! predicates {
    ($($name:ident)*) => {$(
        #[inline(always)]
        fn $name(&mut self, k: i64) -> Option<i64> {
            ir::$name(k).then_some(k)
        }
    )*};
}

/// Defines a constructor for each shape of instruction, from its registers and its immediates.
macro_rules! emitters {
    ($($name:ident [$($r:ident)*] [$($i:ident)*])*) => {$(
        #[inline(always)]
        fn $name(&mut self, op: &M, $($r: Value,)* $($i: i64,)*) {
            self.o.emit(*op, [$($r),*], [$($i),*])
        }
    )*};
}

impl generated::Context for Lower<'_> {
    #[inline(always)]
    fn fields(&mut self, i: Ins) -> (Op, Ty, Value, Value, Value, i64, i64) {
        (i.op, i.ty, i.args[0], i.args[1], i.args[2], i.cc.into(), i.imm)
    }

    #[inline(always)]
    fn def(&mut self, v: Value) -> Ins {
        self.f.ins[v as usize]
    }

    #[inline(always)]
    fn one_use(&mut self, v: Value) -> Option<()> {
        (self.f.uses[v as usize] == 1).then_some(())
    }

    #[inline(always)]
    fn has_fma(&mut self) -> Option<()> {
        self.fma.then_some(())
    }

    predicates!(uimm12 neg_imm12 mask_imm shamt);

    #[inline(always)]
    fn negate(&mut self, k: i64) -> i64 {
        -k
    }

    #[inline(always)]
    fn addr(&mut self, v: Value) -> (Value, i64) {
        self.f.addr(v)
    }

    #[inline(always)]
    fn temp(&mut self) -> Value {
        self.o.temp()
    }

    emitters! {
        i [] [k]
        ri [a] [k]
        rii [a] [k l]
        rr [a b] []
        rri [a b] [k]
        rrr [a b c] []
        rrri [a b c] [k]
        rrrr [a b c d] []
        rrrri [a b c d] [k]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{hand, random};

    #[test]
    fn agrees_with_the_hand_written_selector() {
        let (mut expected, mut actual) = (Out::default(), Out::default());
        let mut seen = BTreeSet::new();
        for size in [0, 1, 9, 30, 200, 1000, 10_000] {
            for seed in 0..200 {
                let f = random::function(size, seed);
                for fma in [false, true] {
                    hand::select(&f, &mut expected, fma);
                    select(&f, &mut actual, fma);
                    assert_eq!(actual.code, expected.code, "size {size}, seed {seed}, fma {fma}");
                    seen.extend(actual.code.iter().map(|m| m.op));
                }
            }
        }
        assert_eq!(Vec::from_iter(seen), ir::MOPS, "the inputs reach every opcode");
    }
}
