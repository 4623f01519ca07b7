//! Finds the installed LLVM's number for each name in an `.inc` file.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use matchjit_linker::Llvm;
use matchjit_tables::{
    Release,
    dag::ValueType,
    inc::{Inc, Symbol, SymbolKind},
};

/// Integer comparisons are numbered from here, and those of floating-point numbers from 0.
const FIRST_INTEGER_COMPARISON: u32 = 32;

/// The operands of a real instruction.
pub struct Signature {
    /// What each operand takes, results first.
    pub slots: Vec<Slot>,
    pub results: usize,
    pub implicit: usize,
    pub is_variadic: bool,
}

/// What one operand of a real instruction takes.
#[derive(Clone, Copy)]
pub enum Slot {
    /// A register, of the class with this number if that is known: `r` or `r7`.
    Register(Option<u32>),
    /// An immediate, a block or a symbol: `i`.
    Immediate,
    /// A register of this class, or an immediate: `e7`.
    Either(u32),
    /// LLVM does not say: `?`.
    Any,
}

impl Slot {
    fn parse(word: &str) -> Self {
        match word.split_at_checked(1) {
            Some(("r", class)) => Self::Register(class.parse().ok()),
            Some(("e", class)) => class.parse().map_or(Self::Any, Self::Either),
            Some(("i", _)) => Self::Immediate,
            _ => Self::Any,
        }
    }
}

/// A real register class.
#[derive(Default)]
pub struct Class {
    pub name: String,
    /// LLVM's numbers for the types that it holds.
    pub types: Vec<u32>,
    /// Its registers, or none if they are very many.
    pub members: Vec<u32>,
}

/// What the running LLVM has said about one table's target.
pub struct Installed<'a> {
    llvm: &'a Llvm,
    release: Release,
    /// All that it has said.
    pub text: String,
    /// By the kind of name, as `llvm/cpp-host/text.h` spells it, and the name.
    numbers: HashMap<(String, String), u32>,
    instructions: HashMap<u32, String>,
    intrinsics: HashMap<u32, String>,
    signatures: HashMap<u32, Signature>,
    classes: HashMap<u32, Class>,
    /// The enumerators of the namespace `ISD`, once they are needed.
    nodes: Option<HashMap<String, u32>>,
}

impl<'a> Installed<'a> {
    /// `text` is from `Linked::names`.
    pub fn new(llvm: &'a Llvm, release: Release, text: String) -> Self {
        let (numbers, instructions, intrinsics, signatures, classes) = Default::default();
        let mut installed = Self {
            llvm,
            release,
            text: String::new(),
            numbers,
            instructions,
            intrinsics,
            signatures,
            classes,
            nodes: None,
        };
        text.lines().for_each(|line| _ = installed.add(line));
        Self { text, ..installed }
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let [space, number, name] = Vec::from_iter(line.splitn(3, '\t'))[..] else { return None };
        let number = number.parse().ok()?;
        let name = match space {
            "Operands" => {
                let mut words = name.split(' ');
                let mut count = || words.next()?.parse::<usize>().ok();
                let (results, implicit, is_variadic) = (count()?, count()?, count()? != 0);
                let slots = words.map(Slot::parse).collect();
                self.signatures.insert(number, Signature { slots, results, implicit, is_variadic });
                return Some(());
            }
            "Effects" | "Size" | "Parts" | "Pointer" => return None,
            "Contents" => {
                let numbers = |list: &str| list.split(' ').flat_map(str::parse).collect();
                let ((types, members), class) =
                    (name.split_once(';')?, self.classes.get_mut(&number)?);
                (class.types, class.members) = (numbers(types), numbers(members));
                return Some(());
            }
            "Class" => {
                self.classes.insert(number, Class { name: name.into(), ..Class::default() });
                name.into()
            }
            "Intrinsic" => {
                self.intrinsics.insert(number, name.into());
                name.strip_prefix("llvm.")?.replace('.', "_")
            }
            "Condition" if number < FIRST_INTEGER_COMPARISON => {
                format!("FCMP_{}", name.to_ascii_uppercase())
            }
            "Condition" => format!("ICMP_{}", name.to_ascii_uppercase()),
            _ => name.into(),
        };
        self.instructions.extend((space == "Instruction").then(|| (number, name.clone())));
        self.numbers.insert((space.into(), name), number);
        Some(())
    }

    /// Reads the target's own nodes from the installed table, where `base` has their names. LLVM
    /// does not print every node by the name of its enumerator.
    pub fn learn_nodes(&mut self, base: &Inc, table: &[u8]) {
        for &(offset, symbol) in base.symbol_uses() {
            let symbol = &base.symbols()[symbol];
            let bytes = table.get(offset as usize..).and_then(<[u8]>::first_chunk);
            if let Some(&bytes) = bytes.filter(|_| symbol.is_dag_node() && symbol.scope != "ISD") {
                let name = format!("{}::{}", symbol.scope, symbol.name);
                self.numbers.insert(("Node".into(), name), u16::from_le_bytes(bytes).into());
            }
        }
    }

    /// The number of each of a file's symbols.
    pub fn numbers(&mut self, inc: &Inc) -> Result<Vec<Option<u32>>> {
        if self.nodes.is_none() && inc.symbols().iter().any(|symbol| symbol.scope == "ISD") {
            let header = self.llvm.preprocessed("llvm/CodeGen/ISDOpcodes.h")?;
            let all = ["enum NodeType", "enum CondCode"].map(|start| enumerators(&header, start));
            self.nodes = Some(all.into_iter().flatten().collect());
        }
        Ok(inc.symbols().iter().map(|symbol| self.number(symbol)).collect())
    }

    fn number(&self, symbol: &Symbol) -> Option<u32> {
        let Symbol { scope, name, .. } = symbol;
        let space = match symbol.kind {
            _ if scope == "ISD" => return self.nodes.as_ref()?.get(name).copied(),
            _ if symbol.is_dag_node() => return self.find("Node", &format!("{scope}::{name}")),
            SymbolKind::ValueType => {
                return Some(ValueType::names(self.release).find(|ty| ty.1 == name)?.0);
            }
            SymbolKind::Opcode => "Instruction",
            SymbolKind::Class => "Class",
            SymbolKind::Register => "Register",
            SymbolKind::SubRegister => "SubRegister",
            SymbolKind::Intrinsic => "Intrinsic",
            SymbolKind::Condition => "Condition",
            _ => return None,
        };
        self.find(space, name)
    }

    /// The number of a name, in a space of `llvm/cpp-host/text.h`.
    pub fn find(&self, space: &str, name: &str) -> Option<u32> {
        self.numbers.get(&(space.into(), name.into())).copied()
    }

    /// All names in such a space, by their numbers.
    pub fn names(&self, space: &str) -> BTreeMap<u32, &str> {
        let own = self.numbers.iter().filter(|entry| entry.0.0 == space);
        own.map(|((_, name), &number)| (number, &**name)).collect()
    }

    /// The number of a feature, by its name in `-mattr`.
    pub fn feature(&self, name: &str) -> Option<u32> {
        self.find("Feature", name)
    }

    pub fn intrinsic(&self, number: u32) -> Option<&str> {
        self.intrinsics.get(&number).map(String::as_str)
    }

    pub fn instruction(&self, opcode: u32) -> Option<(&str, &Signature)> {
        Some((self.instructions.get(&opcode)?, self.signatures.get(&opcode)?))
    }

    pub fn class(&self, number: u32) -> Option<&Class> {
        self.classes.get(&number)
    }

    /// Whether `class` cannot hold a type such as `i32`. LLVM has listed the types of one hardware
    /// mode, so a type that no class holds there may be right in another.
    pub fn refuses_type(&self, class: &Class, ty: &str) -> bool {
        let number = ValueType::names(self.release).find(|known| known.1 == ty);
        let holds = |class: &Class| number.is_some_and(|(number, _)| class.types.contains(&number));
        !holds(class) && self.classes.values().any(holds)
    }
}

/// The values of a C++ enumeration in preprocessed text. They end at one that is given by anything
/// but a number or an earlier name.
fn enumerators(text: &str, start: &str) -> HashMap<String, u32> {
    let body = text.split_once(start).and_then(|(_, rest)| rest.split(['{', '}']).nth(1));
    let (mut all, mut next) = (HashMap::new(), 0);
    for entry in body.unwrap_or_default().split(',') {
        let (name, value) = match entry.split_once('=') {
            Some((name, value)) => {
                (name, value.trim().parse().ok().or(all.get(value.trim()).copied()))
            }
            None => (entry, Some(next)),
        };
        let Some(value) = value else { break };
        all.insert(name.trim().to_owned(), value);
        next = value + 1;
    }
    all
}
