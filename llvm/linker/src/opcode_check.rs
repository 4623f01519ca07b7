//! Refuses an LLVM whose opcodes are not those of its release, such as a vendor's fork. Its tables
//! would be misread.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use matchjit_tables::{Format, Release, dag::Dag, gisel::Gisel};

use crate::missing::missing;

/// Compares the opcodes that the headers in `include` declare with the release's.
pub fn check(release: Release, include: &Path) -> Result<()> {
    let headers = include.join("llvm/CodeGen");
    compare::<Gisel>(release, &headers.join("GlobalISel").join(release.row().gisel_header))?;
    compare::<Dag>(release, &headers.join("SelectionDAGISel.h"))
}

fn compare<F: Format>(release: Release, header: &Path) -> Result<()> {
    ensure!(
        header.is_file(),
        missing(release, format_args!("there is no header {}", header.display()))
    );
    let (text, expected) = (fs_err::read_to_string(header)?, F::opcode_names(release));
    let code: String = text.lines().filter_map(|line| line.split("//").next()).collect();
    let found = enumerators(&code, expected[0]);
    let extra = found.iter().find(|name| !expected.contains(name));
    let absent = expected.iter().find(|name| !found.contains(name));
    let moved = expected.iter().zip(&found).find(|(expected, found)| expected != found);
    let difference = match (extra, absent, moved) {
        (Some(name), ..) => format!("has the opcode {name}"),
        (_, Some(name), _) => format!("lacks the opcode {name}"),
        (.., Some((name, _))) => format!("gives {name} another number"),
        _ => return Ok(()),
    };
    bail!(
        "{}: unlike {release}, this LLVM {difference}, so matchjit would misread its tables",
        header.display()
    )
}

/// The members of the enumeration that has `member`, without the count that may end it.
fn enumerators<'a>(code: &'a str, member: &str) -> Vec<&'a str> {
    let lists = code.split(['{', '}']).map(|body| Vec::from_iter(body.split(',').map(str::trim)));
    let mut lists = lists.filter(|list| list.contains(&member));
    let mut names = lists.next().unwrap_or_default();
    names.retain(|name| !["", "GIU_NumOpcodes"].contains(name));
    names
}
