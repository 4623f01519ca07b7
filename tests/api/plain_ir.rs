//! An IR like the guide's, which several tests share, and the ways to make its tables.

use std::{
    fs,
    process::Command,
    sync::{LazyLock, Mutex},
};

use matchjit::{
    Engine, Inc,
    record::{self, Emitter, Function, Generic, Machine, SelectError, field},
};
use matchjit_corpus::{config, output_of, repository, tool};
use matchjit_tables::Release;
use tempfile::TempDir;

pub use self::Op::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Param,
    Label,
    Const,
    Add,
    Sub,
    Mul,
    Div,
    Load,
    /// Its address comes second.
    Store,
    Less,
    Select,
    Branch,
    /// It passes its first argument to the outside.
    Return,
    /// Each test gives these a meaning of its own.
    Other,
    Another,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ty {
    Void,
    I8,
    I32,
    I64,
    F64,
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    pub ty: Ty,
    pub args: [u32; 3],
    pub imm: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mach {
    pub name: &'static str,
    pub count: u8,
    pub operands: [i64; 41],
}

pub type Builder<'a> = record::Builder<'a, Inst, Mach>;
pub type Selector = record::Selector<Inst, Mach>;

impl Op {
    pub fn arity(self) -> usize {
        match self {
            Param | Label | Const => 0,
            Load | Branch | Return | Other | Another => 1,
            Add | Sub | Mul | Div | Store | Less => 2,
            Select => 3,
        }
    }
}

impl Inst {
    pub fn new(op: Op, ty: Ty, arguments: &[u32]) -> Self {
        let mut args = [0; 3];
        args[..arguments.len()].copy_from_slice(arguments);
        let ty = if matches!(op, Label | Store | Branch | Return) { Ty::Void } else { ty };
        Self { op, ty, args, imm: 0 }
    }

    pub fn with(self, imm: i64) -> Self {
        Self { imm, ..self }
    }

    pub fn of(self, ty: Ty) -> Self {
        Self { ty, ..self }
    }
}

impl Mach {
    pub fn new(name: &str, given: &[i64]) -> Self {
        static NAMES: LazyLock<Mutex<Vec<&'static str>>> = LazyLock::new(Mutex::default);
        let mut names = NAMES.lock().unwrap();
        let known = names.iter().position(|&known| known == name).unwrap_or_else(|| {
            names.push(name.to_owned().leak());
            names.len() - 1
        });
        let mut operands = [0; 41];
        operands[..given.len()].copy_from_slice(given);
        Self { name: names[known], count: given.len() as u8, operands }
    }
}

/// The fields and the machine instructions, but no opcode or type.
pub fn fields(table: &Inc) -> Builder<'_> {
    let machine =
        |name: &str| Machine::new(Mach::new(name, &[])).operands(field!(Mach.operands[_]));
    let builder =
        Selector::builder(table).arguments(field!(Inst.args[_])).immediates(field!(Inst.imm));
    builder.machines(|name| Some(machine(name).count(field!(Mach.count))))
}

/// Describes the arithmetic, the loads and the stores.
pub fn straight(table: &Inc) -> Builder<'_> {
    let arithmetic =
        [(Const, "G_CONSTANT"), (Add, "G_ADD"), (Sub, "G_SUB"), (Mul, "G_MUL"), (Div, "G_SDIV")];
    let others = [(Load, "G_LOAD"), (Store, "G_STORE"), (Less, "G_ICMP"), (Select, "G_SELECT")];
    fields(table)
        .opcodes(field!(Inst.op), arithmetic.into_iter().chain(others))
        .conditions(field!(Inst.op), [(Less, "ICMP_SLT")])
}

pub fn with<'a>(builder: Builder<'a>, op: Op, generic: impl Into<Generic>) -> Builder<'a> {
    builder.opcodes(field!(Inst.op), [(op, generic)])
}

pub fn by_hand(function: &Function<'_, Inst>, index: u32, emitter: &mut Emitter<'_, Mach>) -> bool {
    let Inst { op, args, imm, .. } = function.insts[index as usize];
    match op {
        Return => {
            let value = emitter.need(args[0]);
            emitter.push(Mach::new("RET", &[value.into()]));
        }
        Label => emitter.push(Mach::new("LABEL", &[imm])),
        _ => {}
    }
    matches!(op, Return | Label | Param)
}

pub fn use_counts(insts: &[Inst]) -> Vec<u32> {
    let mut counts = vec![0; insts.len()];
    for &value in insts.iter().flat_map(|inst| &inst.args[..inst.op.arity()]) {
        counts.get_mut(value as usize).into_iter().for_each(|count| *count += 1);
    }
    counts
}

pub fn text(code: &[Mach]) -> String {
    let line = |inst: &Mach| format!("{} {:?}", inst.name, &inst.operands[..inst.count.into()]);
    Vec::from_iter(code.iter().map(line)).join("; ")
}

/// One selector for each engine. They check only what a release build does.
pub struct Both(pub [Selector; 2]);

impl Both {
    pub fn new<'a>(builder: impl Fn() -> Builder<'a>) -> Self {
        Self::verifying(false, builder)
    }

    pub fn verifying<'a>(verifies: bool, builder: impl Fn() -> Builder<'a>) -> Self {
        let build = |engine| builder().verify(verifies).engine(engine).build();
        Self(
            [Engine::Jit, Engine::Interp]
                .map(|engine| build(engine).unwrap_or_else(|e| panic!("{e}"))),
        )
    }

    pub fn select_or(
        &self,
        function: &Function<'_, Inst>,
        by_hand: impl Fn(&Function<'_, Inst>, u32, &mut Emitter<'_, Mach>) -> bool,
    ) -> Result<Vec<Mach>, SelectError> {
        let [compiled, interpreted] = self.0.each_ref().map(|selector| {
            let mut code = Vec::new();
            selector
                .select_or(function, &mut code, |at, emitter| by_hand(function, at, emitter))
                .map(|_| code)
        });
        assert_eq!(compiled, interpreted, "{:?}", function.insts);
        compiled
    }

    pub fn counted(&self, insts: &[Inst], uses: &[u32]) -> Result<String, SelectError> {
        self.select_or(&Function::new(insts).uses(uses), by_hand).map(|code| text(&code))
    }

    /// With the right use counts.
    pub fn result(&self, insts: &[Inst]) -> Result<String, SelectError> {
        self.counted(insts, &use_counts(insts))
    }

    pub fn code(&self, insts: &[Inst]) -> String {
        self.result(insts).unwrap()
    }
}

pub fn refusal(builder: Builder<'_>) -> String {
    builder.build().err().expect("it is refused").to_string()
}

/// The text that `llvm-tblgen` makes of `source`, which may include the files in `tests/tables`.
pub fn generated(source: &str, flags: &[&str]) -> String {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("test.td"), source).unwrap();
    let mut tblgen = Command::new(tool(Release::LATEST, "llvm-tblgen"));
    tblgen
        .args(["-I", &config(Release::LATEST, "--includedir"), "-I"])
        .arg(repository().join("tests/tables"));
    String::from_utf8(output_of(tblgen.args(flags).arg(directory.path().join("test.td")))).unwrap()
}

/// The GlobalISel table as `llvm-tblgen` writes it.
pub fn bare(source: &str) -> Inc {
    Inc::parse(&generated(source, &["-gen-global-isel"])).unwrap()
}

/// The GlobalISel table as `matchjit-build` writes it.
pub fn built(source: &str) -> Result<Inc, String> {
    let directory = TempDir::new().unwrap();
    let [td, inc] = ["test.td", "test.inc"].map(|name| directory.path().join(name));
    fs::write(&td, source).unwrap();
    let target = matchjit_build::Target::new(td).include(repository().join("tests/tables"));
    target.gisel(&inc).update().map_err(|error| error.to_string())?;
    Ok(Inc::parse(&fs::read_to_string(inc).unwrap()).unwrap())
}
