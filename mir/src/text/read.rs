//! Reads the documents, keys and blocks of a `.mir` file.

use std::sync::Arc;

use indexmap::IndexSet;
use matchjit_engine::gisel::Inst;
use matchjit_tables::{TextError, limits};
use rustc_hash::FxHashMap;

use super::{
    Module, ModuleFunction, Names, Space,
    banks::{self, Observed},
    generic,
    instruction::Reader,
    ir::pointer_widths,
    lexical::{Source, bundle_start, digits, without_block_comments, without_line_comment},
};
use crate::{Function, Instruction};

/// A line without its end and its trailing blanks, and its number.
type Line<'a> = (usize, &'a str);

pub fn module(
    text: &str,
    mut names: Names,
    is_bank: impl Fn(&str, Observed) -> Option<bool>,
) -> Result<Module, TextError> {
    if text.len() >= limits::TEXT_BYTES {
        let cause = format!("the file is larger than {} bytes", limits::TEXT_BYTES);
        return Err(TextError::at(text, text, cause));
    }
    let (mut preamble, mut functions) = (String::new(), Vec::new());
    let (mut banks_and_classes, mut pointer_bits) = (IndexSet::default(), FxHashMap::default());
    for document in documents(text) {
        let mut lines = document.text.lines().map(str::trim_end);
        let is_blank = |line: &str| line.trim_start().chars().next().is_none_or(|c| c == '#');
        let header = lines.clone().next().and_then(|line| line.strip_prefix("---"));
        if header.is_some_and(|rest| rest.trim_start().starts_with('|')) {
            preamble.extend(lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]));
            pointer_bits = pointer_widths(&preamble);
        } else if !lines.all(|line| is_blank(line) || ["---", "..."].contains(&line)) {
            let start = document.text.as_ptr().addr() - text.as_ptr().addr();
            let function = ModuleFunction {
                name: String::new(),
                body: Function::new(Arc::default()),
                is_selected: false,
                keys: String::new(),
                block_heads: Vec::new(),
                registers: Vec::new(),
                span: start..start + document.text.len(),
                verbatim: None,
                sources: Vec::new(),
            };
            let reader = Reader {
                source: Source { text: &without_block_comments(document)?, ..document },
                names: &mut names,
                banks_and_classes: &mut banks_and_classes,
                pointer_bits: &pointer_bits,
                function,
                regs: FxHashMap::default(),
                generic: Vec::new(),
            };
            functions.push(reader.function()?);
        }
    }
    if functions.is_empty() {
        return Err(TextError::at(text, text, "there is no machine function in this file"));
    }
    let mut module = Module { functions, names, preamble, guesses_banks: false };
    banks::assign(&mut module, &Vec::from_iter(banks_and_classes), is_bank);
    Ok(module)
}

/// Cuts a file before each line that begins with `---`.
fn documents(text: &str) -> impl Iterator<Item = Source<'_>> {
    let mut rest = Source { text: text.trim_start_matches('\u{feff}'), first_line: 1 };
    std::iter::from_fn(move || {
        let end = rest.text.find("\n---").map_or(rest.text.len(), |newline| newline + 1);
        let (text, after) = rest.text.split_at(end);
        let document = Source { text, ..rest };
        let lines = text.bytes().filter(|&byte| byte == b'\n').count();
        rest = Source { text: after, first_line: rest.first_line + lines };
        (!text.is_empty()).then_some(document)
    })
}

/// The value of a key that is not nested in another.
pub fn key<'a>(keys: &'a str, name: &str) -> Option<&'a str> {
    keys.lines().find_map(|line| Some(scalar(line.strip_prefix(name)?.strip_prefix(':')?)))
}

/// The value of the first key with this name inside the key `outer`.
pub fn nested_key<'a>(keys: &'a str, outer: &str, name: &str) -> Option<&'a str> {
    let mut lines = keys.lines().skip_while(|line| line.split(':').next() != Some(outer));
    let inside =
        lines.next().into_iter().chain(lines.take_while(|line| line.starts_with([' ', '\t'])));
    inside.flat_map(entries).find(|entry| entry.0 == name).map(|entry| scalar(entry.1))
}

/// The text that a YAML value stands for.
fn unquoted(value: &str) -> String {
    let value = value.trim();
    let mut signs = value.chars().peekable();
    let Some(quote) = signs.next_if(|sign| matches!(sign, '\'' | '"')) else {
        return scalar(value).to_owned();
    };
    let next = || match signs.next()? {
        '\'' if quote == '\'' => signs.next_if_eq(&'\''),
        '"' if quote == '"' => None,
        '\\' if quote == '"' => {
            let sign = signs.next()?;
            let Some(length) = "xuU".find(sign).map(|position| 2 << position) else {
                let plain = "\0\x07\x08\t\n\x0b\x0c\r\x1b\u{85}\u{a0}\u{2028}\u{2029}".chars();
                return Some(
                    "0abtnvfreN_LP"
                        .chars()
                        .zip(plain)
                        .find(|pair| pair.0 == sign)
                        .map_or(sign, |pair| pair.1),
                );
            };
            char::from_u32(
                u32::from_str_radix(&String::from_iter(signs.by_ref().take(length)), 16).ok()?,
            )
        }
        sign => Some(sign),
    };
    std::iter::from_fn(next).collect()
}

/// A YAML value without its comment and its quotes.
fn scalar(value: &str) -> &str {
    let value = value.trim();
    let is_quoted = value.starts_with(['\'', '"']);
    let value = value.split_once(" #").filter(|_| !is_quoted).map_or(value, |parts| parts.0);
    value.trim_end().trim_matches(['\'', '"'])
}

/// The keys and values in a line of a YAML mapping. A list has no commas in a register's entry.
fn entries(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = line.split([',', '{', '}']).filter_map(|entry| entry.split_once(':'));
    pairs.map(|(key, value)| (key.trim_start_matches([' ', '\t', '-']), value.trim()))
}

impl<'a> Reader<'a, '_> {
    fn function(mut self) -> Result<ModuleFunction, TextError> {
        let is_kept = |line: &Line<'_>| {
            let is_marker = line.1.starts_with('.') || line.1.starts_with("---");
            !(line.1.is_empty() || is_marker || line.1.trim_start().starts_with('#'))
        };
        let lines = (self.source.first_line..).zip(self.source.text.lines().map(str::trim_end));
        let mut kept: Vec<_> = lines.filter(is_kept).collect();
        // YAML lets a whole document be indented.
        let indent =
            kept.first().map_or("", |(_, line)| &line[..line.len() - line.trim_start().len()]);
        kept.iter_mut().for_each(|line| line.1 = line.1.strip_prefix(indent).unwrap_or(line.1));
        let mut body = None;
        for entry in kept.chunk_by(|_, line| line.1.starts_with([' ', '\t', '-', '}', ']'])) {
            let head = entry[0].1;
            let (key, value) =
                head.split_once(':').ok_or_else(|| self.error(head, "expected a key and `:`"))?;
            match key {
                "body" if value.trim().starts_with('|') => body = Some(&entry[1..]),
                "body" => {
                    return Err(self.error(value.trim_start(), "expected `|` before the body"));
                }
                "registers" => self.register_list(entry),
                "selected" => self.function.is_selected = scalar(value) == "true",
                _ => self.function.keys.extend(entry.iter().flat_map(|line| [line.1, "\n"])),
            }
            if key == "name" {
                self.function.name = unquoted(value);
            }
        }
        let start = kept.first().map_or(self.source.text, |line| line.1);
        if self.function.name.is_empty() {
            return Err(self.error(start, "this function has no `name`"));
        }
        let is_abandoned = key(&self.function.keys, "failedISel") == Some("true");
        self.body(body.ok_or_else(|| self.error(start, "this function has no `body`"))?)?;
        self.note_registers_in_keys();
        // LLVM leaves a function that it gave up on as it was at that moment.
        if !is_abandoned {
            self.check_definitions()?;
            for &(inst, opcode) in &self.generic {
                generic::check(&self.function.body, inst, opcode)
                    .map_err(|cause| self.error(opcode, cause))?;
            }
        }
        Ok(self.function)
    }

    fn register_list(&mut self, lines: &[Line<'a>]) {
        let mut current = None;
        for (key, value) in lines.iter().flat_map(|line| entries(line.1)) {
            match (key, current) {
                ("id", _) => current = Some(self.virtual_reg(value)),
                ("class", Some(reg)) => self.place(reg, scalar(value)),
                ("preferred-register" | "flags", Some(reg))
                    if value.contains(|c: char| c.is_alphanumeric()) =>
                {
                    if let Some(register) = self.register_text(reg) {
                        register.keys.extend([", ", key, ": ", value]);
                    }
                }
                _ => {}
            }
        }
    }

    fn note_registers_in_keys(&mut self) {
        let ModuleFunction { keys, registers, .. } = &self.function;
        let texts = registers.iter().map(|register| &register.keys).chain([keys]);
        let names = texts.flat_map(|text| text.split('%').skip(1).map(digits));
        for reg in Vec::from_iter(names.filter_map(|name| Some(self.regs.get(name)?.0))) {
            if let Some(register) = self.register_text(reg) {
                register.is_named_by_key = true;
            }
        }
    }

    /// Reads a line of a block. `bundle` has the `{` of the open bundle, and its last instruction.
    fn statement(
        &mut self,
        (number, line): Line<'a>,
        bundle: &mut Option<(&'a str, Inst)>,
    ) -> Result<(), TextError> {
        if line == "}" {
            return bundle.take().map(drop).ok_or_else(|| self.error(line, "no bundle is open"));
        }
        let (text, brace) = line.split_at(bundle_start(line).unwrap_or(line.len()));
        let inst = self.instruction(number, text.trim_end())?;
        if bundle.is_none() && brace.is_empty() {
            return Ok(());
        }
        let body = &mut self.function.body;
        body.data_mut(inst).has_effects = true;
        if let Some((_, last)) = bundle {
            body.data_mut(*last).flags |= Instruction::BUNDLED_WITH_NEXT;
            body.data_mut(inst).flags |= Instruction::BUNDLED_WITH_PREVIOUS;
            *last = inst;
        }
        let opcode = self.names.name(Space::Opcode, body[inst].opcode).unwrap_or_default();
        if opcode.starts_with("G_") {
            return Err(self.error(text, "a generic instruction cannot be in a bundle"));
        }
        let Some(first) = brace.strip_prefix('{').map(str::trim_start) else { return Ok(()) };
        if bundle.replace((brace, inst)).is_some() {
            return Err(self.error(brace, "a bundle cannot be in another"));
        }
        if first.is_empty() { Ok(()) } else { self.statement((number, first), bundle) }
    }

    fn end_block(&self, bundle: Option<(&str, Inst)>) -> Result<(), TextError> {
        bundle.map_or(Ok(()), |(brace, _)| Err(self.error(brace, "this bundle is never closed")))
    }

    fn body(&mut self, lines: &[Line<'a>]) -> Result<(), TextError> {
        let mut labels = FxHashMap::default();
        // Each block's successors by label, and whether a line listed them.
        let mut successors: Vec<(Vec<&str>, bool)> = Vec::new();
        let mut bundle = None;
        for &(number, line) in lines {
            let line = without_line_comment(line).trim();
            let targets = line.split("%bb.").skip(1).map(digits);
            if let Some(label) = line.strip_prefix("bb.") {
                self.end_block(bundle)?;
                if digits(label).is_empty() || !line.ends_with(':') {
                    return Err(self
                        .error(line, "expected a block's number after `bb.`, and `:` at the end"));
                } else if labels.insert(digits(label), self.function.body.add_block()).is_some() {
                    return Err(self.error(line, "another block has this number"));
                }
                self.function.block_heads.push(format!("  {line}\n"));
                successors.push(Default::default());
            } else if let Some((head, known)) =
                self.function.block_heads.last_mut().zip(successors.last_mut())
            {
                if line.starts_with("successors:") || line.starts_with("liveins:") {
                    head.extend(["    ", line, "\n"]);
                    known.1 |= line.starts_with('s');
                } else if !line.is_empty() {
                    self.statement((number, line), &mut bundle)?;
                }
                known.0.extend(targets.filter(|_| !line.contains("PHI ")));
            } else if !line.is_empty() {
                return Err(self.error(line, "expected a block, such as `bb.0:`"));
            }
        }
        for (block, (targets, is_listed)) in successors.iter().enumerate() {
            let find = |&label| {
                labels
                    .get(label)
                    .copied()
                    .ok_or_else(|| self.error(label, "there is no such block"))
            };
            let mut blocks = targets.iter().map(find).collect::<Result<Vec<_>, _>>()?;
            blocks.extend(Some(block + 1).filter(|&next| !is_listed && next < successors.len()));
            self.function.body.set_successors(block, blocks);
        }
        self.end_block(bundle)
    }
}
