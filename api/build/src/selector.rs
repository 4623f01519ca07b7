//! Binds a table to an IR, compiles it, and writes the Rust code that makes the selector.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use matchjit::{
    ir::shape::Shape,
    link::{Image, Part, Plan, Signature, fingerprint},
};
use matchjit_tables::inc::Inc;

use crate::{
    encoder, error::Cause, facts::Facts, hooks, machine_code, rust::identifiers, stamp::Stamp,
};

/// What a [`Target`](crate::Target) was told of its selector.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub shape: Option<&'static Shape>,
    pub features: Vec<String>,
    /// The only hooks that the program will have, if it does not have all.
    pub hooks: Option<Vec<String>>,
    pub kept: Vec<String>,
    pub skips_unbound: bool,
    pub has_block_starts: bool,
    pub has_encoder: bool,
    pub compiles_at_run_time: bool,
}

/// Where a build writes, and for which machine.
pub struct Destination<'a> {
    /// The Rust file. Other files go beside it.
    pub output: &'a Path,
    pub triple: &'a str,
}

/// The Rust code for the machine instructions and the selector.
pub fn code(
    options: &Options,
    shape: &'static Shape,
    (inc, stamp): (&Inc, &Stamp),
    destination: &Destination<'_>,
    cargo: &mut impl Write,
) -> Result<String, Cause> {
    let facts = Facts::read(stamp)?;
    if let Some(name) =
        options.kept.iter().find(|&name| facts.instructions.iter().all(|own| own.name != *name))
    {
        return Err(Cause::Unknown { what: "instruction", name: name.clone() });
    }
    // A first binding, with all that the table names, shows what the IR can reach.
    let whole = facts.target(|_| true);
    let mut hooks = hooks::signatures(inc, stamp, &whole);
    if let Some(listed) = &options.hooks {
        if let Some(name) = listed.iter().find(|&name| hooks.iter().all(|hook| hook.0 != *name)) {
            return Err(Cause::Unknown { what: "hook", name: name.clone() });
        }
        hooks.retain(|hook| listed.contains(&hook.0));
    }
    hooks.extend(options.has_block_starts.then(|| ("block_starts".into(), Signature::BlockStarts)));
    let (features, skips_unbound) =
        (&options.features[..], options.skips_unbound || options.hooks.is_some());
    let reach =
        Plan { inc, shape, target: &whole, hooks: &hooks, features, skips_unbound }.bind()?;
    // Under other features, other rules are live.
    let is_open = options.compiles_at_run_time && !inc.features().is_empty();
    let is_live = |hook: &(String, Signature)| {
        hook.1 == Signature::BlockStarts || reach.live_hooks.contains(&hook.0)
    };
    hooks.retain(|hook| is_open || options.hooks.is_some() || is_live(hook));
    let target = facts.target(|name| is_open || reach.live_instructions.contains(name));
    if !reach.unbound().is_empty() {
        let file = write(destination.output, "dropped", reach.unbound().join("\n").as_bytes())?;
        writeln!(
            cargo,
            "cargo::warning=rules were dropped for {} reasons, which {} lists",
            reach.unbound().len(),
            file.display()
        )?;
    }

    let glue = Glue::new(&hooks);
    let mut code =
        machine_code::code(&target, &facts) + &glue.hooks + &glue.builder(features, skips_unbound);
    if options.has_encoder {
        code += &encoder::code(&target, &facts)?;
    }
    if !options.compiles_at_run_time {
        let plan = Plan { inc, shape, target: &target, hooks: &hooks, features, skips_unbound };
        let locate = locate(destination.triple)?;
        let image = plan.compile(&plan.bind()?, destination.triple)?;
        let files = [
            ("start", &image.start),
            ("rest", &image.rest),
            ("table", &inc.without_patterns().to_bytes()),
        ];
        let files =
            files.iter().map(|(extension, bytes)| write(destination.output, extension, bytes));
        code += &glue.selector(shape, &image, &files.collect::<Result<Vec<_>, _>>()?, locate);
    }
    Ok(code)
}

fn write(output: &Path, extension: &str, bytes: &[u8]) -> Result<PathBuf, Cause> {
    let file = output.with_added_extension(extension);
    fs_err::write(&file, bytes)?;
    Ok(file)
}

/// Assembly that returns the address of the next label `2`.
fn locate(triple: &str) -> Result<&'static str, Cause> {
    match triple.split('-').next() {
        Some("x86_64") => Ok("lea rax, [rip + 2f]\nret"),
        Some("aarch64") => Ok("adr x0, 2f\nret"),
        _ => Err(Cause::Machine(triple.into())),
    }
}

/// The pieces of Rust that depend on the hooks.
struct Glue {
    /// The trait, and the function that lists its methods.
    hooks: String,
    bound: &'static str,
    context: &'static str,
}

impl Glue {
    fn new(hooks: &[(String, Signature)]) -> Self {
        const FUNCTION: &str = "function: &::matchjit::record::Function<'_, Self, Self::Context>";
        let names = identifiers(hooks.iter().map(|hook| &*hook.0));
        let (mut methods, mut bindings) = (String::new(), String::new());
        for (name, signature) in hooks {
            let (doc, constructor, signature) = match signature {
                Signature::ImmPredicate => {
                    ("Whether a constant will do.", "imm_predicate", "(value: i64) -> bool".into())
                }
                Signature::Transform => (
                    "Makes one immediate from another.",
                    "imm_transform",
                    "(value: i64) -> i64".into(),
                ),
                Signature::Predicate => (
                    "Whether an instruction will do.",
                    "predicate",
                    format!("({FUNCTION}, index: u32) -> bool"),
                ),
                Signature::BlockStarts => (
                    "Whether a branch can lead to an instruction.",
                    "block_starts",
                    format!("({FUNCTION}, index: u32) -> bool"),
                ),
                Signature::Pattern(parts) => {
                    let part = |part: &Part| {
                        if *part == Part::Immediate {
                            "i64, "
                        } else {
                            "::matchjit::record::Argument, "
                        }
                    };
                    let parts = String::from_iter(parts.iter().map(part));
                    let signature = format!(
                        "({FUNCTION}, user: u32, argument: ::matchjit::record::Argument) -> Option<({parts})>"
                    );
                    (
                        "Turns an argument of the instruction `user` into operands.",
                        "operand_pattern",
                        signature,
                    )
                }
            };
            let method = &names[&**name];
            methods += &format!("    /// {doc}\n    fn {method}{signature};\n");
            bindings +=
                &format!("({name:?}, ::matchjit::link::Binding::{constructor}(I::{method})), ");
        }
        let (bound, context) =
            if hooks.is_empty() { ("::matchjit::Ir", "()") } else { ("Hooks", "I::Context") };
        let mut code = format!(
            "#[allow(clippy::all)]
fn bindings<I: {bound}>() -> Vec<(&'static str, ::matchjit::link::Binding<I, {context}>)> {{
    vec![{bindings}]
}}\n\n"
        );
        if !hooks.is_empty() {
            code += &format!(
                "/// The functions that the `.td` file names. Implement it for the IR's instruction.
#[allow(non_snake_case, clippy::all)]
pub trait Hooks: ::matchjit::Ir + Sized + 'static {{
    /// What `Function::context` gives them.
    type Context: 'static;
{methods}}}\n\n"
            );
        }
        Self { hooks: code, bound, context }
    }

    fn builder(&self, features: &[String], skips_unbound: bool) -> String {
        let Self { bound, context, .. } = self;
        let skip = if skips_unbound { ".skip_unbound()" } else { "" };
        format!(
            "/// Starts a selector that is compiled or interpreted at run time. `table` is from [`gisel`].
#[allow(dead_code)]
pub fn builder<I: {bound}>(table: &::matchjit::Inc) -> ::matchjit::record::Builder<'_, I, MachineInst, {context}> {{
    let features: &[&str] = &{features:?};
    let builder = ::matchjit::record::Selector::builder(table).derived().generated().features(features.iter().copied()){skip};
    bindings().into_iter().fold(builder, |builder, (name, binding)| builder.bind(name, binding))
}}\n\n"
        )
    }

    fn selector(&self, shape: &Shape, image: &Image, files: &[PathBuf], locate: &str) -> String {
        let Self { bound, context, .. } = self;
        let word = |bytes: &[u8]| {
            format!(
                "{:#x}",
                bytes.iter().rev().fold(0u64, |high, &byte| high << 8 | u64::from(byte))
            )
        };
        let lines = image
            .code
            .chunks(64)
            .map(|line| format!(".quad {}\n", Vec::from_iter(line.chunks(8).map(word)).join(",")));
        format!(
            "/// Makes the selector whose code is a part of this program. That is quick, but keep it for all functions.
#[allow(dead_code)]
pub fn selector<I: {bound}>() -> ::matchjit::record::Selector<I, MachineInst, {context}> {{
    ::matchjit::linked_selector!(I, {:#x}, bindings(), {files:?}, {}, {locate:?}, \"{}\")
}}\n",
            fingerprint(shape),
            image.code.len(),
            String::from_iter(lines)
        )
    }
}
