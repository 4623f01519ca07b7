//! Reads what the running LLVM has said for the sake of declarations alone.

use std::collections::BTreeMap;

/// The lines `Effects`, `Size` and `Parts` of `llvm/cpp-host/text.h`, and its `Pointer`.
#[derive(Default)]
pub struct Layout {
    pub pointer_bits: u32,
    pub instructions: BTreeMap<u32, Effects>,
    /// The bits of each class, and whether its registers can be allocated.
    pub classes: BTreeMap<u32, (u32, bool)>,
    /// The sub-registers of each register, each after its index.
    pub parts: BTreeMap<u32, Vec<[u32; 2]>>,
}

/// What TableGen must know of one of the target's own instructions, beside its operands' kinds.
pub struct Effects {
    /// The fields of `Instruction` that are true.
    pub flags: Vec<String>,
    pub defs: Vec<u32>,
    pub uses: Vec<u32>,
    /// The class of each operand in this hardware mode, or -1.
    pub classes: Vec<i32>,
}

fn numbers<T: std::str::FromStr>(list: &str) -> Vec<T> {
    list.split(' ').flat_map(str::parse).collect()
}

impl Layout {
    pub fn parse(names: &str) -> Self {
        let mut layout = Self::default();
        for line in names.lines() {
            let [space, number, text] = Vec::from_iter(line.splitn(3, '\t'))[..] else { continue };
            let Ok(number) = number.parse() else { continue };
            match (space, &Vec::from_iter(text.split(';'))[..]) {
                ("Pointer", _) => layout.pointer_bits = number,
                ("Parts", _) => {
                    _ = layout.parts.insert(number, numbers(text).as_chunks().0.to_vec())
                }
                ("Size", [bits, is_allocatable]) => {
                    layout
                        .classes
                        .insert(number, (bits.parse().unwrap_or_default(), *is_allocatable == "1"));
                }
                ("Effects", [flags, defs, uses, classes]) => {
                    let flags = flags.split_whitespace().map(Into::into).collect();
                    let (defs, uses, classes) = (numbers(defs), numbers(uses), numbers(classes));
                    layout.instructions.insert(number, Effects { flags, defs, uses, classes });
                }
                _ => {}
            }
        }
        layout
    }
}
