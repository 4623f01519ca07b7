//! Reads what `llvm-tblgen -gen-register-bank` writes.

use rustc_hash::FxHashMap;

use crate::TextError;

/// Each bank with the register classes that it covers, all in lower case as `.mir` files have them.
pub fn register_banks(text: &str) -> Result<Vec<(String, Vec<String>)>, TextError> {
    let (mut coverage, mut banks) = (FxHashMap::default(), Vec::new());
    let mut lines = text.lines().map(str::trim);
    while let Some(line) = lines.next() {
        if let Some((declaration, _)) = line.split_once("CoverageData[]") {
            let rows = lines.by_ref().take_while(|row| !row.starts_with("};"));
            let classes =
                rows.filter_map(|row| row.split_once("RegClassID")?.0.rsplit("::").next());
            let classes = Vec::from_iter(classes.map(str::to_lowercase));
            coverage.insert(declaration.split_whitespace().last(), classes);
        } else if let Some((before, _)) = line.split_once("CoverageData,") {
            let classes = coverage.remove(&before.split_whitespace().last());
            let (name, classes) = line.split('"').nth(1).zip(classes).ok_or_else(|| {
                TextError::at(text, line, "this bank lacks its name or its list of classes")
            })?;
            banks.push((name.to_lowercase(), classes));
        }
    }
    if banks.is_empty() {
        let cause = "there is no register bank in this file; \
            llvm-tblgen writes them with -gen-register-bank";
        return Err(TextError::at(text, text, cause));
    }
    Ok(banks)
}
