//! What a file says of the machine that it is for: its triple, features, code model and symbols.

use std::collections::{BTreeSet, HashMap};

use matchjit_mir::{Attributes, Module};

/// The extensions that the patterns ask for.
pub const EXTENSIONS: [&str; 7] = ["zmmul", "m", "a", "f", "d", "zba", "zbb"];
/// Assumed where the IR does not list all features. That is safe, since LLVM's legaliser leaves
/// their operations in a function only if the processor has them.
const GENERAL: [&str; 4] = ["m", "a", "f", "d"];
/// Pairs of an extension and one that it implies. They are ordered so that one pass finds all.
const IMPLIED: [(&str, &str); 17] = [
    ("HasM", "zmmul"),
    ("HasD", "f"),
    ("rva22u64", "b"),
    ("rva23u64", "b"),
    ("rvb23u64", "b"),
    ("b", "zba"),
    ("b", "zbb"),
    ("m", "zmmul"),
    ("v", "d"),
    ("q", "d"),
    ("zcd", "d"),
    ("zve64d", "d"),
    ("d", "f"),
    ("zfa", "f"),
    ("zfh", "f"),
    ("zfhmin", "f"),
    ("zve32f", "f"),
];
/// Features under which the instructions that the patterns choose would be wrong, and why.
const REFUSED: [(&str, &str); 9] = [
    ("32bit", "registers have 32 bits"),
    ("e", "there are only 16 registers"),
    ("zfinx", "floating point uses the integer registers"),
    ("zdinx", "floating point uses the integer registers"),
    ("zhinx", "floating point uses the integer registers"),
    ("zhinxmin", "floating point uses the integer registers"),
    ("zicfilp", "indirect branches need landing pads"),
    ("experimental-zicfilp", "indirect branches need landing pads"),
    ("tagged-globals", "the addresses of globals have tags"),
];

/// How far code may be from the data that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeModel {
    /// All lies within 2 GiB of address 0: `-mcmodel=medlow`.
    Small,
    /// All lies within any 2 GiB: `-mcmodel=medany`.
    Medium,
}

/// Options of `llc` that a `.mir` file does not record. `None` means to use the module's flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Its `-code-model`.
    pub code_model: Option<CodeModel>,
    /// Whether it had `-relocation-model=pic`.
    pub is_pic: Option<bool>,
}

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    /// It has this triple.
    #[error(
        "it is for {0}, and the built-in target is riscv64; give that target's table with --table"
    )]
    Triple(String),
    /// It has this register, bank or class.
    #[error("it is not for riscv64, which has no {0}; give its target's table with --table")]
    Foreign(String),
    /// It has this code model.
    #[error("rv64 supports the small and medium code models, and not the {0} one")]
    CodeModel(String),
    /// It has this ABI.
    #[error("rv64 supports the ABIs lp64, lp64f and lp64d, and not {0}")]
    Abi(String),
    /// A function has an unsupported feature. The fields are the function, the feature and its
    /// effect.
    #[error("rv64 does not support the feature +{1} of function {0}, with which {2}")]
    Feature(String, &'static str, &'static str),
}

/// How the address of a symbol is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Address {
    Absolute,
    PcRelative,
    /// It is loaded from the global offset table.
    Got,
    /// It differs between threads, which is not supported.
    ThreadLocal,
}

/// What the entries of a file's jump tables are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JumpTables {
    Addresses32,
    Addresses64,
    /// 32-bit distances from the table.
    Differences,
}

pub struct Addressing {
    pub jump_tables: JumpTables,
    /// For constants, jump tables, blocks and the symbols that are sure to be in this program.
    pub local: Address,
    /// For a symbol that the file does not declare.
    undeclared: Address,
    symbols: HashMap<String, Address>,
}

impl Addressing {
    /// For a symbol as `.mir` files write it, with its `@`.
    pub fn of(&self, symbol: &str) -> Address {
        self.symbols.get(symbol).copied().unwrap_or(self.undeclared)
    }
}

/// Rejects an unsupported module, and otherwise returns how it addresses symbols.
pub fn check(module: &Module, text: &str, options: Options) -> Result<Addressing, Unsupported> {
    check_triple(module.triple(), text)?;
    let abi = module.flag("target-abi").map(|abi| abi.trim_matches(['!', '"']));
    if let Some(abi) = abi.filter(|abi| !["lp64", "lp64f", "lp64d"].contains(abi)) {
        return Err(Unsupported::Abi(abi.to_owned()));
    }
    for (function, attributes) in module.functions.iter().zip(module.attributes()) {
        let features = applied(BTreeSet::new(), attributes);
        if let Some(&(feature, effect)) = REFUSED.iter().find(|row| features.contains(row.0)) {
            return Err(Unsupported::Feature(function.name.clone(), feature, effect));
        }
    }
    let code_model = match (options.code_model, module.flag("Code Model")) {
        (Some(given), _) => given,
        (None, None | Some("i32 1")) => CodeModel::Small,
        (None, Some("i32 3")) => CodeModel::Medium,
        (None, Some("i32 0")) => return Err(Unsupported::CodeModel("tiny".into())),
        (None, Some("i32 2")) => return Err(Unsupported::CodeModel("kernel".into())),
        (None, Some("i32 4")) => return Err(Unsupported::CodeModel("large".into())),
        (None, Some(other)) => return Err(Unsupported::CodeModel(other.into())),
    };
    // Only position-independent code has jump tables of differences.
    let mut kinds = module.functions.iter().filter_map(|own| own.nested_key("jumpTable", "kind"));
    let jump_tables = match kinds.next() {
        Some("label-difference32") => JumpTables::Differences,
        Some("custom32") => JumpTables::Addresses32,
        _ => JumpTables::Addresses64,
    };
    let is_pic = options.is_pic.unwrap_or_else(|| {
        module.flag("PIC Level").is_some_and(|level| level != "i32 0")
            || jump_tables == JumpTables::Differences
    });
    Ok(addressing(module.ir(), code_model, is_pic, jump_tables))
}

/// The triple is in the IR, or in the `RUN:` lines of a test, which may have several.
fn check_triple(in_ir: Option<&str>, text: &str) -> Result<(), Unsupported> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let head = lines.take_while(|line| line.is_empty() || line.starts_with('#'));
    let in_comments = head.filter(|line| line.contains("RUN:")).filter_map(|line| {
        let (_, rest) = line.split_once("-mtriple").or_else(|| line.split_once("-march"))?;
        rest.trim_start_matches('=').split_whitespace().next()
    });
    let triples = in_ir.map_or_else(|| in_comments.collect(), |triple| vec![triple]);
    match triples.first() {
        Some(first) if triples.iter().all(|triple| triple.split('-').next() != Some("riscv64")) => {
            Err(Unsupported::Triple((*first).to_owned()))
        }
        _ => Ok(()),
    }
}

fn addressing(
    ir: &str,
    code_model: CodeModel,
    is_pic: bool,
    jump_tables: JumpTables,
) -> Addressing {
    let is_absolute = code_model == CodeModel::Small && !is_pic;
    let local = if is_absolute { Address::Absolute } else { Address::PcRelative };
    let undeclared = if is_pic { Address::Got } else { local };
    let symbols = ir.lines().filter_map(declaration).map(|(symbol, words)| {
        let has = |wanted: &[&str]| words.split([' ', '(']).any(|word| wanted.contains(&word));
        let address = if has(&["thread_local"]) {
            Address::ThreadLocal
        } else if has(&["extern_weak"]) && !is_absolute {
            // Its address may be 0, which is not within reach of the program counter.
            Address::Got
        } else if has(&["dso_local", "private", "internal", "hidden", "protected"]) {
            local
        } else {
            undeclared
        };
        (symbol.to_owned(), address)
    });
    Addressing { local, jump_tables, undeclared, symbols: symbols.collect() }
}

/// The symbol that a line of IR declares, and the part of the line that has its linkage.
fn declaration(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let (before, named) = line.split_at(line.find('@')?);
    let length = match named.strip_prefix("@\"") {
        Some(quoted) => quoted.find('"')? + 3,
        None => named.find([' ', '('])?,
    };
    let (symbol, after) = named.split_at(length);
    if before.is_empty() {
        // The linkage comes before the type and the value, which may hold any text.
        return Some((symbol, after.split(['"', '{', '[', ',']).next()?));
    }
    (before.starts_with("define ") || before.starts_with("declare ")).then_some((symbol, before))
}

/// Adds the extensions that those in `all` imply.
fn close(all: &mut BTreeSet<&str>) {
    for (extension, included) in IMPLIED {
        all.extend(all.contains(extension).then_some(included));
    }
}

/// Adds the extensions that `extensions` imply, and removes `b`, `c` and `i`, which no pattern
/// tests. Any other name is kept.
pub fn with_implied<'a>(extensions: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let mut all = BTreeSet::from_iter(extensions);
    close(&mut all);
    all.retain(|name| !["b", "c", "i"].contains(name));
    all
}

/// `all` after each of a function's features in turn. As in LLVM, `+x` adds what `x` implies, and `-x`
/// takes away what implies `x`.
fn applied<'a>(mut all: BTreeSet<&'a str>, attributes: Attributes<'a>) -> BTreeSet<&'a str> {
    for (name, is_on) in attributes.features() {
        if is_on {
            all.insert(name);
            close(&mut all);
        } else if all.remove(name) {
            for (extension, included) in IMPLIED.into_iter().rev() {
                if !all.contains(included) {
                    all.remove(extension);
                }
            }
        }
    }
    all
}

/// The features of each of a module's functions.
///
/// A function has the features that its IR names. If that names none, or leaves them to a named
/// processor or profile, it starts from M, A, F and D. A file without IR is for the whole target.
pub fn features(module: &Module) -> Vec<BTreeSet<&str>> {
    if !module.ir().lines().any(|line| line.trim_start().starts_with("define ")) {
        return vec![EXTENSIONS.into(); module.functions.len()];
    }
    let each = module.attributes().into_iter().map(|attributes| {
        let listed = Vec::from_iter(attributes.features().filter(|own| own.1).map(|own| own.0));
        let has_profile =
            listed.iter().any(|name| name.starts_with("rva") || name.starts_with("rvb"));
        // Clang lists every extension, and `llc -mattr` only those that it adds to the processor's.
        let adds_to_processor =
            attributes.get("target-cpu").is_some() && !listed.contains(&"64bit");
        let is_partial = listed.is_empty() || has_profile || adds_to_processor;
        let mut all = applied(with_implied(GENERAL.into_iter().filter(|_| is_partial)), attributes);
        all.retain(|name| EXTENSIONS.contains(name));
        all
    });
    each.collect()
}
