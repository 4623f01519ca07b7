//! The library, on tables that `llvm-tblgen` writes from our own `.td` files.

mod borrowing;
mod debugging;
mod immediates;
mod inc;
mod mistakes;
mod program_of_05708ab;
mod records;
mod releases;
mod selectors;
mod shipping;
mod soundness;

use matchjit::Inc;
use matchjit_corpus::table_gen;

fn wide(flags: &[&str]) -> Inc {
    Inc::parse(&table_gen("tests/tables/wide.td", flags)).unwrap()
}
