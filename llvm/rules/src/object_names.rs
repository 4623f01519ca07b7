//! Reads the names that a GlobalISel table's object file has beside the table.

use std::collections::HashMap;

use cpp_demangle::DemangleOptions;
use matchjit_tables::{Hook, HookKind};
use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget, Symbol, SymbolKind};

/// How the mangled name of each array of member functions ends.
const ARRAYS: [(&str, HookKind); 2] = [
    ("19ComplexPredicateFnsE", HookKind::ComplexPattern),
    ("15CustomRenderersE", HookKind::Renderer),
];
/// A pointer to a member function is an address and an adjustment.
const ENTRY_BYTES: u64 = 16;
const OPTION_SUFFIX: &str = "-disable-rule";

/// The functions of the complex patterns and renderers, from the relocations of their arrays.
pub fn hooks(object: &[u8]) -> object::Result<Vec<(Hook, String)>> {
    let file = object::File::parse(object)?;
    let functions = file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text);
    let functions: HashMap<_, _> =
        functions.map(|symbol| ((symbol.section_index(), symbol.address()), symbol)).collect();
    let mut hooks = Vec::new();
    for (suffix, kind) in ARRAYS {
        let is_array =
            |symbol: &Symbol<'_, '_>| symbol.name().is_ok_and(|name| name.ends_with(suffix));
        // With two tables in one file, there is no telling whose an array is.
        let arrays = Vec::from_iter(file.symbols().filter(is_array));
        let [array] = &arrays[..] else { continue };
        let Some(section) = array.section_index() else { continue };
        for (place, relocation) in file.section_by_index(section)?.relocations() {
            let offset = place.checked_sub(array.address()).filter(|&offset| offset < array.size());
            let (Some(offset), RelocationTarget::Symbol(target)) = (offset, relocation.target())
            else {
                continue;
            };
            // A local function is given as a position in its section.
            let target = file.symbol_by_index(target)?;
            let position =
                (target.section_index(), target.address().wrapping_add_signed(relocation.addend()));
            let function = if target.kind() == SymbolKind::Section {
                functions.get(&position)
            } else {
                Some(&target)
            };
            let name = function.and_then(|function| member_name(function.name().ok()?));
            hooks.extend(name.map(|name| (Hook { kind, id: (offset / ENTRY_BYTES) as u16 }, name)));
        }
    }
    Ok(hooks)
}

/// A member function's name with its template arguments, but without its class.
pub(crate) fn member_name(mangled: &str) -> Option<String> {
    let options = DemangleOptions::new().no_params().no_return_type();
    let full = cpp_demangle::Symbol::new(mangled).ok()?.demangle(&options).ok()?;
    let scope = full.split('<').next()?.rfind("::").map_or(0, |end| end + "::".len());
    Some(full[scope..].to_owned())
}

/// The option that disables a combine, if the file has just one. Its name is a string constant.
pub fn disable_option(object: &[u8]) -> Option<String> {
    let strings = object.split(|&byte| byte == 0).filter_map(|bytes| str::from_utf8(bytes).ok());
    match Vec::from_iter(strings.filter(|text| text.ends_with(OPTION_SUFFIX)))[..] {
        [only] => Some(only.to_owned()),
        _ => None,
    }
}
