//! Reads the documents, keys and blocks of a `.mir` file.

use std::sync::Arc;

use matchjit_tables::{TextError, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Module, ModuleFunction, Names, Space, instruction::Reader};
use crate::builtin::mir::Function;

/// A line without its end and its trailing blanks, and its number.
type Line<'a> = (usize, &'a str);

pub fn module(text: &str, mut names: Names) -> Result<Module, TextError> {
    if text.len() >= limits::TEXT_BYTES {
        return Err(TextError::at(
            text,
            text,
            format!("the file is larger than {} bytes", limits::TEXT_BYTES),
        ));
    }
    let lines: Vec<Line<'_>> =
        (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim_end)).collect();
    let mut preamble = String::new();
    let mut documents = Vec::new();
    for document in lines.chunk_by(|_, line| !line.1.starts_with("---")) {
        let is_blank =
            |line: &Line<'_>| line.1.trim_start().chars().next().is_none_or(|c| c == '#');
        let is_ir = document[0].1.strip_prefix("---").is_some_and(|rest| rest.trim() == "|");
        if is_ir || document.iter().all(|line| is_blank(line) || ["---", "..."].contains(&line.1)) {
            let kept = document.iter().filter(|line| is_ir && !line.1.is_empty());
            preamble.extend(kept.flat_map(|line| [line.1, "\n"]));
        } else {
            documents.push(document);
        }
    }
    if documents.is_empty() {
        return Err(TextError::at(text, text, "there is no machine function in this file"));
    }
    let banks = banks(&documents, &names);
    let pointer_bits = pointer_widths(&preamble);
    let functions = documents.iter().map(|lines| {
        let function = ModuleFunction {
            name: String::new(),
            body: Function::new(Arc::default()),
            is_selected: false,
            keys: String::new(),
            block_heads: Vec::new(),
            registers: Vec::new(),
            sources: Vec::new(),
        };
        let (names, banks, pointer_bits) = (&mut names, &banks, &pointer_bits);
        Reader { text, names, banks, pointer_bits, function, regs: FxHashMap::default() }
            .function(lines)
    });
    Ok(Module { functions: functions.collect::<Result<_, _>>()?, names, preamble })
}

/// The file does not say which names are banks and which are classes. Those that generic
/// instructions define registers in are taken for banks, unless the table has them as classes
/// beside another name that can be the bank.
fn banks<'a>(documents: &[&[Line<'a>]], names: &Names) -> FxHashSet<&'a str> {
    let mut listed = FxHashMap::default();
    let mut banks = FxHashSet::default();
    for (_, line) in documents.iter().copied().flatten() {
        if let Some((id, class)) = value_of(line, "id").zip(value_of(line, "class")) {
            listed.insert(id, class);
        } else if let Some((defs, rest)) = line.split_once(" = ")
            && rest
                .split_whitespace()
                .find(|word| word.starts_with(char::is_uppercase))
                .is_some_and(|opcode| opcode.starts_with("G_"))
        {
            let def = defs
                .trim_start()
                .trim_start_matches('%')
                .split(['(', ','])
                .next()
                .unwrap_or_default();
            banks.extend(
                def.split_once(':').map(|parts| parts.1).or_else(|| listed.get(def).copied()),
            );
        }
    }
    banks.remove("_");
    let is_class = |name: &&str| names.find(Space::Class, name).is_some();
    if !banks.iter().all(is_class) {
        banks.retain(|name| !is_class(name));
    }
    banks
}

/// The value of `key` in a line of a YAML mapping.
fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut entries =
        line.split([',', '{', '}']).map(|entry| entry.trim_start_matches([' ', '\t', '-']));
    entries.find_map(|entry| Some(entry.strip_prefix(key)?.strip_prefix(':')?.trim()))
}

/// The width of pointers in each address space that the data layout names.
fn pointer_widths(ir: &str) -> FxHashMap<u16, u32> {
    let layout = ir.split_once("target datalayout").and_then(|(_, rest)| rest.split('"').nth(1));
    let widths = layout.unwrap_or_default().split('-').filter_map(|entry| {
        let mut fields =
            entry.strip_prefix('p')?.trim_start_matches(char::is_alphabetic).split(':');
        Some((fields.next()?.parse().unwrap_or(0), fields.next()?.parse().ok()?))
    });
    widths.collect()
}

/// The attributes of each function that the IR defines.
pub fn attribute_groups(ir: &str) -> FxHashMap<&str, &str> {
    let lines = || ir.lines().map(str::trim_start);
    let groups: FxHashMap<_, _> =
        lines().filter_map(|line| line.strip_prefix("attributes ")?.split_once(' ')).collect();
    let functions = lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("define ")?.split_once('@')?.1.split_once('(')?;
        let group = rest.split_whitespace().find_map(|word| groups.get(word));
        Some((name.trim_matches('"'), group.copied().unwrap_or(rest)))
    });
    functions.collect()
}

impl<'a> Reader<'a, '_> {
    fn function(mut self, lines: &[Line<'a>]) -> Result<ModuleFunction, TextError> {
        let is_kept = |line: &&Line<'_>| {
            !(line.1.is_empty() || line.1.starts_with(['#', '.']) || line.1.starts_with("---"))
        };
        let kept: Vec<_> = lines.iter().filter(is_kept).copied().collect();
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
                "registers" => self.register_list(entry)?,
                "selected" => self.function.is_selected = value.trim() == "true",
                _ => self.function.keys.extend(entry.iter().flat_map(|line| [line.1, "\n"])),
            }
            if key == "name" {
                self.function.name = value.trim().trim_matches(['\'', '"']).to_owned();
            }
        }
        let start = kept.first().unwrap_or(&lines[0]).1;
        if self.function.name.is_empty() {
            return Err(self.error(start, "this function has no `name`"));
        }
        self.body(body.ok_or_else(|| self.error(start, "this function has no `body`"))?)?;
        Ok(self.function)
    }

    fn register_list(&mut self, lines: &[Line<'a>]) -> Result<(), TextError> {
        let mut current = None;
        for (_, line) in lines {
            current = value_of(line, "id").map(|id| self.virtual_reg(id)).or(current);
            let Some(reg) = current else { continue };
            if let Some(class) = value_of(line, "class") {
                self.place(reg, class);
            }
            if let Some(preferred) =
                value_of(line, "preferred-register").filter(|name| name.len() > 2)
            {
                self.function.registers[(reg.0 - Function::FIRST_VIRTUAL) as usize].1 =
                    preferred.to_owned();
            }
        }
        Ok(())
    }

    fn body(&mut self, lines: &[Line<'a>]) -> Result<(), TextError> {
        let mut labels = FxHashMap::default();
        // Each block's successors by label, and whether a line listed them.
        let mut successors: Vec<(Vec<&str>, bool)> = Vec::new();
        for &(number, line) in lines {
            let line = without_comment(line).trim();
            let targets = line.split("%bb.").skip(1).map(digits);
            if let Some(label) = line.strip_prefix("bb.") {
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
                    self.instruction(number, line)?;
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
        self.check_definitions()
    }
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let is_start = |c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    };
    line.split(is_start).next().unwrap_or_default()
}
