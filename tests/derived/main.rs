//! Selectors that `build.rs` has compiled for derived IRs, run on a simulated machine.

#![forbid(unsafe_code)]

mod allocation;
mod features;
mod ir;
mod mistakes;
mod shapes;
mod simulator;

macro_rules! targets {
    ($($name:ident)*) => {$(
        mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        }
    )*};
}
targets!(arrays operands operators payloads);
