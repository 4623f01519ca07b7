//! The opcodes that selection by hand reads and writes, and their numbers in one module.

// The variants are spelt as in a `.mir` file, which is where their names come from.
#![expect(non_camel_case_types, clippy::upper_case_acronyms)]

use matchjit_mir::{Names, Space};
use strum::{VariantArray, VariantNames};

/// A generic opcode that is selected by hand where no pattern fits.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
pub enum Generic {
    G_GLOBAL_VALUE,
    G_CONSTANT,
    G_FCONSTANT,
    G_CONSTANT_POOL,
    G_JUMP_TABLE,
    G_BLOCK_ADDR,
    G_BRJT,
    G_PREFETCH,
    G_INVOKE_REGION_START,
}

/// A machine opcode that is emitted by hand.
#[derive(Clone, Copy, PartialEq, Eq, VariantNames)]
pub enum Opcode {
    ADD,
    ADDI,
    ADDIW,
    FMV_D_X,
    FMV_W_X,
    LD,
    LUI,
    LW,
    PseudoBRIND,
    PseudoLGA,
    PseudoLLA,
    SLLI,
    SRLI,
}

/// The number of each variant of both kinds, in their order.
pub struct Opcodes {
    generic: Vec<u32>,
    machine: Vec<u32>,
}

impl Opcodes {
    pub fn new(names: &mut Names) -> Self {
        let [generic, machine] = [<Generic as VariantNames>::VARIANTS, Opcode::VARIANTS]
            .map(|all| all.iter().map(|name| names.number(Space::Opcode, name)).collect());
        Self { generic, machine }
    }

    /// The generic opcode that has this number.
    pub fn generic(&self, number: u32) -> Option<Generic> {
        let position = self.generic.iter().position(|&own| own == number)?;
        Some(<Generic as VariantArray>::VARIANTS[position])
    }
}

impl std::ops::Index<Opcode> for Opcodes {
    type Output = u32;

    fn index(&self, opcode: Opcode) -> &u32 {
        &self.machine[opcode as usize]
    }
}
