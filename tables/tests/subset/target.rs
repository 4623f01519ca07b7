//! Puts pieces of C++ through `llvm-tblgen`, in a target of our own.

use std::{
    fmt::Write as _,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use matchjit_tables::{Hook, expr::Expr, inc::Inc};

pub const DAG: &str = "-gen-dag-isel";
pub const GISEL: &str = "-gen-global-isel";

const BASE: &str = r#"
include "llvm/Target/Target.td"
def R0 : Register<"r0">;
def GPR : RegisterClass<"Toy", [i64], 64, (add R0)>;
def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;
def OP : Instruction {
  let Namespace = "Toy";
  let OutOperandList = (outs GPR:$out);
  let InOperandList = (ins GPR:$a, i64imm:$b);
}
"#;

/// The TableGen class that holds a piece of code.
#[derive(Clone, Copy)]
pub enum Class {
    ImmLeaf,
    /// A `PatLeaf` over this node.
    PatLeaf(&'static str),
    Transform,
}

/// An `.inc` file in which piece `n` of the code is called `code<n>`.
pub struct Target {
    pub text: String,
    pub inc: Inc,
}

impl Target {
    pub fn new(test: &str, format: &str, pieces: &[(Class, impl AsRef<str>)]) -> Self {
        let mut td = BASE.to_owned();
        for (n, (class, code)) in pieces.iter().enumerate() {
            let (leaf, named) = (format!("code{n}"), format!("code{n}:$b"));
            let (head, from, to) = match class {
                Class::ImmLeaf => ("ImmLeaf<i64".into(), &*named, "imm:$b".into()),
                Class::PatLeaf(node) => (format!("PatLeaf<({node})"), &*leaf, "0".into()),
                Class::Transform => ("SDNodeXForm<imm".into(), "imm:$b", format!("(code{n} $b)")),
            };
            writeln!(td, "def code{n} : {head}, [{{ {} }}]>;", code.as_ref()).unwrap();
            writeln!(td, "def : Pat<(sub (xor GPR:$a, {n}), {from}), (OP GPR:$a, {to})>;").unwrap();
        }
        let path = scratch(&format!("{test}{format}.td"));
        fs::write(&path, td).unwrap();
        let text = run(Command::new("llvm-tblgen-22").args([format, &include_flag()]).arg(path));
        Self::parse(text)
    }

    pub fn parse(text: String) -> Self {
        Self { inc: Inc::parse(&text).unwrap(), text }
    }

    pub fn hook(&self, piece: usize) -> Hook {
        let name = format!("code{piece}");
        self.inc.hooks().find(|hook| hook.1.contains(&name)).expect("the table calls it").0
    }

    pub fn expression(&self, piece: usize) -> Option<&Expr> {
        self.inc.expression(self.hook(piece))
    }
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("subset-{name}"))
}

pub fn include_flag() -> String {
    format!("-I{}", run(Command::new("llvm-config-22").arg("--includedir")).trim())
}

/// What a program prints. It must succeed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    String::from_utf8(output.stdout).unwrap()
}
