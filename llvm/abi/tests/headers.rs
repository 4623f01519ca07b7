//! The C++ headers are what cbindgen makes of the Rust declarations. `MATCHJIT_BLESS=1` writes them.

use std::{env, fs, path::Path};

use cbindgen::{Builder, Config, ItemType, Language, RenameRule};
use matchjit_abi as abi;
use matchjit_engine as engine;

/// Each type that both sides lay out: its name in C++, and its size and alignment in Rust.
macro_rules! layouts {
    ($($name:literal: $type:ty),* $(,)?) => {
        vec![$(($name, size_of::<$type>(), align_of::<$type>())),*]
    };
}

struct Header {
    file: &'static str,
    namespace: &'static str,
    /// What the generated code needs beside `abi_prelude.h`.
    includes: &'static [&'static str],
    sources: &'static [&'static str],
    /// Types that no function names.
    extra: &'static [&'static str],
    /// Names that `abi_prelude.h` defines, mostly as LLVM's own types.
    aliases: &'static [&'static str],
    /// Member functions to add to a struct.
    members: &'static [(&'static str, &'static str)],
    layouts: Vec<(&'static str, usize, usize)>,
}

fn headers() -> [Header; 3] {
    let common = Header {
        file: "abi.h",
        namespace: "matchjit",
        includes: &[],
        sources: &[
            "engine/src/field.rs",
            "exec/src/frame.rs",
            "llvm/abi/src/common.rs",
            "llvm/protocol/src/facts.rs",
            "llvm/protocol/src/lib.rs",
            "llvm/runtime/src/entries.rs",
            "llvm/runtime/src/natives.rs",
            "llvm/runtime/src/settings.rs",
            "llvm/runtime/src/text.rs",
        ],
        extra: &[
            "Altered",
            "Entries",
            "Fact",
            "Handles",
            "HookState",
            "Native",
            "Slice",
            "Topic",
            "Watcher",
        ],
        aliases: &[],
        members: &[(
            "Slice",
            "  const T *begin() const { return start; }\n  const T *end() const { return start + size; }",
        )],
        layouts: layouts! {
            "Array": engine::Array,
            "Code": abi::Code,
            "Counters": matchjit_protocol::Counters,
            "Entries<void *>": abi::Entries<usize>,
            "Field": engine::Field,
            "Handles": engine::Handles,
            "Header": matchjit_exec::Header,
            "HookState": abi::HookState,
            "Native": abi::Native,
            "Served": abi::Served,
            "Slice<char>": abi::Slice<'static, u8>,
            "Watcher": abi::Watcher,
        },
    };
    let gisel = Header {
        file: "abi_gisel.h",
        namespace: "matchjit::gisel",
        includes: &["abi.h"],
        sources: &[
            "engine/src/gisel/layout.rs",
            "engine/src/gisel/state.rs",
            "engine/src/gisel/value.rs",
            "llvm/abi/src/gisel.rs",
            "llvm/runtime/src/gisel/mod.rs",
            "llvm/runtime/src/source.rs",
        ],
        extra: &["Head", "State"],
        aliases: &["CallHandle", "Inst", "RegisterInfo"],
        members: &[],
        layouts: layouts! {
            "Access": abi::gisel::Access,
            "Banks": engine::gisel::Banks,
            "Defs": engine::gisel::Defs,
            "Head": abi::gisel::Head,
            "Identified": abi::gisel::Identified,
            "Layout": engine::gisel::Layout,
            "Named": abi::gisel::Named,
            "NamedOperand": engine::gisel::NamedOperand,
            "OperandInfo": abi::gisel::OperandInfo,
            "OperandKinds": engine::gisel::OperandKinds,
            "OperandType": abi::gisel::OperandType,
            "Recorded": abi::gisel::Recorded,
            "Shape": abi::gisel::Shape,
            "Source": abi::gisel::Source,
            "State": engine::gisel::State,
        },
    };
    let dag = Header {
        file: "abi_dag.h",
        namespace: "matchjit::dag",
        includes: &["abi.h"],
        sources: &[
            "llvm/abi/src/dag.rs",
            "engine/src/dag/host.rs",
            "engine/src/dag/layout.rs",
            "engine/src/dag/state.rs",
            "llvm/runtime/src/dag/mod.rs",
        ],
        extra: &["Head", "State"],
        aliases: &["Access", "CallHandle", "MaybeValue", "Node"],
        members: &[(
            "Value",
            "  static Value of(llvm::SDValue value);\n  operator llvm::SDValue() const;",
        )],
        layouts: layouts! {
            "Head": abi::dag::Head,
            "Integer": abi::dag::Integer,
            "Layout": engine::dag::Layout,
            "MaybeValue": engine::dag::MaybeValue,
            "NodeLinks": abi::dag::NodeLinks<'static>,
            "NodeSpec": abi::dag::NodeSpec<'static>,
            "PatternResult": abi::dag::PatternResult,
            "State": engine::dag::State,
            "Value": engine::dag::Value,
        },
    };
    [common, gisel, dag]
}

fn generate(header: &Header, root: &Path) -> String {
    let strings = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    let mut config = Config {
        language: Language::Cxx,
        header: Some("// Generated from Rust by `llvm/abi/tests/headers.rs`. Do not edit.".into()),
        pragma_once: true,
        no_includes: true,
        usize_is_size_t: true,
        documentation: false,
        includes: strings(&[header.includes, &["abi_prelude.h"]].concat()),
        namespace: Some(header.namespace.into()),
        ..Config::default()
    };
    config.structure.rename_fields = RenameRule::CamelCase;
    config.function.rename_args = RenameRule::CamelCase;
    config.function.no_return = Some("__attribute__((noreturn))".into());
    config.export.include = strings(header.extra);
    config.export.exclude = strings(&[header.aliases, &["Box", "Option"]].concat());
    config.export.body =
        header.members.iter().map(|&(name, body)| (name.into(), body.into())).collect();
    let mut builder = Builder::new();
    if header.includes.is_empty() {
        use ItemType::*;
        config.export.item_types = vec![Enums, Structs, Typedefs, OpaqueItems, Functions];
    } else {
        builder = builder.with_src(root.join("tables/src/limits.rs"));
    }
    builder =
        header.sources.iter().fold(builder, |builder, file| builder.with_src(root.join(file)));
    let mut text = Vec::new();
    builder.with_config(config).generate().unwrap().write(&mut text);
    // Renaming fields takes the underscore from the `_0` of a tuple variant.
    let mut text = String::from_utf8(text).unwrap().replace("Array 0;", "Array array;") + "\n";

    for line in text.lines() {
        let name = line.strip_prefix("struct ").and_then(|rest| rest.strip_suffix(" {"));
        let is_checked =
            |name| header.layouts.iter().any(|layout| layout.0.split('<').next() == Some(name));
        assert!(name.is_none_or(is_checked), "{}: no layout is listed for {line}", header.file);
    }
    for (name, size, alignment) in &header.layouts {
        text += &format!("MATCHJIT_LAYOUT({}::{name}, {size}, {alignment})\n", header.namespace);
    }
    text
}

#[test]
fn the_headers_are_up_to_date() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for header in headers() {
        let (path, text) = (root.join("llvm/cpp-host").join(header.file), generate(&header, &root));
        if env::var_os("MATCHJIT_BLESS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let advice = "run `MATCHJIT_BLESS=1 cargo test -p matchjit-abi`";
        assert!(fs::read_to_string(path).unwrap() == text, "{} is stale: {advice}", header.file);
    }
}
