//! Looks in a target's SelectionDAG table for the rule that its GlobalISel table lacks.

use std::cell::OnceCell;

use anyhow::Result;
use matchjit_engine::observe::Findings;
use matchjit_inspect::{Explainer, Names, Pattern, Space};
use matchjit_rules::source::Loaded;
use matchjit_tables::{Kind, Table, dag::Dag};

use crate::naming::Naming;

/// The generic opcodes whose nodes have another name than theirs, without the `G_`.
const NODES: [(&str, &str); 24] = [
    ("ANYEXT", "any_extend"),
    ("ASHR", "sra"),
    ("FCMP", "setcc"),
    ("FCONSTANT", "ConstantFP"),
    ("FENCE", "AtomicFence"),
    ("FPEXT", "fp_extend"),
    ("FPTOSI", "fp_to_sint"),
    ("FPTOUI", "fp_to_uint"),
    ("FPTRUNC", "fp_round"),
    ("ICMP", "setcc"),
    ("IMPLICIT_DEF", "undef"),
    ("INTRINSIC_ROUND", "fround"),
    ("INTRINSIC_ROUNDEVEN", "froundeven"),
    ("INTRINSIC_TRUNC", "ftrunc"),
    ("LSHR", "srl"),
    ("SEXT", "sign_extend"),
    ("SEXT_INREG", "sign_extend_inreg"),
    ("SHUFFLE_VECTOR", "vector_shuffle"),
    ("SITOFP", "sint_to_fp"),
    ("SMULH", "mulhs"),
    ("TRUNC", "truncate"),
    ("UITOFP", "uint_to_fp"),
    ("UMULH", "mulhu"),
    ("ZEXT", "zero_extend"),
];
const INTRINSIC_NODES: [&str; 3] = ["intrinsic_wo_chain", "intrinsic_w_chain", "intrinsic_void"];

pub struct Counterpart<'a> {
    loaded: Option<&'a Loaded>,
    naming: &'a Naming<'a>,
    opened: OnceCell<(Table<Dag>, Names<'a>)>,
}

impl<'a> Counterpart<'a> {
    /// Only a GlobalISel selector has one.
    pub fn of(own: &Loaded, tables: &'a [Loaded], naming: &'a Naming<'a>) -> Self {
        let name = own
            .name
            .strip_suffix(Kind::Gisel.as_str())
            .map(|target| target.to_owned() + Kind::Dag.as_str());
        let loaded = tables.iter().find(|table| Some(&table.name) == name.as_ref());
        Self { loaded, naming, opened: OnceCell::new() }
    }

    /// A line on a rule for the same intrinsic, or for the same operation and types. It may be empty.
    pub fn line(&self, opcode: &str, findings: &Findings) -> Result<String> {
        let Some(loaded) = self.loaded else { return Ok(String::new()) };
        let (table, names) = match self.opened.get() {
            Some(opened) => opened,
            None => {
                let table = loaded.table()?;
                self.opened.get_or_init(|| (table, self.naming.names(loaded)))
            }
        };
        let opcode = opcode.trim_start_matches("G_");
        let node = NODES.iter().find(|known| known.0 == opcode).map_or(opcode, |known| known.1);
        let nodes = if findings.intrinsic.is_some() { &INTRINSIC_NODES[..] } else { &[node] };
        let opcodes =
            Vec::from_iter(nodes.iter().flat_map(|node| names.numbers(Space::Node, node)));
        // GlobalISel's types do not tell integers from floating-point numbers.
        let is_there =
            |ty: &String| findings.types.contains(&ty.replace("bf", "i").replace('f', "i"));
        let suits = |pattern: &Pattern| pattern.types.iter().all(is_there);
        let found = Explainer::new(table, names).rule_for(&opcodes, findings.intrinsic, suits)?;
        let line = |(rule, pattern): (_, Pattern)| {
            format!("  {} has {rule} for it: {}\n", loaded.name, pattern.text)
        };
        Ok(found.map(line).unwrap_or_default())
    }
}
