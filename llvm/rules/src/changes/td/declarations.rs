//! Declares the installed LLVM's registers, classes, instructions and complex patterns in TableGen.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use anyhow::Result;
use matchjit_inspect::Dump;
use matchjit_tables::{Kind, Release, dag::ValueType};

use super::{
    layout::{Effects, Layout},
    uses::{Given, Uses},
    words,
};
use crate::changes::{
    complex::Complex,
    symbols::{Installed, Signature, Slot},
};

const START: &str = r#"
def InstalledInstructions : InstrInfo;
def Installed : Target { let InstructionSet = InstalledInstructions; }
class InstalledInstruction<dag results, dag inputs> : Instruction {
  let Namespace = "Installed";
  let OutOperandList = results;
  let InOperandList = inputs;
  let mayLoad = false;
  let mayStore = false;
  let hasSideEffects = false;
}
class InstalledGroup<dag parts> : Operand<i32>, unknown_class { let MIOperandInfo = parts; }
let Namespace = "Installed" in {
// It stands for the registers of a class that has too many to list.
def UnlistedRegister : Register<"">;
"#;

pub struct Declarations<'a> {
    installed: &'a Installed<'a>,
    layout: Layout,
    release: Release,
    kind: Kind,
    complex: &'a [Complex],
    registers: BTreeMap<u32, &'a str>,
    types: HashMap<u32, &'static str>,
    /// The words of the user's text.
    mentioned: HashSet<&'a str>,
    /// The names that it defines by itself.
    defined: HashSet<&'a str>,
    /// Its strings, if it makes names from them.
    pieces: Vec<&'a str>,
}

fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.as_ref().to_owned())).join(", ")
}

/// Whether TableGen has made up a record's name, so that none can be defined with it.
fn is_anonymous(name: &str) -> bool {
    name.starts_with("anonymous_")
}

impl<'a> Declarations<'a> {
    pub fn new(
        installed: &'a Installed<'a>,
        release: Release,
        kind: Kind,
        complex: &'a [Complex],
        text: &'a str,
    ) -> Self {
        let all = Vec::from_iter(words(text));
        let defined = all.array_windows().filter(|[first, _]| ["def", "defvar"].contains(first));
        let strings = text
            .split('"')
            .skip(1)
            .step_by(2)
            .filter(|own| !own.is_empty() && text.contains("!cast"));
        Self {
            installed,
            layout: Layout::parse(&installed.text),
            release,
            kind,
            complex,
            registers: installed.names("Register"),
            types: ValueType::names(release).collect(),
            defined: defined.map(|pair| pair[1]).collect(),
            mentioned: all.into_iter().collect(),
            pieces: strings.collect(),
        }
    }

    /// Whether the user's text may refer to a record. TableGen would take seconds over all instructions.
    fn is_wanted(&self, name: &str) -> bool {
        let is_pasted = || self.pieces.iter().any(|piece| name.starts_with(piece));
        (self.mentioned.contains(name) || is_pasted())
            && !self.defined.contains(name)
            && !is_anonymous(name)
    }

    pub fn text(&self, uses: &Uses) -> String {
        let mut text = START.to_owned() + &self.registers() + "}\n" + &self.classes();
        for (&opcode, effects) in &self.layout.instructions {
            if let Some((name, real)) =
                self.installed.instruction(opcode).filter(|own| self.is_wanted(own.0))
            {
                text += &self.instruction(name, real, effects, uses);
            }
        }
        let named = BTreeMap::from_iter(
            self.complex.iter().filter_map(|own| Some((own.record(), own.parts?))),
        );
        for (name, parts) in named.iter().filter(|own| self.is_wanted(own.0)) {
            text += &format!("def {name} : ComplexPattern<Any, {parts}, \"{name}\">;\n");
        }
        text
    }

    fn registers(&self) -> String {
        let mut indices = self.installed.names("SubRegister");
        indices.retain(|_, name| self.is_wanted(name));
        let mut text = String::from_iter(
            indices.values().map(|name| format!("def {name} : SubRegIndex<-1, -1>;\n")),
        );
        let parts = |register| {
            let all = self.layout.parts.get(&register).into_iter().flatten();
            // Only GlobalISel's TableGen works out classes from sub-registers.
            Vec::from_iter(
                all.filter(|[index, _]| self.kind == Kind::Gisel && indices.contains_key(index)),
            )
        };
        // A register comes after its parts, which have fewer of their own.
        let mut registers = Vec::from_iter(&self.registers);
        registers.sort_by_key(|own| self.layout.parts.get(own.0).map_or(usize::MAX, Vec::len));
        for (&number, name) in registers {
            let own = parts(number);
            text += &format!(
                "def {name} : Register<\"\"> {{ let SubRegIndices = [{}]; let SubRegs = [{}]; }}\n",
                list(own.iter().map(|[index, _]| indices[index])),
                list(own.iter().filter_map(|[_, part]| self.registers.get(part)))
            );
        }
        text
    }

    fn classes(&self) -> String {
        let (mut text, mut for_pointers) = (String::new(), None);
        let pointer = format!("i{}", self.layout.pointer_bits);
        for (&number, &(bits, is_allocatable)) in &self.layout.classes {
            let Some(class) = self.installed.class(number).filter(|own| !is_anonymous(&own.name))
            else {
                continue;
            };
            let names = class.types.iter().filter_map(|ty| self.types.get(ty));
            let mut types =
                Vec::from_iter(names.map(|&name| if name == "Untyped" { "untyped" } else { name }));
            types.extend(types.is_empty().then_some("untyped"));
            let mut members = Vec::from_iter(
                class.members.iter().filter_map(|own| self.registers.get(own).copied()),
            );
            members.extend(members.is_empty().then_some("UnlistedRegister"));
            for_pointers = for_pointers
                .or((is_allocatable && types.contains(&&*pointer)).then_some(&class.name));
            text += &format!(
                "def {} : RegisterClass<\"Installed\", [{}], 8, (add {})> {{ let Size = {bits}; let isAllocatable = {is_allocatable}; }}\n",
                class.name,
                list(types),
                list(members)
            );
        }
        let class = for_pointers.filter(|_| self.release >= Release::Llvm22);
        text + &class
            .map(|own| format!("defm : RemapAllTargetPseudoPointerOperands<{own}>;\n"))
            .unwrap_or_default()
    }

    fn instruction(&self, name: &str, real: &Signature, effects: &Effects, uses: &Uses) -> String {
        let (unused, mixed) = (Given::default(), format!("i{}imm", uses.mixed_bits));
        let given = uses.given.get(name).unwrap_or(&unused);
        let operand = |at: usize| {
            let class =
                effects.classes.get(at).and_then(|&own| self.installed.class(own.try_into().ok()?));
            let is_in = |set: &BTreeSet<usize>| {
                at.checked_sub(real.results).is_some_and(|at| set.contains(&at))
            };
            match (class, real.slots[at]) {
                (Some(class), Slot::Register(_)) => &*class.name,
                (Some(class), _) if !is_in(&given.numbers) => &*class.name,
                // TableGen would give a bare number the narrowest type that there is.
                _ if is_in(&given.numbers) && is_in(&given.others) => &mixed,
                _ if is_in(&given.numbers) && self.layout.pointer_bits < 64 => "i32imm",
                _ if is_in(&given.numbers) => "i64imm",
                _ => "unknown",
            }
        };
        let named = |at| format!("{}:$o{at}", operand(at));
        let (mut inputs, mut at) = (Vec::new(), real.results);
        while at < real.slots.len() {
            let width = given
                .groups
                .get(&(at - real.results))
                .filter(|&width| at + width <= real.slots.len());
            inputs.push(match width {
                Some(width) => {
                    format!("InstalledGroup<(ops {})>:$g{at}", list((at..at + width).map(named)))
                }
                None => named(at),
            });
            at += width.unwrap_or(&1);
        }
        inputs.extend(real.is_variadic.then(|| "variable_ops".into()));
        let registers =
            |numbers: &[u32]| list(numbers.iter().filter_map(|own| self.registers.get(own)));
        format!(
            "def {name} : InstalledInstruction<(outs {}), (ins {})> {{ let Defs = [{}]; let Uses = [{}];{} }}\n",
            list((0..real.results).map(named)),
            list(inputs),
            registers(&effects.defs),
            registers(&effects.uses),
            String::from_iter(effects.flags.iter().map(|flag| format!(" let {flag} = true;")))
        )
    }
}

/// Gives GlobalISel each complex pattern whose function the installed table has.
pub fn matchers(records: &Dump<'_>, complex: &[Complex]) -> Result<String> {
    let (mut text, known) = (String::new(), records.instances("GIComplexPatternEquiv")?);
    for (number, pattern) in records.instances("ComplexPattern")?.iter().enumerate() {
        let (name, function) =
            (&pattern["!name"], pattern["SelectFunc"].as_str().unwrap_or_default());
        let is_new = known.iter().all(|own| own["SelDAGEquivalent"]["def"] != *name);
        if let Some(own) = complex.iter().find(|own| is_new && own.is_named(function)) {
            text += &format!(
                "def installed_{number} : GIComplexOperandMatcher<s32, \"{}\">, GIComplexPatternEquiv<!cast<ComplexPattern>({name})>;\n",
                own.record()
            );
        }
    }
    Ok(text)
}
