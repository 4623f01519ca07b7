//! Finds the operands and the types of one opcode among the fields of a derived instruction.

use matchjit_engine::record::{Decode, Effect, Lookup, MAX_KEY, Source, Treatment, Typing};

use super::{
    flatten::{Draft, Flattener},
    shape::{Form, Shape, Variant, Word},
    slot::{Role, Slot, has, holds, is_condition},
};
use crate::record::{
    Generic, Operand,
    resolver::{Argument, Case, Refusal},
    value_types::is_type,
};

fn is_argument(slot: &Slot) -> bool {
    matches!(slot.role(), Role::Value | Role::Constant | Role::Opaque | Role::Operand)
}

fn names_type(key: &str) -> bool {
    key == "ty" || is_type(key)
}

/// The slots of an opcode's arguments, as positions among all.
struct Arguments {
    /// Those that patterns see, in LLVM's order.
    seen: Vec<usize>,
    passed: Vec<usize>,
}

impl Draft {
    fn with_role(&self, role: Role) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(move |slot| slot.role() == role)
    }

    fn opcode(&self) -> Option<&'static str> {
        match self.word(|key| key.starts_with("G_") || key == "intrinsic")?.key {
            "intrinsic" => Some("G_INTRINSIC"),
            name => Some(name),
        }
    }

    /// The field that a word names, or the argument at a position.
    fn find(&self, name: &str) -> Result<usize, Refusal> {
        let mut positions = 0..self.slots.len();
        let found = match name.parse() {
            Ok(number) => positions.filter(|&at| is_argument(&self.slots[at])).nth(number),
            Err(_) => positions.find(|&at| self.slots[at].name == name),
        };
        found.ok_or_else(|| format!("it has no field or argument `{name}`"))
    }

    fn is_branch(&self) -> bool {
        let has_block = |slot: &Slot| {
            slot.role() == Role::Block
                || slot.role() == Role::List && (slot.has("block") || holds(slot.shape, "block"))
        };
        self.has("branch")
            || self.slots.iter().any(has_block) && !self.has("phi") && !self.has("parameter")
    }

    fn arguments(&self, name: &str) -> Result<Arguments, Refusal> {
        let all = Vec::from_iter((0..self.slots.len()).filter(|&at| is_argument(&self.slots[at])));
        let count = Generic::new(name).argument_count();
        let mut seen =
            Vec::from_iter(all.iter().copied().filter(|&at| !self.slots[at].has("passed")));
        if let Some(word) = self.word(|key| key == "arguments") {
            seen = word.values.iter().map(|name| self.find(name)).collect::<Result<_, _>>()?;
            if let Some(&other) = seen.iter().find(|at| !all.contains(at)) {
                return Err(format!(
                    "`{}` is in `arguments`, but is no value",
                    self.slots[other].name
                ));
            }
        } else if name == "G_STORE" {
            // Both may be integers of one width, so no check would notice a wrong guess.
            let is_address =
                |&at: &usize| self.slots[at].has("address") || self.slots[at].name == "address";
            let address = seen.iter().position(is_address).ok_or(
                "mark its address with `#[ir(address)]`, or give `arguments(value, address)`",
            )?;
            let address = seen.remove(address);
            seen.insert(seen.len().min(1), address);
        } else if count.is_none() && all.iter().any(|&at| self.slots[at].is_in_array) {
            return Err(format!(
                "say with `arguments(0, 1)` or the like which elements {name} reads"
            ));
        }
        if count
            .is_some_and(|count| seen.len() < count || seen.len() > count && self.has("arguments"))
        {
            return Err(format!(
                "{name} has {} arguments, but it gives {}",
                count.unwrap_or(0),
                seen.len()
            ));
        }
        seen.truncate(count.unwrap_or(usize::MAX));
        let others = all.into_iter().filter(|at| !seen.contains(at));
        let passed = Vec::from_iter(
            others.filter(|&at| !self.slots[at].is_in_array || self.slots[at].has("passed")),
        );
        let is_lost = |slot: &&Slot| !slot.has("passed") && !slot.is_shared && !self.is_branch();
        match passed.iter().map(|&at| &self.slots[at]).find(is_lost) {
            Some(slot) => Err(format!(
                "{name} has no operand for `{}`; if no pattern is to see it, mark it `#[ir(passed)]`",
                slot.name
            )),
            None => {
                let passed = passed
                    .into_iter()
                    .filter(|&at| !self.slots[at].is_shared || self.slots[at].has("passed"))
                    .collect();
                Ok(Arguments { seen, passed })
            }
        }
    }
}

impl Flattener<'_, '_> {
    /// The first operand whose variant matters to the opcode, and is not chosen yet.
    pub fn open_operand(&self, draft: &Draft) -> Result<Option<usize>, Refusal> {
        let mut wanted = match draft.opcode() {
            Some(name) => draft.arguments(name).map(|all| [all.seen, all.passed].concat())?,
            None if draft.has("second_result") => vec![draft.find("0")?],
            None => Vec::new(),
        };
        if wanted.iter().any(|&at| draft.slots[at].role() == Role::Opaque) {
            wanted.clear();
        }
        if let Some(Word { values: [name], .. }) = draft.word(names_type) {
            wanted.push(draft.find(name)?);
        }
        Ok(wanted.into_iter().find(|&at| draft.slots[at].role() == Role::Operand))
    }

    /// The lookup for a type field or a condition field. `add` gives the resolver its meanings, in order.
    fn lookup(
        &mut self,
        slot: &Slot,
        add: impl Fn(&mut Self, Option<&Variant>, &str) -> Result<u32, Refusal>,
    ) -> Result<Lookup, Refusal> {
        let listed = slot.words.iter().find(|word| word.key == "types").map(|word| word.values);
        if let (None, Form::Variants { tag_bytes: 0, variants: [only], .. }) =
            (listed, &slot.shape.form)
        {
            return add(self, Some(only), "").map(Lookup::Fixed);
        }
        let field = slot.unsigned();
        let count = listed.map_or(field.count.into(), <[_]>::len);
        if !(1..MAX_KEY).contains(&count) {
            return Err(format!(
                "the discriminants of `{}` are not all from 0 to {}",
                slot.shape.name,
                MAX_KEY - 2
            ));
        }
        let identity = listed.map_or(slot.shape.fingerprint, |names| names.as_ptr().addr() as u64);
        let mut first = self.firsts.iter().find(|known| known.0 == identity).map(|known| known.1);
        for key in (0..count).filter({
            let is_new = first.is_none();
            move |_| is_new
        }) {
            let variant =
                slot.variants().iter().find(|variant| field.truncate(variant.tag) == key as u64);
            let position = add(self, variant, listed.map_or("", |names| names[key]))?;
            self.firsts.extend(first.is_none().then_some((identity, position)));
            first = first.or(Some(position));
        }
        Ok(Lookup::Field { field, first: first.unwrap_or_default(), count: count as u32 })
    }

    fn type_field(&mut self, slot: &Slot) -> Result<Typing, Refusal> {
        let add = |this: &mut Self, variant: Option<&Variant>, listed: &str| {
            let words = variant.map_or(&[][..], |variant| variant.words);
            let name = words.iter().map(|word| word.key).chain([listed]).find(|key| is_type(key));
            if name.is_none() && !["", "void"].contains(&listed) {
                return Err(format!("`{listed}` is no type such as `i32`, nor `void`"));
            }
            this.resolver.named_type(name.map(|name| (name, classes_of(this.root, name))))
        };
        self.lookup(slot, add).map(Typing::Listed)
    }

    fn fixed_type(&mut self, name: &'static str) -> Result<Typing, Refusal> {
        let classes = classes_of(self.root, name);
        self.resolver.fixed_type(name, classes)
    }

    /// The type that a word gives.
    fn typing(&mut self, word: &Word, draft: &Draft) -> Result<Typing, Refusal> {
        let [name] = word.values else { return self.fixed_type(word.key) };
        if is_type(name) {
            return self.fixed_type(name);
        }
        let slot = &draft.slots[draft.find(name)?];
        match slot.role() {
            Role::Type => self.type_field(slot),
            Role::Value => Ok(Typing::Like(Source::Field(slot.unsigned()))),
            Role::Constant => {
                self.own_type(slot, draft)?.map_or_else(|| self.type_of_number(slot), Ok)
            }
            Role::Opaque => Ok(Typing::None),
            _ => Err(format!("`{name}` is neither a type nor an argument")),
        }
    }

    /// The type that an argument's own words give it.
    fn own_type(&mut self, slot: &Slot, draft: &Draft) -> Result<Option<Typing>, Refusal> {
        let word = slot.words.iter().rev().find(|word| names_type(word.key));
        if let Some(Word { values: [name], .. }) = word.filter(|_| slot.role() == Role::Constant)
            && draft.find(name).is_ok_and(|other| draft.slots[other].role() == Role::Constant)
        {
            // Two constants may each name the other.
            return Ok(None);
        }
        word.map(|word| self.typing(word, draft)).transpose()
    }

    /// The type of a constant about which nothing else is known.
    fn type_of_number(&mut self, slot: &Slot) -> Result<Typing, Refusal> {
        let names = if matches!(slot.shape.form, Form::Float) {
            ["f8", "f16", "f32", "f64"]
        } else {
            ["i8", "i16", "i32", "i64"]
        };
        self.fixed_type(names[slot.shape.size.max(1).ilog2() as usize])
    }

    fn condition(&mut self, draft: &Draft) -> Result<Option<Lookup>, Refusal> {
        let add = |this: &mut Self, name: Option<&str>| this.resolver.condition(name);
        if let Some(word) = draft.word(is_condition) {
            return add(self, Some(word.key)).map(|position| Some(Lookup::Fixed(position)));
        }
        let name = |variant: &Variant| variant.words.first().map(|word| word.key);
        let lookup = |slot| self.lookup(slot, |this, variant, _| add(this, variant.and_then(name)));
        draft.with_role(Role::Condition).next().map(lookup).transpose()
    }

    /// Gives the resolver an opcode whose variants are all chosen, and returns how it is decoded.
    pub fn case(&mut self, draft: &Draft) -> Result<Decode, Refusal> {
        if let Some(slot) = draft.slots.iter().find(|slot| slot.has("uses")) {
            if !slot.is_shared || slot.role() != Role::Number {
                return Err("`uses` must be an integer that every instruction has".into());
            }
            self.uses = Some(slot.unsigned());
        }
        let named = draft
            .opcode()
            .map(|name| Ok::<_, Refusal>((name, draft.arguments(name)?)))
            .transpose()?;
        let is_seen = |all: &Arguments| {
            all.seen.iter().chain(&all.passed).all(|&at| draft.slots[at].role() != Role::Opaque)
        };
        let stated = draft.word(names_type).map(|word| self.typing(word, draft)).transpose()?;
        // A type field that a word names has that meaning alone, unless the result would have no type otherwise.
        let words = draft.words.iter().chain(draft.slots.iter().flat_map(|slot| &slot.words));
        let claimed =
            Vec::from_iter(words.filter(|word| word.key == "ty").flat_map(|word| word.values));
        let is_only = stated.is_none() && draft.with_role(Role::Type).count() == 1;
        let free = Vec::from_iter(
            draft.with_role(Role::Type).filter(|slot| is_only || !claimed.contains(&&slot.name)),
        );
        let field = match free[..] {
            [_, _, ..] if stated.is_none() => {
                return Err(
                    "it has several types; say which is the result's, with `ty = field`".into()
                );
            }
            [slot] => Some((self.type_field(slot)?, slot.is_shared)),
            _ => None,
        };
        let mut case =
            Case::new(draft.name(), stated.or(field.map(|field| field.0)).unwrap_or(Typing::None));
        case.has_lists = draft.with_role(Role::List).any(has_values);
        match named.filter(|named| is_seen(&named.1)) {
            Some((name, arguments)) => {
                // In a comparison or a store, a variant's own type field is that of the arguments.
                let is_for_arguments =
                    name == "G_STORE" || matches!(name, "G_ICMP" | "G_FCMP") && stated.is_some();
                let of_arguments = field
                    .filter(|field| !field.1)
                    .map(|field| field.0)
                    .filter(|_| is_for_arguments);
                // A type that nothing reads may be the width of an access, or that of an extension's source.
                let unread = free.iter().find(|slot| !slot.is_shared);
                if let Some(slot) = unread.filter(|_| stated.is_some() && of_arguments.is_none()) {
                    let field = slot.name;
                    return Err(format!(
                        "{name} has no use for the type `{field}`; give it to an argument with `#[ir(ty = {field})]`, or mark it `#[ir(skip)]`"
                    ));
                }
                let of_arguments = of_arguments.or(stated.filter(|_| name == "G_STORE"));
                self.by_rules(draft, name, &arguments, of_arguments, &mut case)?;
            }
            None => self.by_hand(draft, &mut case)?,
        }
        let effects = [
            ("pure", Effect::None),
            ("reads", Effect::Reads),
            ("traps", Effect::Traps),
            ("side_effects", Effect::Any),
        ];
        let word = draft.word(|key| effects.iter().any(|effect| effect.0 == key));
        if let Some(&(_, effect)) =
            effects.iter().find(|effect| word.is_some_and(|word| word.key == effect.0))
        {
            case.generic = case.generic.effect(effect);
        }
        if draft.is_branch() && case.generic.treatment == Treatment::Select && !draft.has("pure") {
            case.generic = case.generic.ends_block();
        }
        self.resolver.opcode(&case)
    }

    fn by_hand(&mut self, draft: &Draft, case: &mut Case) -> Result<(), Refusal> {
        let word = draft
            .word(|key| ["label", "parameter", "no_code", "phi", "second_result"].contains(&key));
        case.generic = match word.map_or("", |word| word.key) {
            "label" => {
                case.immediates.extend(draft.with_role(Role::Block).map(Slot::unsigned));
                // A label lists its block's parameters, if anything, and those come after it.
                case.has_lists = false;
                Generic::label()
            }
            "parameter" | "no_code" => Generic::no_code(),
            "phi" => {
                case.has_lists = false;
                Generic { treatment: Treatment::Phi, ..Generic::by_hand(Effect::None) }
            }
            "second_result" => {
                let slot = &draft.slots[draft.find("0")?];
                case.arguments
                    .push(Argument::Value { source: Source::Field(slot.unsigned()), ty: None });
                if slot.role() == Role::Value {
                    Generic::second_result()
                } else {
                    Generic::by_hand(Effect::Any)
                }
            }
            _ => Generic::by_hand(Effect::Any),
        };
        if draft.has("void") {
            case.ty = Typing::None;
        } else if let (Typing::None, Some(name)) = (case.ty, draft.opcode()) {
            // An operand that no pattern can see leaves the opcode's type as it would be.
            let (generic, all) = (Generic::new(name), draft.arguments(name)?);
            let mut like = all
                .seen
                .iter()
                .enumerate()
                .filter(|(number, _)| generic.is_like_result(*number))
                .map(|(_, &at)| &draft.slots[at]);
            case.ty = like
                .find(|slot| slot.role() == Role::Value)
                .map_or(Typing::None, |slot| Typing::Like(Source::Field(slot.unsigned())));
        }
        Ok(())
    }

    fn by_rules(
        &mut self,
        draft: &Draft,
        name: &str,
        all: &Arguments,
        of_arguments: Option<Typing>,
        case: &mut Case,
    ) -> Result<(), Refusal> {
        let mut generic = Generic::new(name);
        let seen = Vec::from_iter(all.seen.iter().map(|&at| &draft.slots[at]));
        let is_comparison = matches!(name, "G_ICMP" | "G_FCMP");
        let mut types = Vec::new();
        for (number, slot) in seen.iter().enumerate() {
            types.push(
                self.own_type(slot, draft)?
                    .or(of_arguments.filter(|_| is_comparison || number == 0)),
            );
        }
        let like = |number: usize| match seen[number].role() {
            Role::Value => {
                types[number].or(Some(Typing::Like(Source::Field(seen[number].unsigned()))))
            }
            _ => types[number],
        };
        if generic.has_result() == Some(false) || draft.has("void") {
            case.ty = Typing::None;
        } else if case.ty == Typing::None && generic.has_result() == Some(true) {
            let mut alike = (0..seen.len()).filter(|&number| generic.is_like_result(number));
            case.ty = match (alike.clone().find_map(like), alike.next()) {
                (Some(ty), _) => ty,
                (None, Some(constant)) => self.type_of_number(seen[constant])?,
                (None, None) => {
                    return Err(format!("{name} needs a type: a word such as `i32`, or a field"));
                }
            };
        }
        for (number, slot) in seen.iter().enumerate() {
            if slot.role() == Role::Value {
                case.arguments.push(Argument::Value {
                    source: Source::Field(slot.unsigned()),
                    ty: types[number],
                });
                continue;
            }
            let is_amount = matches!(name, "G_SHL" | "G_LSHR" | "G_ASHR" | "G_ROTL" | "G_ROTR");
            let implied = match () {
                _ if generic.is_like_result(number) || is_amount => Some(case.ty),
                _ if is_comparison => like(1 - number),
                _ => None,
            };
            // The bits of a float mean nothing at another width.
            let is_float = matches!(slot.shape.form, Form::Float);
            let ty = types[number].or(implied).filter(|_| !is_float);
            if ty.is_none() && !is_float && (name, number) == ("G_STORE", 0) && !draft.has("bits") {
                return Err("the constant that it stores needs a type, which says how many bytes are written".into());
            }
            let ty = ty.map_or_else(|| self.type_of_number(slot), Ok)?;
            case.arguments.push(Argument::Constant { field: slot.field(), is_float, ty });
        }
        for slot in
            all.passed.iter().map(|&at| &draft.slots[at]).filter(|slot| slot.role() == Role::Value)
        {
            generic.passed.push(case.arguments.len() as u8);
            case.arguments
                .push(Argument::Value { source: Source::Field(slot.unsigned()), ty: None });
        }
        case.condition = self.condition(draft)?;
        case.second = match draft.word(|key| key == "second").or_else(|| second_type(self.root)) {
            Some(word) if generic.has_second() || word.key == "second" => {
                Some(self.typing(word, draft)?)
            }
            _ => None,
        };
        if generic.operands.is_none() {
            generic = generic.operands(unusual_operands(
                draft,
                name,
                seen.len(),
                case,
                self.resolver.has_opcode(name),
            )?);
        }
        case.generic = immediates(draft, generic, &seen, case)?;
        self.check_floats(draft, name, case)
    }

    /// Refuses a float where its bits would be taken for those of another type, and a condition of the wrong kind.
    fn check_floats(&self, draft: &Draft, name: &str, case: &Case) -> Result<(), Refusal> {
        let condition = draft.word(is_condition).map(|word| word.key);
        if let Some(own) = condition
            .filter(|own| matches!(name, "G_ICMP" | "G_FCMP") && !own.starts_with(&name[2..]))
        {
            return Err(format!("{own} is no condition of {name}"));
        }
        let is_float = |slot: &&Slot| is_immediate(slot) && matches!(slot.shape.form, Form::Float);
        let Some(slot) = draft.slots.iter().find(is_float).filter(|_| name == "G_FCONSTANT") else {
            return Ok(());
        };
        let positions = match case.ty {
            Typing::Listed(Lookup::Fixed(position)) => position..position + 1,
            Typing::Listed(Lookup::Field { first, count, .. }) => first..first + count,
            _ => 0..0,
        };
        let bits = 8 * slot.shape.size as u32;
        let is_other = |position: &u32| {
            self.resolver.float_types.contains(position)
                && self.resolver.types[*position as usize].is_some_and(|ty| ty.llt.bits != bits)
        };
        if positions.into_iter().any(|position| is_other(&position)) {
            return Err(format!(
                "`{}` is an f{bits}, and the constant's type can have another width; hold its bits in an integer, or have a variant for each width",
                slot.name
            ));
        }
        Ok(())
    }
}

/// Whether a list is one of values.
fn has_values(slot: &Slot) -> bool {
    slot.has("value") || holds(slot.shape, "value")
}

fn is_immediate(slot: &Slot) -> bool {
    slot.role() == Role::Number && !slot.has("offset") && !slot.has("uses")
}

/// The operands of an opcode whose name does not tell them: its results, and then its fields.
fn unusual_operands(
    draft: &Draft,
    name: &str,
    arguments: usize,
    case: &Case,
    is_in_table: bool,
) -> Result<Vec<Operand>, Refusal> {
    let intrinsic = draft
        .word(|key| key == "intrinsic")
        .map(|word| Operand::Intrinsic(word.values[0].trim_matches('"')));
    if !is_in_table && intrinsic.is_none() {
        return Err(format!(
            "{name} is not a common generic opcode, and no pattern has it; check its spelling"
        ));
    }
    let results = [case.ty != Typing::None, case.second.is_some()].into_iter().filter(|&has| has);
    let mut operands = Vec::from_iter(results.map(|_| Operand::Result).chain(intrinsic));
    let (mut arguments, mut numbers) = (0..arguments as u8, 0..);
    for slot in &draft.slots {
        operands.extend(match slot.role() {
            _ if is_argument(slot) && !slot.has("passed") => {
                arguments.next().map(Operand::Argument)
            }
            Role::Block if !slot.is_shared => numbers.next().map(Operand::Block),
            Role::Number if is_immediate(slot) && !slot.is_shared => {
                numbers.next().map(Operand::Immediate)
            }
            Role::Condition if !slot.is_shared => Some(Operand::Condition),
            _ => None,
        });
    }
    Ok(operands)
}

/// Gives `case` a field for each operand that is no argument, and fails if a number is left over.
fn immediates(
    draft: &Draft,
    mut generic: Generic,
    seen: &[&Slot],
    case: &mut Case,
) -> Result<Generic, Refusal> {
    let name = generic.name().to_owned();
    let mut numbers = draft.slots.iter().filter(|slot| is_immediate(slot));
    let mut blocks = draft.with_role(Role::Block);
    for &operand in generic.operands.iter().flatten() {
        let (slot, wanted) = match operand {
            // An IR whose opcodes share their fields may have one integer for all.
            Operand::Block(_) => {
                (blocks.next().or_else(|| numbers.next().filter(|slot| slot.is_shared)), "a block")
            }
            Operand::Constant(_) | Operand::Float(_) | Operand::Immediate(_) => {
                (numbers.next(), "a number")
            }
            Operand::Condition if case.condition.is_none() => {
                return Err(format!(
                    "{name} needs a condition: a word such as `ICMP_EQ`, or a field"
                ));
            }
            _ => continue,
        };
        let field = slot.ok_or_else(|| format!("{name} needs a field with {wanted}"))?.field();
        case.wraps |= matches!(operand, Operand::Constant(_)) && !field.is_signed;
        case.immediates.push(field);
    }
    let compares = generic.operands.iter().flatten().any(|&own| own == Operand::Condition);
    let condition =
        draft.with_role(Role::Condition).find(|slot| !slot.is_shared).map(|slot| slot.name);
    if let Some(own) =
        condition.or(draft.word(is_condition).map(|word| word.key)).filter(|_| !compares)
    {
        return Err(format!(
            "{name} has no operand for the condition `{own}`; an instruction that compares and does more needs a `Generic` opcode of its own"
        ));
    }
    let is_lost = |slot: &&Slot| {
        has_values(slot) && !slot.has("passed") && !slot.is_shared && !draft.is_branch()
    };
    if let Some(Slot { name: field, .. }) = draft.with_role(Role::List).find(is_lost) {
        return Err(format!(
            "{name} has no operand for the values in `{field}`; if no pattern is to see them, mark it `#[ir(passed)]`"
        ));
    }
    let is_bare_list = |slot: &&Slot| slot.role() == Role::List && !has_values(slot);
    let mut unused = numbers.chain(blocks).chain(draft.slots.iter().filter(is_bare_list));
    if let Some(Slot { name: field, .. }) = unused.find(|slot| !slot.is_shared) {
        return Err(format!(
            "{name} has no operand for `{field}`; mark it `#[ir(offset)]` if it is added to the address, or `#[ir(skip)]` if no rule needs it"
        ));
    }
    let number = |key| draft.word(|own| own == key).and_then(|word| word.values[0].parse().ok());
    generic = number("bits").into_iter().fold(generic, Generic::bits);
    generic = number("align").into_iter().fold(generic, Generic::align);
    let marked = seen.iter().position(|slot| slot.has("address")).map(|number| number as u8);
    generic.address = generic.address.or(marked);
    for slot in draft
        .slots
        .iter()
        .filter(|slot| slot.has("offset") && (!slot.is_shared || generic.address.is_some()))
        .take(2)
        .cloned()
        .collect::<Vec<_>>()
    {
        if generic.offset.is_some() || slot.role() != Role::Number || generic.address.is_none() {
            return Err(format!(
                "`{}` cannot be an offset: that is one integer, beside the address of a load or a store",
                slot.name
            ));
        }
        generic = generic.offset(case.immediates.len() as u8);
        case.immediates.push(slot.field());
    }
    Ok(generic)
}

/// The first variant within a type for which `found` gives something.
fn search<T>(shape: &'static Shape, found: &impl Fn(&'static Variant) -> Option<T>) -> Option<T> {
    match shape.form {
        Form::Array(element, _) => search(element, found),
        Form::Variants { variants, .. } => variants.iter().find_map(|variant| {
            found(variant)
                .or_else(|| variant.members.iter().find_map(|member| search(member.shape, found)))
        }),
        _ => None,
    }
}

/// The classes that the IR states for a type, wherever it does.
fn classes_of(root: &'static Shape, name: &str) -> Option<&'static [&'static str]> {
    search(root, &|variant| {
        variant
            .words
            .iter()
            .find(|word| word.key == "classes" && has(variant.words, name))
            .map(|word| word.values)
    })
}

/// The type of the variant that stands for a second result.
fn second_type(root: &'static Shape) -> Option<&'static Word> {
    search(root, &|variant| {
        variant.words.iter().find(|word| is_type(word.key) && has(variant.words, "second_result"))
    })
}
