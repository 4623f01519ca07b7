//! A wrong description is refused, with its place and its name. `build.rs` reports the same errors.

use matchjit::{Ir, record::Selector};

use crate::{
    ir::operators::{Block, Cond, Ty, Value},
    operators::{MachineInst, gisel},
};

#[derive(Ir)]
#[repr(u8)]
#[allow(dead_code)]
enum Opnd {
    Value(Value),
    #[ir(constant)]
    Imm(i64),
}

/// Checks the error for an IR with this variant beside a harmless one.
macro_rules! refuses {
    ($cause:literal, $($variant:tt)*) => {{
        #[derive(Ir)]
        #[repr(u8)]
        #[allow(dead_code)]
        enum Inst { #[ir(parameter)] Param(Ty), $($variant)* }
        let built = Selector::<Inst, MachineInst>::builder(&gisel()).derived().generated().build();
        let error = built.err().expect($cause).to_string();
        assert!(error.contains(concat!("mistakes.rs:", line!(), ": `Wrong")) && error.contains($cause), "{error}");
    }};
}

#[test]
#[rustfmt::skip]
fn each_mistake_is_named_at_its_place() {
    refuses!("G_ADD has 2 arguments, but it gives 1", #[ir(G_ADD)] Wrong(Ty, Value));
    refuses!("G_ADD has no operand for `c`", #[ir(G_ADD)] Wrong { a: Value, b: Value, c: Value });
    refuses!("mark it `#[ir(offset)]`", #[ir(G_LOAD)] Wrong { ty: Ty, address: Value, offset: i32 });
    refuses!("mark its address", #[ir(G_STORE)] Wrong(Value, Value));
    refuses!("G_ADDD is not a common generic opcode", #[ir(G_ADDD)] Wrong(Ty, Value, Value));
    refuses!("G_ZEXT needs a type", #[ir(G_ZEXT)] Wrong(Value));
    refuses!("G_ICMP needs a condition", #[ir(G_ICMP, i32)] Wrong(Value, Value));
    refuses!("ICMP_LT is none of", #[ir(G_ICMP, ICMP_LT, i32)] Wrong(Value, Value));
    refuses!("needs the number of `bits`", #[ir(G_ZEXTLOAD, i64)] Wrong(Value));
    refuses!("cannot be an offset", #[ir(G_ADD)] Wrong(Value, Value, #[ir(offset)] i32));
    refuses!("it has several types", #[ir(G_ZEXT)] Wrong(Ty, Ty, Value));
    refuses!("no field or argument `c`", #[ir(G_SUB, arguments(c, a))] Wrong { a: Value, b: Value });
    refuses!("G_BRIF needs a field with a block", #[ir(G_BRIF)] Wrong(Value, Block));
    refuses!("no operand for the condition `cond`", #[ir(G_BRCOND)] Wrong { cond: Cond, a: Value, b: Value, to: Block });
    refuses!("no operand for the condition `ICMP_EQ`", #[ir(G_BRCOND, ICMP_EQ)] Wrong(Value, Block));
    refuses!("no use for the type `width`", #[ir(G_LOAD, i64)] Wrong { width: Ty, address: Value });
    refuses!("no use for the type `from`", #[ir(G_SEXT, ty = to)] Wrong { from: Ty, to: Ty, a: Value });
    refuses!("no operand for the values in `index`", #[ir(G_LOAD)] Wrong { ty: Ty, base: Value, index: Option<Value> });
    refuses!("FCMP_OLT is no condition of G_ICMP", #[ir(G_ICMP, FCMP_OLT, i32)] Wrong(Value, Value));
    refuses!("`0` is an f32, and the constant's type can have another width", #[ir(G_FCONSTANT, f64)] Wrong(f32));
    refuses!("the constant that it stores needs a type", #[ir(G_STORE)] Wrong { address: Value, value: Opnd });
}
