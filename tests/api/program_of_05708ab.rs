//! A program that was written against the release 05708ab. Never change it to make it compile.

use std::mem::offset_of;

use matchjit::{
    BuildError, Builder, Engine, Error, Fault, Hooks, Inc, Kind, Rule, Selector, SymbolKind, Walk,
    builtin::{
        dag::{Graph, Machine, Payload},
        mir::{Function, Module, Names},
    },
    dag::{self, ValueType},
    gisel::{self, Inst, Ir, Layout, Llt, NewOperand, Operand, Part, Reg, Type},
    layout::{Field, Handles, Records},
};

const GISEL: &str = include_str!("released/X64GenGlobalISel.inc");
const DAG: &str = include_str!("released/X64GenDAGISel.inc");

fn number(inc: &Inc, name: &str) -> u32 {
    100 + inc.symbols().iter().position(|symbol| symbol.name == name).unwrap() as u32
}

/// Code that serves both formats.
fn finish<H: Hooks>(builder: Builder<'_, H>, engine: Engine) -> Result<Selector<H>, BuildError> {
    let mut numbers = 100..;
    builder.symbols(|_| numbers.next()).features(["bmi"]).engine(engine).skip_unbound().build()
}

fn select_all<H: Hooks>(selector: &Selector<H>, ir: &mut H::Ir) -> Result<usize, Error>
where
    H::Ir: Walk<<H as Hooks>::Item>,
{
    Ok(selector.select_all_or(ir, |_, _| false)?.len())
}

/// Instruction N defines register N, and has no operand but registers and immediates.
#[derive(Default)]
struct Own(Vec<(u32, Vec<Operand>)>);

impl Ir for Own {
    fn opcode(&self, inst: Inst) -> u32 {
        self.0[inst.index()].0
    }
    fn operand_count(&self, inst: Inst) -> u32 {
        self.0[inst.index()].1.len() as u32
    }
    fn operand(&self, inst: Inst, index: u16) -> Option<Operand> {
        self.0[inst.index()].1.get(usize::from(index)).copied()
    }
    fn reg_type(&self, _: Reg) -> Type {
        Llt::scalar(64).into()
    }
    fn def(&self, reg: Reg) -> Option<Inst> {
        Some(Inst::from_index(reg.0 as usize))
    }
    fn use_count(&self, _: Reg) -> u32 {
        1
    }
    fn holds_constant(&self, _: Inst, _: u16, _: i64, _: bool) -> bool {
        false
    }
    fn is_safe_to_fold(&self, _: Inst, _: Inst) -> bool {
        true
    }
    fn build(&mut self, _: Inst, opcode: u32) -> Inst {
        self.0.push((opcode, Vec::new()));
        Inst::from_index(self.0.len() - 1)
    }
    fn new_reg(&mut self, _: Type) -> Reg {
        Reg(self.0.len() as u32)
    }
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        self.0[inst.index()].0 = opcode;
    }
    fn add(&mut self, out: Inst, operand: NewOperand) {
        self.0[out.index()].1.push(match operand {
            NewOperand::Reg { reg, .. } => Operand::Reg(reg),
            NewOperand::Imm(value) | NewOperand::Constant { value, .. } => Operand::Imm(value),
            NewOperand::Intrinsic(number) => Operand::Intrinsic(number),
        });
    }
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        let operand = self.operand(from, index).ok_or_else(|| Fault::new("no such operand"))?;
        self.0[out.index()].1.push(operand);
        Ok(())
    }
    fn erase(&mut self, _: Inst) {}
}

#[test]
fn it_selects_over_its_own_ir() {
    let inc = Inc::parse(GISEL).unwrap();
    assert_eq!(inc.kind(), Kind::Gisel);
    let reg = |number| Operand::Reg(Reg(number));
    for engine in [Engine::Jit, Engine::Interp] {
        let builder = gisel::Selector::<Own>::builder(&inc)
            .imm_predicate("power_of_two", |value| value.count_ones() == 1)
            .imm_transform("log2", |value| value.ilog2().into())
            .complex_pattern("scaled", |_, _, _| None::<[Part; 2]>);
        let selector = finish(builder, engine).unwrap();
        assert_eq!(selector.unbound(), ["integer predicate imm32"]);
        let eight = Operand::Constant { signed: 8, unsigned: Some(8) };
        let mut ir = Own(vec![
            (0, vec![reg(0)]),
            (number(&inc, "G_CONSTANT"), vec![reg(1), eight]),
            (number(&inc, "G_MUL"), vec![reg(2), reg(0), reg(1)]),
        ]);
        let rule: Option<Rule> = selector.select(&mut ir, Inst::from_index(2)).unwrap();
        assert!(rule.is_some());
        assert_eq!(ir.0[3], (number(&inc, "SHL_RI"), vec![reg(2), reg(0), Operand::Imm(3)]));
    }
}

#[test]
fn it_selects_over_the_built_in_hosts() {
    let (inc, mut names) = (Inc::parse(GISEL).unwrap(), Names::default());
    let builder = gisel::Selector::builder(&inc).symbols(|symbol| names.bind(symbol));
    let layout = Layout { patterns_only_add: true, ..Function::LAYOUT };
    // SAFETY: this is the built-in layout, and no complex pattern is bound.
    let selector = unsafe { builder.layout(layout) }.skip_unbound().build().unwrap();
    let text = "name: f\nbody: |\n  bb.0:\n    %0:gprb(s64) = COPY $rax
    %1:gprb(s64) = G_SUB %0, %0\n    $rax = COPY %1\n";
    let mut module = Module::parse(text, names).unwrap();
    assert_eq!(select_all(&selector, &mut module.functions[0].body), Ok(0));
    assert!(module.to_string().contains("SUB_RR %0, %0"));

    let inc = Inc::parse(DAG).unwrap();
    assert!(inc.symbols().iter().any(|symbol| symbol.kind == SymbolKind::ValueType));
    let builder = dag::Selector::builder(&inc).builtin_layout().imm_predicate("imm32", |_| true);
    let (selector, i64) = (finish(builder, Engine::Jit).unwrap(), ValueType(number(&inc, "i64")));
    let link_types = [ValueType(1), ValueType(2)];
    let mut graph = Graph::new(Machine { pointer: i64, link_types, and: 0, or: 0 });
    let x = graph.add_leaf(Graph::LEAF, i64, Payload::Register(1));
    let five = graph.add_leaf(number(&inc, "Constant"), i64, Payload::Integer(5));
    let sum = graph.add(number(&inc, "ADD"), &[i64], &[x, five]);
    assert_eq!(select_all(&selector, &mut graph), Ok(0));
    assert_eq!(graph[sum].machine_opcode(), Some(number(&inc, "ADD_RI")));
}

#[test]
fn it_describes_its_memory() {
    struct View {
        _first: u64,
        items: Records<u32>,
    }
    let array = Records::<u32>::array(offset_of!(View, items));
    let Handles::Indices(array) = Handles::Indices(array) else { unreachable!() };
    let Field { bytes, shift, bits, .. } = array.len;
    assert_eq!((array.stride, bytes, shift, bits), (4, 8, 0, 64));
}
