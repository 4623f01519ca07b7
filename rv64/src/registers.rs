//! RISC-V's register banks and classes, as LLVM names them.

use matchjit::{
    Walk,
    gisel::{Bank, Inst, Type, reg_flags},
};
use matchjit_mir::{Function, Module, Names, Register, Space};

use crate::Unsupported;

/// For integers, for floating point and for vectors.
pub const BANKS: [&str; 3] = ["gprb", "fprb", "vrb"];
const INTEGER_CLASSES: &str = "gpr gprall gprc gprjalr gprjalrnonx7 gprnox0 gprnox0x2 gprnox2 \
    gprnox31 gprtc gprtcnonx7 gprx0 gprx1 gprx1x5 gprx5 gprx7 sp sr07";
const FLOAT_CLASSES: &str = "fpr16 fpr16c fpr32 fpr32c fpr64 fpr64c fpr128";
const SPECIAL_REGISTERS: &str = "noreg fflags frm ssp vl vlenb vtype vxrm vxsat sf_vcix_state";

/// The numbers of [`BANKS`].
pub fn banks(names: &mut Names) -> [Bank; 3] {
    BANKS.map(|name| Bank(names.number(Space::Bank, name)))
}

/// The position of a class's bank in [`BANKS`].
fn bank_of(class: &str) -> Option<usize> {
    // TableGen names the intersection of two classes `a_and_b`.
    let class = class.split("_and_").next()?;
    let listed =
        [INTEGER_CLASSES, FLOAT_CLASSES].map(|list| list.split(' ').any(|own| own == class));
    let is_vector = class.starts_with("vr") || class.starts_with("vm");
    listed.into_iter().chain([is_vector]).position(|is_member| is_member)
}

/// Whether a name is like `x10`, `f3_d` or `v8m2`.
fn is_physical(name: &str) -> bool {
    let numbered =
        name.strip_prefix(['x', 'f', 'v']).and_then(|rest| rest.split(['_', 'm']).next());
    numbered.and_then(|number| number.parse::<u8>().ok()).is_some_and(|number| number < 32)
        || SPECIAL_REGISTERS.split(' ').any(|own| own == name)
}

/// A file without LLVM IR has no triple, but its registers show which target it is for.
pub fn check(module: &Module) -> Result<(), Unsupported> {
    if let Some(name) = module.names.all(Space::Register).find(|name| !is_physical(name)) {
        return Err(Unsupported::Foreign(format!("register ${name}")));
    }
    // AArch64 also has `gpr` and `$x0`, but its `RET` opcodes identify it.
    let has_banks = module.names.all(Space::Bank).next().is_some();
    if let Some(name) =
        module.names.all(Space::Opcode).find(|name| name.starts_with("RET") && !has_banks)
    {
        return Err(Unsupported::Foreign(format!("instruction {name}")));
    }
    let registers = module.functions.iter().flat_map(|function| function.body.registers());
    let mut is_used = vec![false; module.names.all(Space::Class).count()];
    for class in registers.filter(|register| register.ty != Type::NONE).flat_map(|r| r.class) {
        is_used[class as usize] = true;
    }
    let mut classes = module.names.all(Space::Class).zip(is_used);
    match classes.find(|&(class, is_used)| is_used && bank_of(class).is_none()) {
        Some((class, _)) => Err(Unsupported::Foreign(format!("register bank or class {class}"))),
        None => Ok(()),
    }
}

/// The numbers of the banks and classes in one module.
pub struct Registers {
    pub integer_bank: Bank,
    float_bank: Bank,
    integer_class: u32,
    /// For 16, 32 and 64 bits.
    float_classes: [u32; 3],
}

impl Registers {
    /// Also tells each function of the module which bank each class is in.
    pub fn new(module: &mut Module) -> Self {
        let banks = banks(&mut module.names);
        let [integer_class, float_classes @ ..] =
            ["gpr", "fpr16", "fpr32", "fpr64"].map(|name| module.names.number(Space::Class, name));
        let classes = module.names.all(Space::Class);
        let class_banks = classes.map(|class| Some(banks[bank_of(class)?])).collect();
        module.describe_machine(|machine| machine.class_banks = class_banks);
        Self { integer_bank: banks[0], float_bank: banks[1], integer_class, float_classes }
    }

    /// Gives a class to each register that an instruction names, and clears all types, as LLVM does
    /// after selection. Returns false if a register that no class holds has kept its type.
    pub fn trade_types_for_classes(&self, function: &mut Function) -> bool {
        let mut is_complete = true;
        for register in function.registers_mut() {
            if !register.is_named() || self.assign_class(register) {
                register.ty = Type::NONE;
            } else {
                is_complete = false;
            }
        }
        is_complete
    }

    /// Gives a class to each register of a selected instruction. Returns the instructions that have
    /// a register which no class holds, such as the copy of a vector.
    pub fn assign_classes(&self, function: &mut Function) -> Vec<Inst> {
        let mut classless = Vec::new();
        for inst in function.bottom_up() {
            if function.is_generic(inst) {
                continue;
            }
            let mut is_complete = true;
            for index in 0..function[inst].operands().len() {
                // A debug value has the class of its definition, or has lost its register.
                let operand = function[inst].operands()[index];
                let reg = operand.as_reg().filter(|_| operand.flags & reg_flags::DEBUG == 0);
                if let Some(register) = reg.and_then(|reg| function.register_mut(reg)) {
                    is_complete &= self.assign_class(register);
                }
            }
            classless.extend((!is_complete).then_some(inst));
        }
        classless
    }

    /// Returns whether the register now has a class, or needs none.
    #[inline]
    fn assign_class(&self, register: &mut Register) -> bool {
        register.class = register.class.or_else(|| self.class_for(register));
        register.class.is_some() || register.ty == Type::NONE
    }

    #[inline]
    fn class_for(&self, register: &Register) -> Option<u32> {
        let bits = register.ty.to_llt().filter(|ty| ty.lanes == 0)?.bits;
        if register.bank() == Some(self.float_bank) {
            return Some(self.float_classes[[16, 32, 64].iter().position(|&own| own == bits)?]);
        }
        // A rule's temporary registers have no bank, and all hold integers.
        let is_integer = register.bank().is_none_or(|bank| bank == self.integer_bank);
        (is_integer && bits <= 64).then_some(self.integer_class)
    }
}
