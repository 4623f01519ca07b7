//! Evaluates the C++ array that holds a table.
//!
//! A symbol takes up the bytes that LLVM's number would, so offsets are those in the comments.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Symbol, SymbolKind, numbers, origin::unsupported};
use crate::{Format, Release, Rule, TextError, dag::ValueType, reader::WORD_BYTES};

/// Casts and macros nest three deep in what TableGen writes.
const MAX_NESTED: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Array {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub symbols: Vec<Symbol>,
    /// The offset of each use of a symbol, and which it is.
    pub uses: Vec<(u32, usize)>,
    pub patterns: FxHashMap<Rule, String>,
    /// Where each of those is in the `.td` file.
    pub places: FxHashMap<Rule, String>,
    /// The offset of each SelectionDAG predicate check, and the name that its own pattern uses.
    pub predicates: FxHashMap<u32, String>,
    /// The offset of each GlobalISel op that renders a sub-operand or transforms a `timm`, and the
    /// name that its pattern gives that.
    #[serde(skip)]
    pub operand_names: FxHashMap<u32, String>,
}

/// Each op's offset in the table, and its position in the text.
pub type Places = Vec<(u32, u32)>;

/// Reads from the `=` before the array. Also returns the text after it.
pub fn read<'a, F: Format>(
    text: &'a str,
    rest: &'a str,
    release: Release,
    constants: &FxHashMap<String, u64>,
) -> Result<(Array, Places, &'a str), TextError> {
    let value_types = ValueType::names(release).chain([(release.row().pointer_type, "iPTR")]);
    let mut reader = Reader {
        text,
        rest,
        constants,
        opcodes: F::opcode_names(release).into_iter().zip(0..).collect(),
        value_types: value_types.map(|(number, name)| (name, number)).collect(),
        release,
        has_words: F::has_words(release),
        known: FxHashMap::default(),
        array: Array::default(),
        places: Vec::new(),
        op: "",
        case_name: None,
        class_name: None,
        class_scope: String::new(),
        pattern: None,
    };
    reader.expect('=')?;
    reader.expect('{')?;
    while !reader.accept('}') {
        reader.element()?;
        if !reader.accept(',') {
            reader.expect('}')?;
            break;
        }
    }
    Ok((reader.array, reader.places, reader.rest))
}

#[derive(Clone, Copy)]
enum Term<'a> {
    Number(i128),
    Symbol(&'a str),
}

struct Reader<'a, 'c> {
    text: &'a str,
    rest: &'a str,
    constants: &'c FxHashMap<String, u64>,
    opcodes: FxHashMap<&'static str, u8>,
    value_types: FxHashMap<&'static str, u32>,
    release: Release,
    has_words: bool,
    /// The index of each symbol.
    known: FxHashMap<Symbol, usize>,
    array: Array,
    places: Places,
    /// The last opcode.
    op: &'a str,
    /// The comment that names the next case of a GlobalISel switch.
    case_name: Option<&'a str>,
    /// The comment that names the next register class, which LLVM 10 can give as a number.
    class_name: Option<&'a str>,
    /// The scope of the last class that was named.
    class_scope: String,
    /// The comment that gives the next GlobalISel rule's pattern.
    pattern: Option<&'a str>,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == ':'
}

// Searching for two characters has a cost to set up, which these short texts do not repay.

/// A name's scope, and the rest of it.
fn scoped(name: &str) -> Option<(&str, &str)> {
    let start = name.as_bytes().array_windows().rposition(|pair| pair == b"::")?;
    Some((&name[..start], &name[start + 2..]))
}

/// The text before and after the first `*/`.
fn end_of_comment(text: &str) -> Option<(&str, &str)> {
    let end = text.as_bytes().array_windows().position(|pair| pair == b"*/")?;
    Some((&text[..end], &text[end + 2..]))
}

impl<'a> Reader<'a, '_> {
    fn error(&self, place: &str, cause: impl Into<String>) -> TextError {
        TextError::at(self.text, place, cause)
    }

    fn skip_blanks(&mut self) {
        loop {
            self.rest = self.rest.trim_ascii_start();
            if let Some(comment) = self.rest.strip_prefix("//") {
                let line;
                (line, self.rest) = comment.split_at(comment.find('\n').unwrap_or(comment.len()));
                self.note(line.trim());
            } else if let Some((comment, rest)) =
                self.rest.strip_prefix("/*").and_then(end_of_comment)
            {
                self.rest = rest;
                if self.op == "GIM_SwitchOpcode"
                    && comment.contains("::")
                    && comment.chars().all(is_word)
                {
                    self.case_name = Some(comment);
                } else if self.op == "GIR_ConstrainOperandRC" {
                    self.class_name = comment.strip_prefix("RC ");
                }
            } else {
                return;
            }
        }
    }

    /// A GlobalISel pattern comes before its rule's last op, and a SelectionDAG one after it.
    fn note(&mut self, comment: &'a str) {
        let last = Rule(self.places.last().map_or(0, |place| place.0));
        if let Some(source) = comment.strip_prefix("Src: ") {
            let source = source.rsplit_once(" - Complexity").map_or(source, |parts| parts.0);
            self.array.patterns.insert(last, source.to_owned());
        } else if let Some(result) = comment.strip_prefix("Dst: ") {
            self.array.patterns.entry(last).or_default().extend(["  =>  ", result]);
        } else if let Some(name) = comment.strip_prefix("Predicate_")
            && self.op.starts_with("OPC_CheckPredicate")
        {
            self.array.predicates.insert(last.0, name.to_owned());
        } else if self.op.ends_with("Renderer") && !comment.contains(' ') {
            self.array.operand_names.insert(last.0, comment.to_owned());
        } else if comment.starts_with("Combiner Rule")
            || !self.op.starts_with('O') && comment.contains(" => ")
        {
            self.pattern = Some(comment);
        }
    }

    fn accept(&mut self, sign: char) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: char) -> Result<(), TextError> {
        if self.accept(sign) { Ok(()) } else { Err(self.unexpected(&format!("`{sign}`"))) }
    }

    fn unexpected(&self, wanted: &str) -> TextError {
        match self.rest.chars().next() {
            Some(found) => self.error(self.rest, format!("expected {wanted}, but found `{found}`")),
            None => self.error(self.rest, "the file ends inside the table"),
        }
    }

    fn word(&mut self) -> &'a str {
        self.skip_blanks();
        let length = self.rest.bytes().take_while(|&byte| is_word(byte.into())).count();
        let word;
        (word, self.rest) = self.rest.split_at(length);
        word
    }

    fn element(&mut self) -> Result<(), TextError> {
        let word = self.word();
        let offset = self.array.bytes.len() as u32;
        let unit = if self.has_words { WORD_BYTES } else { 1 };
        if let Some(&opcode) = self.opcodes.get(word) {
            self.op = word;
            self.places.push((offset, (word.as_ptr().addr() - self.text.as_ptr().addr()) as u32));
            self.array.bytes.extend(&u64::from(opcode).to_le_bytes()[..unit]);
            if let Some(pattern) = self.pattern.take_if(|_| word.contains("Done")) {
                self.array.patterns.insert(Rule(offset), pattern.to_owned());
            }
            return Ok(());
        }
        let width = match word {
            "GIMT_Encode2" | "TARGET_VAL" => 2,
            "GIMT_Encode4" | "COVERAGE_IDX_VAL" => 4,
            "GIMT_Encode8" => 8,
            _ => unit,
        };
        let case_name = self.case_name.take();
        let number = match self.expression(if width == unit { word } else { "" }, 0)? {
            Term::Number(number) => number,
            Term::Symbol(symbol) => {
                self.use_symbol(offset, symbol);
                0
            }
        };
        if !(-(1 << (width * 8 - 1))..1 << (width * 8)).contains(&number) {
            return Err(self.error(word, format!("{number} does not fit in {} bits", width * 8)));
        }
        // In a `GIM_SwitchOpcode`, the jump table follows the subject, the bounds and the default.
        // Only the comment beside an entry names that entry's opcode.
        let head = if self.has_words { 5 * WORD_BYTES as u32 } else { 10 };
        let is_case = self.op == "GIM_SwitchOpcode"
            && self.places.last().is_some_and(|op| offset >= op.0 + head);
        if is_case && number != 0 {
            let unnamed =
                || self.error(word, "the comment that names this case's opcode is missing");
            self.use_symbol(offset, case_name.ok_or_else(unnamed)?);
        }
        if let Some(class) = self.class_name.take() {
            // The comment gives no C++ scope. Every rule has checked a class by its full name
            // before this op, so that class's scope is used.
            self.use_symbol(offset, format!("{}::{class}RegClassID", self.class_scope));
        }
        self.array.bytes.extend(&number.to_le_bytes()[..width]);
        Ok(())
    }

    fn use_symbol(&mut self, offset: u32, text: impl AsRef<str>) {
        let symbols = &mut self.array.symbols;
        let (scope, name) = scoped(text.as_ref()).unwrap_or_default();
        let symbol = Symbol::new(scope, name, self.op);
        if symbol.kind == SymbolKind::Class {
            scope.clone_into(&mut self.class_scope);
        }
        let index = *self.known.entry(symbol).or_insert_with_key(|symbol| {
            symbols.push(symbol.clone());
            symbols.len() - 1
        });
        self.array.uses.push((offset, index));
    }

    /// Terms joined by `|`. The first word has been read already, unless it is empty.
    fn expression(&mut self, first: &'a str, depth: usize) -> Result<Term<'a>, TextError> {
        let mut value = self.term(first, depth)?;
        while self.accept('|') {
            let (Term::Number(left), Term::Number(right)) = (value, self.term("", depth)?) else {
                return Err(self.error(self.rest, "only numbers can be joined with `|`"));
            };
            value = Term::Number(left | right);
        }
        Ok(value)
    }

    fn term(&mut self, first: &'a str, depth: usize) -> Result<Term<'a>, TextError> {
        if depth > MAX_NESTED {
            return Err(self.error(self.rest, "the expression is nested too deeply"));
        }
        let word = if first.is_empty() { self.word() } else { first };
        match word {
            "" if self.accept('-') => match self.term("", depth + 1)? {
                Term::Number(number) => Ok(Term::Number(-number)),
                Term::Symbol(symbol) => Err(self.error(symbol, "a symbol cannot be negated")),
            },
            "" if self.accept('(') => {
                let inner = self.word();
                if matches!(inner, "uint8_t" | "int64_t") && self.accept(')') {
                    return self.term("", depth + 1);
                }
                let value = self.expression(inner, depth + 1)?;
                self.expect(')').map(|()| value)
            }
            "" => Err(self.unexpected("a number or a name")),
            "uint8_t" => self.term("", depth + 1),
            _ => self.value_of(word),
        }
    }

    fn value_of(&self, word: &'a str) -> Result<Term<'a>, TextError> {
        let (scope, name) = scoped(word).unwrap_or(("", word));
        let number = match scope {
            // A definition without a `Namespace`.
            "" if word.starts_with("::") && !name.is_empty() => return Ok(Term::Symbol(word)),
            "" if word.starts_with(|c: char| c.is_ascii_digit()) => {
                let digits = word.trim_end_matches(['u', 'l', 'U', 'L']);
                // The bytes of a ULEB128 number past 127 are written in hexadecimal.
                match digits.strip_prefix("0x") {
                    Some(digits) => u64::from_str_radix(digits, 16).ok(),
                    None => digits.parse().ok(),
                }
            }
            "" => self.constants.get(word).copied().or_else(|| numbers::constant(scope, name)),
            "MachineInstr" | "AtomicOrdering" | "RegState" => numbers::constant(scope, name),
            "MVT" => {
                // As a variable-length number, a larger one would take two bytes.
                let fits = |&number: &u64| number < 128 || !self.release.row().has_long_types;
                self.value_types.get(name).copied().map(u64::from).filter(fits)
            }
            _ if name == "NoRegister" => Some(0),
            _ => return Ok(Term::Symbol(word)),
        };
        number.map(|number| Term::Number(number.into())).ok_or_else(|| {
            if ["GIM_", "GIR_", "OPC_"].iter().any(|prefix| word.starts_with(prefix)) {
                unsupported(self.text, word, &format!("a release of LLVM that has {word}"))
            } else {
                self.error(
                    word,
                    format!(
                        "`{word}` is no number, and no name that {} or this file defines",
                        self.release
                    ),
                )
            }
        })
    }
}
