//! What a rule matches, in the same words for both formats.

use std::hash::{BuildHasher, Hash};

use matchjit_inspect::Tree;
use rustc_hash::FxBuildHasher;

use crate::{ir::Ty, report::Reason};

/// A position in [`Pattern::nodes`], or [`FREE`].
pub type NodeId = usize;
/// An operand that the rule does not look at.
pub const FREE: NodeId = usize::MAX;

/// Stands for a question that only the target's C++ can answer, or 0 for none.
pub type Key = u64;

/// The names that are used here for those that the formats have, where those differ.
#[rustfmt::skip]
const ALIASES: [(&str, &[&str]); 36] = [
    ("lshr", &["srl"]), ("ashr", &["sra"]), ("zext", &["zero_extend"]), ("sext", &["sign_extend"]), ("anyext", &["any_extend"]),
    ("truncate", &["trunc"]), ("ftrunc", &["intrinsic_trunc"]), ("round", &["intrinsic_round"]), ("roundeven", &["intrinsic_roundeven"]),
    ("lrint", &["intrinsic_lrint"]), ("llrint", &["intrinsic_llrint"]), ("fpext", &["fp_extend"]), ("fptrunc", &["fp_round"]),
    ("fptosi", &["fp_to_sint"]), ("fptoui", &["fp_to_uint"]), ("sitofp", &["sint_to_fp"]), ("uitofp", &["uint_to_fp"]),
    ("fptosi.sat", &["fp_to_sint_sat", "fptosi_sat"]), ("fptoui.sat", &["fp_to_uint_sat", "fptoui_sat"]),
    ("ctlz", &["ctlz_zero_undef"]), ("cttz", &["cttz_zero_undef"]), ("minnum", &["fminnum_ieee"]), ("maxnum", &["fmaxnum_ieee"]),
    ("setcc", &["fsetcc", "fsetccs"]), ("select", &["vselect"]), ("sext_inreg", &["sign_extend_inreg"]),
    ("constant", &["targetconstant"]), ("fconstant", &["constantfp", "targetconstantfp"]), ("undef", &["implicit_def", "poison"]),
    ("add", &["ptr_add", "ptradd"]), ("copy", &["assertzext", "assertsext", "freeze"]), ("mulhu", &["umulh"]), ("mulhs", &["smulh"]),
    ("vector_shuffle", &["shuffle_vector"]), ("atomiccmpswap", &["atomic_cmpxchg"]), ("build_vector", &["build_vector_trunc"]),
];
/// Words in the names of nodes that stand for addresses which only a linker or a frame gives.
const SYMBOLS: [&str; 6] =
    ["address", "symbol", "frameindex", "jumptable", "constantpool", "frame_index"];

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its operation in lower case, or nothing for any value.
    pub head: Box<str>,
    /// The constant, condition or type that it is.
    pub literal: Box<str>,
    pub ty: Option<Ty>,
    /// Of its predicates and its complex pattern.
    pub key: Key,
    pub is_complex: bool,
    /// The bits of its access to memory, where the table has those.
    pub memory_bits: Option<u32>,
    /// The node that it must equal.
    pub same: Option<NodeId>,
    /// Without results and chains.
    pub operands: Vec<NodeId>,
}

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// The root is the first.
    pub nodes: Vec<Node>,
    pub is_strict: bool,
    pub is_generic_mir: bool,
}

pub fn key(of: impl Hash) -> Key {
    FxBuildHasher.hash_one(of) | 1
}

/// The name that is used here for an opcode.
pub fn head(opcodes: &str) -> String {
    let name = opcodes.split('|').next().unwrap_or_default().to_lowercase();
    let name = name.trim_start_matches("g_").replace("strict_", "");
    ALIASES.iter().find(|alias| alias.1.contains(&&*name)).map_or(name, |alias| alias.0.into())
}

impl Pattern {
    /// One operation on any values.
    pub fn of_node(head: &str, ty: Ty) -> Self {
        Self {
            nodes: vec![Node { head: head.into(), ty: Some(ty), ..Node::default() }],
            ..Self::default()
        }
    }

    /// `table` tells the predicates of one table from those of another.
    pub fn new(tree: &Tree, table: usize, is_generic_mir: bool) -> Result<Self, Reason> {
        let mut pattern = Self { is_generic_mir, ..Self::default() };
        for term in &tree.terms {
            let opcodes = term.head.as_deref().unwrap_or_default();
            let (head, is_strict) = (head(opcodes), opcodes.to_lowercase().contains("strict_"));
            if head.starts_with("intrinsic") {
                return Err(Reason::TargetIntrinsic);
            } else if SYMBOLS.iter().any(|word| head.contains(word)) {
                return Err(Reason::Symbol);
            }
            let is_typeless = |name: &str| {
                ["Other", "ch", "iPTR", "ptr", "Untyped", "Glue"].contains(&name)
                    || name.starts_with('p') && name != "ppcf128"
            };
            let ty = term
                .ty
                .as_deref()
                .filter(|name| !is_typeless(name))
                .map(|name| Ty::parse(name).ok_or(Reason::Type))
                .transpose()?;
            let is_chained = is_strict
                || ["load", "store", "atomic", "brcond", "br_cc"]
                    .iter()
                    .any(|word| head.contains(word));
            let has_two_results =
                ["uaddo", "saddo", "usubo", "ssubo", "umulo", "smulo"].contains(&&*head);
            let first = if is_generic_mir {
                term.results + u16::from(has_two_results)
            } else {
                is_chained.into()
            };
            let end = term.operands.keys().next_back().map_or(0, |last| last + 1);
            pattern.is_strict |= is_strict;
            pattern.nodes.push(Node {
                literal: term.literal.as_deref().unwrap_or_default().into(),
                ty,
                key: if term.predicates.is_empty() && term.complex.is_none() {
                    0
                } else {
                    key((table, &term.predicates, &term.complex))
                },
                is_complex: term.complex.is_some(),
                memory_bits: term
                    .predicates
                    .iter()
                    .find_map(|own| own.strip_suffix(" bits")?.parse().ok()),
                same: term.same,
                operands: (first..end)
                    .map(|at| term.operands.get(&at).copied().unwrap_or(FREE))
                    .collect(),
                head: head.into(),
            });
        }
        Ok(pattern)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        static ANY: std::sync::LazyLock<Node> = std::sync::LazyLock::new(Node::default);
        self.nodes.get(id).unwrap_or(&ANY)
    }
}
