//! The second yardstick: an enum IR with offsets, traps and block arguments, selected for a machine like
//! x86-64 with flags, ties and fixed registers.
//!
//! Each selector starts from the same [`ir::Func`], and ends with the same [`target::MachineInst`]s.

pub mod glue;
pub mod hand;
pub mod ir;
pub mod isle;
mod make;
pub mod operands;
pub mod out;
pub mod random;

/// What `matchjit-build` makes of `x64.td`.
pub mod target {
    include!(concat!(env!("OUT_DIR"), "/x64.rs"));
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use matchjit::Engine;

    use super::{target::*, *};

    #[test]
    fn all_selectors_agree_and_make_every_instruction() {
        let interpreter = builder(&gisel()).engine(Engine::Interp).build().unwrap();
        let (linked, mut seen) = (selector(), BTreeSet::from([Opcode::COPY]));
        let [expected, found] = &mut [(); 2].map(|()| out::Out::default());
        for (seed, size) in (0..).zip([1, 30, 200, 10_000].repeat(30)) {
            let function = random::function(size, seed);
            hand::select(&function, expected);
            let check = |name: &str, code: &[MachineInst]| {
                let pairs = code.iter().rev().zip(expected.code.iter().rev());
                assert_eq!(
                    pairs.into_iter().find(|pair| pair.0 != pair.1),
                    None,
                    "{name}, seed {seed}"
                );
                assert_eq!(code.len(), expected.code.len());
            };
            isle::select(&function, found);
            check("ISLE", &found.code);
            for selector in [&linked, &interpreter] {
                glue::select(selector, &function, &mut found.code);
                check("matchjit", &found.code);
            }
            seen.extend(expected.code.iter().map(MachineInst::opcode));
        }
        assert_eq!(
            Vec::from_iter(Opcode::ALL.iter().filter(|own| !seen.contains(own))),
            [&Opcode::COPY; 0]
        );
    }

    #[test]
    fn the_hand_written_table_of_operands_says_what_the_generated_one_does() {
        let out = &mut out::Out::default();
        hand::select(&random::function(100_000, 1), out);
        for inst in &out.code {
            let mut listed = Vec::new();
            let facts = operands::describe(inst, &mut listed);
            let own = inst.registers().filter(|own| own.class != Some(Class::CC)).map(|own| {
                operands::Operand {
                    reg: own.reg,
                    is_def: own.is_def,
                    is_float: matches!(own.class, Some(Class::F32 | Class::F64)),
                    fixed: own.fixed.map(Register::encoding),
                    is_tied: own.tied_to.is_some(),
                }
            });
            assert_eq!(listed, Vec::from_iter(own), "{inst}");
            let clobber =
                inst.implicit_defs().find(|&own| own != Register::FLAGS).map(Register::encoding);
            let sets_flags = inst.implicit_defs().any(|own| own == Register::FLAGS);
            assert_eq!(
                (facts.clobber, facts.sets_flags, facts.stores),
                (clobber, sets_flags, inst.may_store()),
                "{inst}"
            );
        }
    }
}
