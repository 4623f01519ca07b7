//! A process that parses its table when it starts.

mod one_function;

fn main() {
    one_function::select(&matchjit::Inc::parse(matchjit_yardstick::GISEL_TABLE).unwrap());
}
