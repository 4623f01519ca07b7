//! A text form for small tables.
//!
//! A word is an opcode without its prefix, a byte (`7`), a wider number (`u16:300`, `u32:1`,
//! `i64:-1`, `uleb:200`, `sleb:-200`), or a name for the next op (`@fused`).
//!
//! In GlobalISel, `{ … }` follows a `Try`, and `[ KEY { … } KEY { … } ]` the subject of a switch.
//! In SelectionDAG, `( { … } { … } )` follows a `Scope`, and `( KEY { … } KEY { … } )` a switch.

use std::{collections::BTreeMap, iter::Peekable, str::SplitWhitespace};

use matchjit_tables::{Format, Release, Rule, dag::Dag, gisel::Gisel};

#[derive(Default)]
pub struct Assembled {
    pub bytes: Vec<u8>,
    names: BTreeMap<u32, String>,
    has_words: bool,
}

impl Assembled {
    pub fn release(&self) -> Release {
        if self.has_words { Release::Llvm10 } else { Release::LATEST }
    }

    /// The name of the rule that a match chose, or "none".
    pub fn name(&self, rule: Option<Rule>) -> &str {
        rule.map_or("none", |rule| &self.names[&rule.0])
    }

    fn word<F: Format>(&mut self, word: &str) {
        if let Some(name) = word.strip_prefix('@') {
            self.names.insert(self.bytes.len() as u32, name.to_owned());
            return;
        }
        let (width, digits) = word.split_once(':').unwrap_or(("u8", word));
        let Ok(number) = digits.parse::<i64>() else {
            let opcode = F::opcode_names(self.release()).iter().position(|name| name[4..] == *word);
            return self.bytes.push(opcode.unwrap_or_else(|| panic!("no opcode {word}")) as u8);
        };
        match width {
            "sleb" => self.bytes.extend(sleb(number)),
            "uleb" => self.bytes.extend(uleb(number as u64)),
            _ => {
                self.bytes.extend(&number.to_le_bytes()[..width[1..].parse::<usize>().unwrap() / 8])
            }
        }
    }

    fn point_here(&mut self, from: usize) {
        let here = self.bytes.len() as u32;
        self.bytes[from..from + 4].copy_from_slice(&here.to_le_bytes());
    }

    fn gisel_block(&mut self, words: &mut Words<'_>) {
        while let Some(word) = words.next().filter(|&word| word != "}") {
            let start = self.bytes.len();
            match word {
                "{" => {
                    self.bytes.extend([0; 4]);
                    self.gisel_block(words);
                    self.point_here(start);
                }
                "[" => {
                    const KEYS: u16 = 32;
                    self.bytes.extend([0, KEYS].map(u16::to_le_bytes).concat());
                    self.bytes.resize(start + 8 + usize::from(KEYS) * 4, 0);
                    while let Ok(key) = words.next().unwrap().parse::<usize>() {
                        self.point_here(start + 8 + key * 4);
                        assert_eq!(words.next(), Some("{"));
                        self.gisel_block(words);
                    }
                    self.point_here(start + 4);
                }
                _ => self.word::<Gisel>(word),
            }
        }
    }

    fn dag_block(&mut self, words: &mut Words<'_>) {
        while let Some(word) = words.next().filter(|&word| word != "}") {
            if word != "(" {
                self.word::<Dag>(word);
                continue;
            }
            while words.next_if_eq(&")").is_none() {
                let [mut key, mut body] = <[Self; 2]>::default();
                words
                    .by_ref()
                    .take_while(|&word| word != "{")
                    .for_each(|word| key.word::<Dag>(word));
                body.dag_block(words);
                self.bytes.extend(uleb(body.bytes.len() as u64).into_iter().chain(key.bytes));
                let start = self.bytes.len() as u32;
                self.names
                    .extend(body.names.into_iter().map(|(offset, name)| (start + offset, name)));
                self.bytes.extend(body.bytes);
            }
            self.bytes.push(0);
        }
    }
}

type Words<'a> = Peekable<SplitWhitespace<'a>>;

fn uleb(number: u64) -> Vec<u8> {
    match number {
        ..0x80 => vec![number as u8],
        _ => [vec![number as u8 | 0x80], uleb(number >> 7)].concat(),
    }
}

pub fn gisel(text: &str) -> Assembled {
    let mut table = Assembled::default();
    table.gisel_block(&mut text.split_whitespace().peekable());
    table
}

/// LLVM 10's form, without switches. Every number is a word.
pub fn gisel_words(text: &str) -> Assembled {
    let (mut table, mut open) = (Assembled { has_words: true, ..Assembled::default() }, Vec::new());
    for word in text.split_whitespace() {
        let start = table.bytes.len();
        match word {
            "{" => {
                open.push(start);
                table.bytes.extend([0; 8]);
            }
            "}" => {
                let jump = open.pop().unwrap();
                table.bytes[jump..][..8].copy_from_slice(&(start as u64 / 8).to_le_bytes());
            }
            _ if word.parse::<i64>().is_ok() => table.word::<Gisel>(&format!("i64:{word}")),
            _ => table.word::<Gisel>(word),
        }
        table.bytes.resize(table.bytes.len().next_multiple_of(8), 0);
    }
    table
}

fn sleb(number: i64) -> Vec<u8> {
    match number {
        -0x40..0x40 => vec![number as u8 & 0x7f],
        _ => [vec![number as u8 | 0x80], sleb(number >> 7)].concat(),
    }
}

pub fn dag(text: &str) -> Assembled {
    let mut table = Assembled::default();
    table.dag_block(&mut text.split_whitespace().peekable());
    table.bytes.push(0);
    table
}
