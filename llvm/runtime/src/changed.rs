//! Serves a table whose rules the user has changed. LLVM's executor never sees such a table.
//!
//! Every call goes through the host traits, since the C++ fast paths know only the installed table's
//! numbers for target code.

use matchjit_engine::Error;
use matchjit_exec::{Request, Scratch};
use matchjit_jit::{Matcher, with_large_stack};
use matchjit_protocol::changes::{ADDED, Bound, Changes};
use matchjit_protocol::{Engine, ServedBy};
use matchjit_tables::{RootId, Rule, Table, inc::Inc};

use crate::{
    call::Call, fatal::stop, profiler::Profiler, rebinding::Rebinding, settings::library_engine,
    trial::Trial,
};

/// The added rules, or the table that they come before.
struct Layer<C: Call> {
    matcher: Matcher<C::Format>,
    constants: C::Constants,
    hooks: Rebinding,
    /// Whether any rule is for the opcodes that have no root of their own.
    has_other_rules: bool,
    profiler: Option<Profiler>,
}

pub struct Changed<C: Call> {
    layers: Vec<Layer<C>>,
    trial: Option<Trial>,
}

impl<C: Call> Changed<C> {
    /// `matcher` is given a table and its name.
    pub fn new(
        name: &str,
        Changes { disabled, added, replacement, trial, .. }: Changes,
        (installed, constants): (Table<C::Format>, C::Constants),
        matcher: impl Fn(Table<C::Format>, &str) -> Matcher<C::Format>,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let bind = |bound: Bound| -> Result<_, Error> {
            let inc = Inc::from_build_script(&bound.inc);
            let table = bound.table(&inc)?;
            let hooks = Rebinding::new(bound, table.expressions().clone());
            Ok((table, C::constants_of(&inc, constants), hooks))
        };
        let own = replacement.map(bind).transpose()?.unwrap_or((
            installed,
            constants,
            Rebinding::default(),
        ));
        let added = added.map(bind).transpose()?.map(|added| (format!("{ADDED}{name}"), added));
        let mut layers = Vec::new();
        for (name, (mut table, constants, hooks)) in added.into_iter().chain([(name.into(), own)]) {
            table.exclude(disabled.iter().copied());
            layers.push(Layer {
                has_other_rules: !name.starts_with(ADDED)
                    || !table.root(RootId::OTHER)?.rules().is_empty(),
                profiler: Profiler::asked_for(&name, &table, hooks.features.is_none())?,
                matcher: matcher(table, &name),
                constants,
                hooks,
            });
        }
        Ok(Self { layers, trial: trial.map(|trial| Trial::new(name, trial)).transpose()? })
    }

    /// Under [`Engine::Auto`], the interpreter serves until the code is there.
    pub fn serve(
        &'static self,
        call: C,
        engine: Engine,
        scratch: &mut Scratch<C::Format>,
    ) -> Result<(ServedBy, Option<Rule>), Error> {
        if engine == Engine::Llvm {
            stop("LLVM's executor cannot run changed rules");
        }
        let mut served = (ServedBy::Interp, None);
        for layer in &self.layers {
            let table = layer.matcher.table();
            let id = table.root_id(call.opcode());
            if id == RootId::OTHER && !layer.has_other_rules {
                continue;
            }
            let mut host = call.rebound_host(layer.constants, &layer.hooks);
            let request = &mut call.rebound_request(&mut host);
            served = if layer.matcher.code(library_engine(engine), request, scratch)?.is_some() {
                (ServedBy::Jit, layer.matcher.select(request, scratch)?)
            } else {
                if !table.is_decoded(id) {
                    with_large_stack(|| drop(table.root(id)));
                }
                let (root, state) = (table.root(id)?, scratch.state());
                let rule = match (&self.trial, &layer.profiler) {
                    (Some(trial), _) => trial.interpret(call, request, root, state),
                    (None, Some(profiler)) => {
                        profiler.interpret(call, request, (table, root), state)
                    }
                    (None, None) => request.interpret(root, state, &mut ()),
                };
                (ServedBy::Interp, rule?)
            };
            if served.1.is_some() {
                break;
            }
        }
        Ok(served)
    }
}
