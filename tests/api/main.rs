//! The library, on tables that `llvm-tblgen` writes from our own `.td` files.

mod borrowing;
mod immediates;
mod inc;
mod program_of_05708ab;
mod records;
mod releases;
mod selectors;
mod soundness;

use matchjit::Inc;
use matchjit_corpus::table_gen;

fn wide(flags: &[&str]) -> Inc {
    Inc::parse(&table_gen("tests/tables/wide.td", flags)).unwrap()
}
