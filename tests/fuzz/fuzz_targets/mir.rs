//! The `.mir` reader and printer.

#![no_main]

use matchjit_mir::{Module, Names};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mut module) = Module::parse(text, Names::default()) {
        module.functions.iter_mut().for_each(|function| function.body.finish_selection());
        assert!(module.to_string().contains("body:"));
    }
});
