//! Reads and writes any operand of a generated instruction as a number.

use super::{Block, Condition, Named, Reg};

/// A field of a generated instruction.
pub trait Word {
    /// Its number.
    fn get(&self) -> i64;
    /// Gives it a number, which must be in its range.
    fn set(&mut self, word: i64);
}

macro_rules! words {
    ($($type:ty: $own:ident => $get:expr, $word:ident => $set:expr;)*) => {$(
        impl Word for $type {
            fn get(&self) -> i64 {
                let $own = *self;
                $get as i64
            }

            fn set(&mut self, $word: i64) {
                *self = $set;
            }
        }
    )*};
}

words! {
    i32: own => own, word => word as i32;
    i64: own => own, word => word;
    u32: own => own, word => word as u32;
    u64: own => own, word => word as u64;
    Reg: own => own.bits(), word => Reg::new(word as u32);
    Block: own => own.0, word => Block(word as u32);
    Condition: own => own, word => Condition::ALL[word as usize];
}

impl<T: Named> Word for T {
    fn get(&self) -> i64 {
        self.position() as i64
    }

    fn set(&mut self, word: i64) {
        *self = T::ALL[word as usize];
    }
}
