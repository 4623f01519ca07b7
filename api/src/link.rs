//! A selector that `build.rs` compiles, and whose code is linked into the program.
//!
//! `matchjit-build` makes a [`Plan`], and writes its [`Image`] into Rust code that calls the macros here.
//! At start-up only the description of the input is read. The table waits until something has to be explained.

use std::collections::BTreeSet;

pub use matchjit_engine::record::Part;
use matchjit_engine::record::{Description, Host, Input, Interpreter, Writer};
use matchjit_exec::{
    memory::Executable,
    record::{Layout, Loop, Thunk, VERSION},
};
use matchjit_jit::record::Program;
use matchjit_tables::{Rule, Table, gisel::Gisel};
use serde::de::DeserializeOwned;

pub use crate::record::binding::{Binding, Signature};
use crate::{
    BuildError, Engine, Inc,
    ir::{
        self, Ir,
        shape::{Hash, Shape},
    },
    machine::{self, Instruction, target::Target},
    record::{
        Selector, report,
        schema::{EXTRACT_SUBREG, Names, Schema, own_code},
        selector::Interpreting,
    },
};

/// What a selector is made of.
pub struct Plan<'a> {
    /// The table.
    pub inc: &'a Inc,
    /// The IR.
    pub shape: &'static Shape,
    /// The machine instructions.
    pub target: &'a Target,
    /// The Rust functions, in order.
    pub hooks: &'a [(String, Signature)],
    /// The features that are on.
    pub features: &'a [String],
    /// Whether rules that need anything else are dropped.
    pub skips_unbound: bool,
}

/// A plan that has been bound to its table.
pub struct Bound {
    #[cfg_attr(
        not(feature = "cranelift"),
        expect(dead_code, reason = "only the compiler reads it")
    )]
    table: Table<Gisel>,
    #[cfg_attr(
        not(feature = "cranelift"),
        expect(dead_code, reason = "only the compiler reads it")
    )]
    description: Description,
    names: Names,
    /// The rules that some input may reach.
    pub live_rules: BTreeSet<Rule>,
    /// The names of the instructions that those make.
    pub live_instructions: BTreeSet<String>,
    /// The names of the hooks that they call.
    pub live_hooks: BTreeSet<String>,
}

/// A compiled selector.
pub struct Image {
    /// Its machine code.
    pub code: Vec<u8>,
    /// What it needs to run.
    pub start: Vec<u8>,
    /// What it needs to explain and to interpret.
    pub rest: Vec<u8>,
}

/// Whether a hook has code without a Rust function.
pub fn needs_no_binding(inc: &Inc, hook: matchjit_tables::Hook, name: &str) -> bool {
    own_code(inc, hook, name).is_some()
}

/// What a program's IR and its version of matchjit must both be for an image to run.
pub const fn fingerprint(shape: &Shape) -> u64 {
    Hash(shape.fingerprint).text(VERSION[0]).text(VERSION[1]).0
}

impl Plan<'_> {
    /// Checks the plan, and finds what its rules use.
    pub fn bind(&self) -> Result<Bound, BuildError> {
        let Self { inc, .. } = *self;
        let mut schema = Schema { shape: Some(self.shape), ..Schema::default() };
        (schema.options.features, schema.options.allows_unbound) =
            (self.features.to_vec(), self.skips_unbound);
        self.target.describe(inc, &mut schema);
        self.hooks.iter().for_each(|(name, signature)| schema.bind(inc, name, signature));
        let (mut description, mut names) = schema.resolve(inc)?;
        let mut table = names.table(inc)?;
        let survey = report::survey(&mut table, &mut description)?;
        let dropped = report::explain(inc, &survey.problems);
        schema.options.allow(&dropped[0], &dropped[1])?;
        (names.missing, names.unbound) = (dropped[0].len(), dropped.concat());
        let name = |&symbol: &u32| {
            inc.symbols().get(symbol as usize).map_or(EXTRACT_SUBREG, |own| &own.name).to_owned()
        };
        let live_hooks = inc
            .hooks()
            .filter(|hook| survey.live_hooks.contains(&hook.0))
            .map(|hook| hook.1[0].clone())
            .collect();
        let live_instructions = survey.live_machines.iter().map(name).collect();
        Ok(Bound {
            table,
            description,
            names,
            live_rules: survey.live_rules,
            live_instructions,
            live_hooks,
        })
    }

    /// Compiles for the machine that a target triple names.
    #[cfg(feature = "cranelift")]
    pub fn compile(&self, bound: &Bound, triple: &str) -> Result<Image, crate::Error> {
        let Bound { table, description, names, .. } = bound;
        let (inst, machine, hooks) =
            (self.shape.size as u32, self.target.size(), self.hooks.len() as u32);
        let sizes = matchjit_exec::record::data::Sizes { inst, machine, hooks };
        let code = matchjit_jit::record::compile_for(triple, table, description, sizes)?;
        let written = "plain data can be written to memory";
        let start = postcard::to_stdvec(&(&description.input, &code.layout)).expect(written);
        let mut names = names.clone();
        let generics =
            BTreeSet::from_iter(description.input.opcodes.iter().map(|opcode| opcode.generic));
        names.simplest_rules.extend(
            generics
                .into_iter()
                .filter_map(|generic| Some((generic, self.simplest_rules(bound, generic)?))),
        );
        let rest = postcard::to_stdvec(&(names, table.excluded(), description)).expect(written);
        Ok(Image { code: code.bytes, start, rest })
    }

    /// The shortest patterns for a generic opcode. An instruction without a rule has missed those too.
    #[cfg(feature = "cranelift")]
    fn simplest_rules(
        &self,
        Bound { table, live_rules, .. }: &Bound,
        generic: u32,
    ) -> Option<String> {
        const SHOWN: usize = 4;
        let rules = table
            .root(table.root_id(generic))
            .ok()?
            .rules()
            .into_iter()
            .filter(|rule| live_rules.contains(rule));
        let mut patterns = Vec::from_iter(
            rules.filter_map(|rule| self.inc.pattern(rule)).map(matchjit_inspect::tidy),
        );
        patterns.sort_by_key(|pattern| {
            pattern.split("=>").next().map(|source| (source.matches('(').count(), source.len()))
        });
        let lines =
            patterns.iter().take(SHOWN).map(|pattern| format!("  missed rule: {pattern}\n"));
        (!patterns.is_empty()).then(|| lines.collect())
    }
}

impl Bound {
    /// Why rules were dropped.
    pub fn unbound(&self) -> &[String] {
        &self.names.unbound
    }
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> (T, &[u8]) {
    postcard::take_from_bytes(bytes)
        .expect("the fingerprint shows that this version wrote the bytes")
}

/// Makes the selector of an image. `table` is from [`Inc::to_bytes`]. With `DEBUGS` it verifies each
/// function, and has the interpreter find the nearest miss.
///
/// # Safety
///
/// The other bytes must be one [`Image`], compiled for this machine from that table, `I`, `M` and hooks of these
/// kinds. `code` must be executable, and aligned to 64 bytes.
pub unsafe fn load<I: Ir, M: Instruction, C, const DEBUGS: bool>(
    code: &'static [u8],
    [start, rest, table]: [&'static [u8]; 3],
    hooks: Vec<(&str, Binding<I, C>)>,
) -> Selector<I, M, C> {
    let (input, layout): (Input, Layout) = read(start).0;
    let thunks = Vec::from_iter(hooks.into_iter().map(|hook| hook.1.thunk));
    let executable = Executable::linked(code, layout.parts.as_slice().into());
    let compiled = Loop::new(executable, &layout, layout.data.fill::<I, M, C>(&thunks, &[], &[]));
    let host = Host {
        input,
        readers: vec![I::read],
        visitor: Some(ir::visit),
        hooks: thunks.iter().map(Thunk::hook).collect(),
    };
    // SAFETY: the caller guarantees that the image is for these types, whose layouts `Ir` and `Instruction` vouch for.
    let program = unsafe { Program::linked(host, thunks, compiled) };
    let unread =
        Some(Unread { rest, table, writers: machine::writers, prototypes: || M::BLANKS.to_vec() });
    let (interpreting, (inc, names, key, counters)) =
        (if DEBUGS { Some(Interpreting::ALL) } else { None }, Default::default());
    Selector {
        program,
        engine: Engine::Jit,
        verifies: DEBUGS,
        interpreting,
        inc,
        names,
        unread,
        key,
        counters,
    }
}

/// What a linked selector needs only to explain, or to interpret.
pub(crate) struct Unread<M> {
    rest: &'static [u8],
    table: &'static [u8],
    writers: fn() -> Vec<Writer<M>>,
    prototypes: fn() -> Vec<M>,
}

impl<M: Copy> Unread<M> {
    pub fn names(&self) -> Names {
        read(self.rest).0
    }

    pub fn inc(&self) -> Inc {
        Inc::from_build_script(self.table)
    }

    pub fn interpreter(&self, inc: &Inc) -> Interpreter<M> {
        let (names, excluded, description): (Names, Vec<u32>, Description) = read(self.rest).0;
        let mut table = names.table(inc).expect("the build has read this table");
        table.exclude(excluded);
        Interpreter::new(table, description, (self.writers)(), (self.prototypes)())
    }
}

/// The selector for the instructions `$ir`. `$locate` is assembly that returns the address of the label `2`.
///
/// The `unsafe` is here so that a program which includes generated code can forbid its own.
#[doc(hidden)]
#[macro_export]
macro_rules! linked_selector {
    ($ir:ty, $fingerprint:literal, $hooks:expr, [$($file:literal),*], $len:literal, $locate:literal, $code:literal) => {{
        const {
            assert!(
                $crate::link::fingerprint(<$ir as $crate::Ir>::SHAPE) == $fingerprint,
                "this is not the IR that build.rs gave to matchjit-build, or not the same version of matchjit"
            );
        }
        #[unsafe(naked)]
        extern "C" fn code() -> *const u8 {
            ::core::arch::naked_asm!($locate, ".balign 64", "2:", $code)
        }
        // SAFETY: that many bytes follow the label, among the program's code. The build has compiled them for
        // Cargo's target, for the generated types beside this call, and for an IR with this fingerprint.
        unsafe { $crate::link::load::<_, _, _, { cfg!(debug_assertions) }>(::core::slice::from_raw_parts(code(), $len), [$(&include_bytes!($file)[..]),*], $hooks) }
    }};
}

/// Implements [`Instruction`] for the generated type, for the same reason.
#[doc(hidden)]
#[macro_export]
macro_rules! generated_instruction {
    ($name:ident { $($item:item)* }) => {
        // SAFETY: `matchjit-build` has written the type and its tables from one list of operands.
        #[allow(clippy::all)]
        unsafe impl $crate::machine::Instruction for $name { $($item)* }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                $crate::machine::are_equal(self, other)
            }
        }

        impl Eq for $name {}

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::machine::print(self, f)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::machine::print(self, f)
            }
        }
    };
}
