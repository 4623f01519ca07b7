//! Turns opcodes, types and conditions into the numbers of one table. The builder and the derive both end here.

use std::collections::BTreeSet;

use matchjit_engine::{
    gisel::Bank,
    record::{
        Boundary, Comparison, Condition, Decode, Effect, Field, GenericOperand, Lookup, MAX_KEY,
        Opcode, Source, Switch, Typing, ValueType,
    },
};
use rustc_hash::FxHashMap;

use super::{Generic, Llt, Operand, value_types};
use crate::{Inc, SymbolKind, describe};

/// What is wrong with a description.
pub type Refusal = String;

/// One argument of an opcode.
#[derive(Clone, Copy)]
pub enum Argument {
    /// A value, with its type if that need not be looked up.
    Value { source: Source, ty: Option<Typing> },
    /// An inline constant.
    Constant { field: Field, is_float: bool, ty: Typing },
}

/// One opcode, with the places that its [`Generic`] numbers.
pub struct Case {
    /// What messages call it.
    pub name: String,
    pub generic: Generic,
    pub ty: Typing,
    /// The type of its second result, if that is not `ty`.
    pub second: Option<Typing>,
    pub arguments: Vec<Argument>,
    /// The field with the start of further arguments in the pool.
    pub pool: Option<Field>,
    pub immediates: Vec<Field>,
    pub condition: Option<Lookup>,
    pub has_lists: bool,
    pub wraps: bool,
}

impl Case {
    /// An opcode that is selected by hand, and of which only the type is known.
    pub fn new(name: String, ty: Typing) -> Self {
        let (generic, arguments, immediates) =
            (Generic::by_hand(Effect::Any), Vec::new(), Vec::new());
        Self {
            name,
            generic,
            ty,
            second: None,
            arguments,
            pool: None,
            immediates,
            condition: None,
            has_lists: false,
            wraps: false,
        }
    }

    fn argument(&self, number: u8) -> Result<Argument, Refusal> {
        let pooled = |start| Source::Pool { start, index: number - self.arguments.len() as u8 };
        let own = self.arguments.get(usize::from(number)).copied();
        let pooled = || self.pool.map(|start| Argument::Value { source: pooled(start), ty: None });
        own.or_else(pooled)
            .ok_or_else(|| self.lacks(&format!("a field or a pool for argument {number}")))
    }

    fn immediate(&self, number: u8) -> Result<Field, Refusal> {
        let field = self.immediates.get(usize::from(number)).copied();
        field.ok_or_else(|| {
            self.lacks(&format!("a field for immediate {number}, from `immediates`"))
        })
    }

    fn lacks(&self, what: &str) -> Refusal {
        format!("{} needs {what}, which was not given", self.generic.name())
    }
}

pub struct Resolver<'a> {
    inc: &'a Inc,
    numbers: FxHashMap<(SymbolKind, &'a str), u32>,
    can_trap: bool,
    pub opcodes: Vec<Opcode>,
    /// For each of those, its own name and LLVM's.
    pub names: Vec<String>,
    /// The keys of the inner nodes, which opcodes with the same fields share.
    inner: FxHashMap<Opcode, u32>,
    pub types: Vec<Option<ValueType>>,
    /// The positions of those that are named as floats.
    pub float_types: BTreeSet<u32>,
    fixed_types: FxHashMap<&'static str, Typing>,
    /// The classes of each bank. Types are in one bank if they have the same classes.
    pub banks: Vec<BTreeSet<String>>,
    pub conditions: Vec<Option<Comparison>>,
    pub has_labels: bool,
}

impl<'a> Resolver<'a> {
    pub fn new(inc: &'a Inc, can_trap: bool) -> Self {
        let numbers = (0..)
            .zip(inc.symbols())
            .map(|(index, of)| ((of.kind, of.name.as_str()), index))
            .collect();
        let (opcodes, names, inner, types, fixed_types, banks, conditions) = Default::default();
        Self {
            inc,
            numbers,
            can_trap,
            opcodes,
            names,
            inner,
            types,
            float_types: BTreeSet::new(),
            fixed_types,
            banks,
            conditions,
            has_labels: false,
        }
    }

    /// The position of one of the table's symbols.
    pub fn number(&self, kind: SymbolKind, name: &str) -> Option<u32> {
        self.numbers.get(&(kind, name)).copied()
    }

    pub fn has_opcode(&self, name: &str) -> bool {
        self.number(SymbolKind::Opcode, name).is_some()
    }

    /// Appends a type, or a place without one, and returns its position.
    pub fn value_type(&mut self, ty: Option<(Llt, BTreeSet<String>)>) -> Result<u32, Refusal> {
        if self.types.len() >= MAX_KEY {
            return Err(format!("there are more than {MAX_KEY} types"));
        }
        let ty = ty.map(|(llt, classes)| {
            if llt.scalable || !(1..1 << 24).contains(&llt.bits) {
                return Err("a type has a fixed size, and elements of 1 to 16,777,215 bits");
            }
            let bank = self.banks.iter().position(|bank| *bank == classes).unwrap_or_else(|| {
                self.banks.push(classes);
                self.banks.len() - 1
            });
            Ok(ValueType { llt, bank: Bank(bank as u32) })
        });
        self.types.push(ty.transpose()?);
        Ok(self.types.len() as u32 - 1)
    }

    /// The same by TableGen's name for it. Without classes of its own, it has those of the `.td` file.
    pub fn named_type(&mut self, ty: Option<(&str, Option<&[&str]>)>) -> Result<u32, Refusal> {
        let Some((name, stated)) = ty else { return self.value_type(None) };
        let llt =
            value_types::shape(name).ok_or_else(|| format!("`{name}` is no type such as `i32`"))?;
        let known = &self.inc.definitions().type_classes;
        let is_class = |class: &&&str| {
            self.number(SymbolKind::Class, class).is_some()
                || known.values().flatten().any(|own| own == **class)
        };
        let classes = match stated {
            Some(stated)
                if let Some(unknown) =
                    stated.iter().find(|class| !known.is_empty() && !is_class(class)) =>
            {
                return Err(format!("no pattern has the class `{unknown}`"));
            }
            Some(stated) => stated.iter().map(|&class| class.to_owned()).collect(),
            None if known.is_empty() => {
                return Err(format!(
                    "`{name}` needs `classes(...)`, or a table from matchjit-build"
                ));
            }
            // No rule matches a type that no class holds, and the closure may know what to do with it.
            None => known.get(name).into_iter().flatten().cloned().collect(),
        };
        self.float_types.extend(name.starts_with('f').then_some(self.types.len() as u32));
        self.value_type(Some((llt, classes)))
    }

    /// A type that an opcode implies.
    pub fn fixed_type(
        &mut self,
        name: &'static str,
        classes: Option<&[&str]>,
    ) -> Result<Typing, Refusal> {
        if let Some(&known) = self.fixed_types.get(name) {
            return Ok(known);
        }
        let ty = Typing::Listed(Lookup::Fixed(self.named_type(Some((name, classes)))?));
        self.fixed_types.insert(name, ty);
        Ok(ty)
    }

    /// Appends a condition, or a place without one, and returns its position.
    pub fn condition(&mut self, name: Option<&str>) -> Result<u32, Refusal> {
        let comparison = name.map(|name| {
            let unknown =
                || format!("{name} is none of {}", Condition::ALL.map(Condition::name).join(", "));
            let condition = Condition::from_name(name).ok_or_else(unknown)?;
            let wildcard = if condition.is_float() { "FCMP_ANY" } else { "ICMP_ANY" };
            let [symbol, wildcard] =
                [name, wildcard].map(|name| self.number(SymbolKind::Condition, name));
            Ok::<_, Refusal>(Comparison { condition, symbol, wildcard })
        });
        self.conditions.push(comparison.transpose()?);
        Ok(self.conditions.len() as u32 - 1)
    }

    /// Adds an opcode, and returns how it is decoded. One with an offset is two, since 0 is no addition.
    pub fn opcode(&mut self, case: &Case) -> Result<Decode, Refusal> {
        let plain = Decode::Opcode(self.add(case, None)?);
        let Some(offset) = case.generic.offset else { return Ok(plain) };
        let field = case.immediate(offset)?;
        let default = Decode::Opcode(self.add(case, Some(field))?);
        Ok(Decode::Switch(
            Switch {
                field: Field { is_signed: false, ..field },
                cases: vec![Some(plain)],
                default,
            }
            .into(),
        ))
    }

    fn push(&mut self, opcode: Opcode, name: String) -> Result<u32, Refusal> {
        if self.opcodes.len() > MAX_KEY {
            return Err(format!("the IR has more than {} kinds of instruction", MAX_KEY + 1));
        }
        self.opcodes.push(opcode);
        self.names.push(name);
        Ok(self.opcodes.len() as u32 - 1)
    }

    /// The instructions that these operands read, themselves or through inner nodes.
    fn reads(&self, opcode: &Opcode) -> Vec<Source> {
        let each = opcode.sources().flat_map(|source| match source {
            Source::Inner(key) => self.opcodes[key as usize].arguments.clone(),
            _ => vec![source],
        });
        each.collect()
    }

    fn inner(
        &mut self,
        name: &str,
        ty: Typing,
        operands: &[GenericOperand],
    ) -> Result<GenericOperand, Refusal> {
        let constant =
            if let [GenericOperand::Constant(field)] = *operands { Some(field) } else { None };
        let mut opcode = Opcode {
            generic: self.number(SymbolKind::Opcode, name).unwrap_or(Opcode::NO_GENERIC),
            operands: [&[GenericOperand::Result], operands].concat(),
            effect: Effect::None,
            constant,
            wraps: constant.is_some(),
            boundary: Boundary::No,
            hides_arguments: false,
            ..Opcode::unknown(ty)
        };
        opcode.arguments = self.reads(&opcode);
        let key = match self.inner.get(&opcode) {
            Some(&key) => key,
            None => self.push(opcode.clone(), name.into())?,
        };
        self.inner.insert(opcode, key);
        Ok(GenericOperand::Argument { source: Source::Inner(key), assumed: None })
    }

    /// The operand for an argument. `implied` is the type that its opcode gives it.
    fn argument(
        &mut self,
        argument: Argument,
        implied: Option<Typing>,
        offset: Option<Field>,
    ) -> Result<GenericOperand, Refusal> {
        let (operand, ty) = match argument {
            Argument::Value { source, ty } => {
                let assumed = ty.or(implied).filter(|&ty| ty != Typing::Like(source));
                (
                    GenericOperand::Argument { source, assumed },
                    assumed.unwrap_or(Typing::Like(source)),
                )
            }
            Argument::Constant { field, is_float: true, ty } => {
                (self.inner("G_FCONSTANT", ty, &[GenericOperand::Float(field)])?, ty)
            }
            Argument::Constant { field, ty, .. } => {
                (self.inner("G_CONSTANT", ty, &[GenericOperand::Constant(field)])?, ty)
            }
        };
        let Some(field) = offset else { return Ok(operand) };
        let offset = self.inner("G_CONSTANT", ty, &[GenericOperand::Constant(field)])?;
        self.inner("G_ADD", ty, &[operand, offset])
    }

    fn operands(
        &mut self,
        case: &Case,
        all: &[Operand],
        offset: Option<Field>,
    ) -> Result<Vec<GenericOperand>, Refusal> {
        let (generic, mut arguments) = (&case.generic, 0..);
        let operand = |(position, &operand): (usize, &Operand)| {
            Ok(match operand {
                Operand::Result if position == 0 => GenericOperand::Result,
                Operand::Result if position == 1 && all[0] == Operand::Result => {
                    GenericOperand::Second(case.second.unwrap_or(case.ty))
                }
                Operand::Result => {
                    return Err(format!(
                        "only the first two operands of {} can be its results",
                        generic.name()
                    ));
                }
                Operand::Argument(number) => {
                    let implied = generic.like_result.contains(&position).then_some(case.ty);
                    let is_address = arguments.next() == generic.address;
                    self.argument(case.argument(number)?, implied, offset.filter(|_| is_address))?
                }
                Operand::Constant(number) => GenericOperand::Constant(case.immediate(number)?),
                Operand::Float(number) => GenericOperand::Float(case.immediate(number)?),
                Operand::Immediate(number) => GenericOperand::Immediate(case.immediate(number)?),
                Operand::Block(number) => GenericOperand::Block(case.immediate(number)?),
                Operand::Condition => {
                    GenericOperand::Condition(case.condition.ok_or_else(|| {
                        case.lacks("a field for its condition, from `conditions`")
                    })?)
                }
                Operand::Intrinsic(name) => GenericOperand::Intrinsic(
                    self.number(SymbolKind::Intrinsic, name).unwrap_or(u32::MAX),
                ),
            })
        };
        all.iter().enumerate().map(operand).collect()
    }

    fn add(&mut self, case: &Case, offset: Option<Field>) -> Result<u32, Refusal> {
        let (generic, mut name) = (&case.generic, case.generic.name());
        let mut listed = generic.operands.as_deref();
        if generic.is_label
            && listed.is_none()
            && self.has_opcode("G_LABEL")
            && !case.immediates.is_empty()
        {
            (name, listed) = ("G_LABEL", Some(&[Operand::Block(0)][..]));
        }
        let hides_arguments = generic.name.is_none() && listed.is_none();
        let listed =
            listed.or(hides_arguments.then_some(&[])).ok_or_else(|| self.uncommon(name))?;
        if let Some(count) = generic.wrong_count {
            return Err(format!("{name} does not have {count} arguments"));
        } else if matches!(name, "G_SEXTLOAD" | "G_ZEXTLOAD")
            && generic.access.is_none_or(|access| access.bits.is_none())
        {
            return Err(format!("{name} needs the number of `bits` that it loads"));
        } else if generic.offset.is_some() && generic.address.is_none() {
            return Err(format!("{name} has no address to add an offset to"));
        }
        let operands = self.operands(case, listed, offset)?;
        let number = self.number(SymbolKind::Opcode, name).unwrap_or(Opcode::NO_GENERIC);
        // TableGen picks one of several opcodes for an intrinsic, by its effects.
        let of_intrinsic = operands.iter().find_map(|operand| match operand {
            GenericOperand::Intrinsic(symbol) if name.starts_with("G_INTRINSIC") => {
                self.inc.definitions().intrinsics.get(symbol).copied()
            }
            _ => None,
        });
        let effect = generic.resolved_effect(self.can_trap, of_intrinsic == Some(number));
        let is_branch = effect == Effect::Any
            && operands.iter().any(|operand| matches!(operand, GenericOperand::Block(_)));
        let constant = match operands[..] {
            [_, GenericOperand::Constant(field)] if name == "G_CONSTANT" => Some(field),
            _ => None,
        };
        let mut opcode = Opcode {
            generic: of_intrinsic.unwrap_or(number),
            operands,
            ty: case.ty,
            effect,
            access: generic.access,
            constant,
            wraps: case.wraps && constant.is_some(),
            builds_vector: matches!(name, "G_SPLAT_VECTOR" | "G_BUILD_VECTOR"),
            boundary: if is_branch { Boundary::Yes } else { generic.boundary },
            treatment: generic.treatment,
            arguments: Vec::new(),
            passed: generic.passed.len(),
            has_lists: case.has_lists,
            hides_arguments,
        };
        opcode.arguments = self.reads(&opcode);
        for &number in &generic.passed {
            let Argument::Value { source, .. } = case.argument(number)? else {
                unreachable!("no constant is passed")
            };
            opcode.arguments.push(source);
        }
        self.has_labels |= generic.is_label;
        let llvm = generic.name.as_ref().map(|name| format!(", a {name}")).unwrap_or_default();
        self.push(opcode, format!("{}{llvm}", case.name))
    }

    fn uncommon(&self, name: &str) -> Refusal {
        let all = self.inc.symbols().iter().filter(|symbol| symbol.is_generic_opcode());
        let all = Vec::from_iter(all.map(|symbol| &symbol.name));
        format!(
            "{name} is not a common generic opcode; check its spelling, or give its `operands` (the table has {})",
            describe::list(&all)
        )
    }
}
