//! Names a table after the C++ class that owns it.

use serde::{Deserialize, Serialize};

/// What a table is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A GlobalISel instruction selector.
    Gisel,
    /// A GlobalISel combiner.
    Combiner,
    /// A SelectionDAG instruction selector.
    Dag,
}

impl Kind {
    /// The kind of the table with this name.
    pub fn of_table(name: &str) -> Self {
        let role = name.rsplit('/').next();
        [Self::Gisel, Self::Dag]
            .into_iter()
            .find(|kind| role == Some(kind.as_str()))
            .unwrap_or(Self::Combiner)
    }

    /// The name of the table of this kind in a C++ class, which need not follow LLVM's customs.
    pub fn table_name(self, class: &str) -> String {
        match classify(class) {
            (kind, name) if kind == self => name,
            _ => format!("{}/{}", target(class), self.as_str()),
        }
    }

    /// The word for it in listings and JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Gisel => "gisel",
            Self::Combiner => "combiner",
            Self::Dag => "dag",
        }
    }
}

/// Words that open the role in a combiner's class name. What precedes them is the target.
const COMBINER_ROLES: [&str; 5] = ["O0", "Pre", "Post", "RegBank", "Combiner"];

/// The kind and the `target/role` name of the table in `class`.
pub fn classify(class: &str) -> (Kind, String) {
    let (kind, target, role) = if let Some(target) = class.strip_suffix("InstructionSelector") {
        (Kind::Gisel, target, "gisel".to_owned())
    } else if let Some(target) = class.strip_suffix("DAGToDAGISel") {
        (Kind::Dag, target, "dag".to_owned())
    } else {
        let class = class.strip_suffix("Impl").unwrap_or(class);
        let role_start = COMBINER_ROLES.iter().filter_map(|word| class.find(word)).min();
        match class.split_at(role_start.unwrap_or(class.len())) {
            (target, "") => (Kind::Combiner, target, "combiner".to_owned()),
            (target, role) => (Kind::Combiner, target, hyphenate(role)),
        }
    };
    (kind, format!("{}/{role}", self::target(target)))
}

pub(crate) fn target(name: &str) -> String {
    // PowerPC is the one target whose classes abbreviate its name.
    if name == "PPC" { "powerpc".to_owned() } else { name.to_lowercase() }
}

/// Lower-cases a role, with a hyphen after a number and before the last word.
fn hyphenate(role: &str) -> String {
    let last_word = role.rfind(char::is_uppercase);
    let mut name = String::new();
    for (position, letter) in role.char_indices() {
        let after_number = name.ends_with(|c: char| c.is_ascii_digit()) && letter.is_uppercase();
        if position > 0 && (after_number || Some(position) == last_word) {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_the_target_and_the_role() {
        for (class, kind, name) in [
            ("AArch64InstructionSelector", Kind::Gisel, "aarch64/gisel"),
            ("PPCInstructionSelector", Kind::Gisel, "powerpc/gisel"),
            ("X86PreLegalizerCombinerImpl", Kind::Combiner, "x86/prelegalizer-combiner"),
            ("RISCVO0PreLegalizerCombinerImpl", Kind::Combiner, "riscv/o0-prelegalizer-combiner"),
            ("AArch64PostLegalizerLoweringImpl", Kind::Combiner, "aarch64/postlegalizer-lowering"),
            ("R600DAGToDAGISel", Kind::Dag, "r600/dag"),
            ("ToyCombiner", Kind::Combiner, "toy/combiner"),
            ("ToyPeephole", Kind::Combiner, "toypeephole/combiner"),
        ] {
            assert_eq!(classify(class), (kind, name.to_owned()));
            assert_eq!((Kind::of_table(name), &*kind.table_name(class)), (kind, name));
        }
        assert_eq!(Kind::Gisel.table_name("Picker"), "picker/gisel");
    }
}
