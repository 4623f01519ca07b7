//! A table with all its names bound, whatever its format.

use matchjit_engine::observe::Attempt;
use matchjit_jit::{Compilable, Matcher, Request, Scratch};
use matchjit_tables::{Expressions, Hook, Table};

use crate::{BuildError, Error, Inc, Rule, Walk};

/// The engine that runs the table. Both give the same result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Native code, which is compiled for each opcode when it is first met.
    #[default]
    Jit,
    /// The interpreter, which needs no executable memory.
    Interp,
}

/// Keeps other crates from implementing [`Hooks`]: they cannot name this trait.
pub trait Sealed {}

/// The functions that are bound to a table of one format: [`gisel::Hooks`](crate::gisel::Hooks) or
/// [`dag::Hooks`](crate::dag::Hooks). No other type can implement it.
pub trait Hooks: Sealed + Sized {
    /// The table's format.
    type Format: Compilable;
    /// The host's IR.
    type Ir;
    /// A handle to an instruction or a node.
    type Item: Copy;

    #[doc(hidden)]
    fn new(inc: &Inc) -> Self;
    /// Binds each of `hooks` to its code in `expressions`.
    #[doc(hidden)]
    fn evaluate(&mut self, hooks: &[Hook], expressions: &Expressions);
    #[doc(hidden)]
    fn validate(&self) -> Result<(), BuildError> {
        Ok(())
    }
    #[doc(hidden)]
    fn select(
        selector: &Selector<Self>,
        ir: &mut Self::Ir,
        item: Self::Item,
    ) -> Result<Option<Rule>, Error>;
}

/// An instruction selector. Threads can share one, and dropping it frees its code.
pub struct Selector<H: Hooks> {
    pub(crate) matcher: Matcher<H::Format>,
    pub(crate) hooks: H,
    pub(crate) feature_sets: Vec<bool>,
    pub(crate) engine: Engine,
    pub(crate) unbound: Vec<String>,
    pub(crate) listener: Option<Listener<H::Item>>,
}

/// A callback that receives the trace of each match.
pub(crate) type Listener<Item> = Box<dyn Fn(Item, Attempt) + Send + Sync>;

impl<H: Hooks> Selector<H> {
    #[doc(hidden)]
    pub fn table(&self) -> &Table<H::Format> {
        self.matcher.table()
    }

    /// The names whose rules never match, after [`skip_unbound`](crate::Builder::skip_unbound).
    pub fn unbound(&self) -> &[String] {
        &self.unbound
    }

    /// Replaces one instruction or node by the first rule that fits, and returns that rule.
    ///
    /// # Errors
    ///
    /// If code cannot be compiled, or the IR is not as the rule needs it.
    ///
    /// # Panics
    ///
    /// If the IR or a bound function panics, with the same payload. The selector stays usable.
    #[inline]
    pub fn select(&self, ir: &mut H::Ir, item: H::Item) -> Result<Option<Rule>, Error> {
        H::select(self, ir, item)
    }

    /// Has the chosen engine serve one match.
    #[inline(always)]
    pub(crate) fn run(
        &self,
        item: H::Item,
        request: &mut impl Request<H::Format>,
    ) -> Result<Option<Rule>, Error> {
        if self.engine == Engine::Jit
            && let Some(result) = self.matcher.select_quickly(request)
        {
            return result;
        }
        self.run_any(item, request)
    }

    /// It is kept out of line, so that a caller's loop holds only the usual way into compiled code.
    #[inline(never)]
    fn run_any(
        &self,
        item: H::Item,
        request: &mut impl Request<H::Format>,
    ) -> Result<Option<Rule>, Error> {
        Scratch::with(|scratch| match self.engine {
            _ if let Some(listener) = &self.listener => {
                let root = self.table().root(self.table().root_id(request.opcode()))?;
                let attempt = Attempt::record(request.opcode(), |recorder| {
                    request.interpret(root, scratch.state(), recorder)
                })?;
                let winner = attempt.winner.map(Rule);
                listener(item, attempt);
                Ok(winner)
            }
            Engine::Jit => self.matcher.select(request, scratch),
            Engine::Interp => self.matcher.interpret(request, scratch),
        })
    }

    /// Selects a whole function from the bottom up, and removes what was folded into its users.
    /// Returns what no rule matched, which stays as it is.
    ///
    /// # Errors
    ///
    /// As for [`Selector::select`].
    pub fn select_all(&self, ir: &mut H::Ir) -> Result<Vec<H::Item>, Error>
    where
        H::Ir: Walk<H::Item>,
    {
        self.select_all_or(ir, |_, _| false)
    }

    /// Like [`Selector::select_all`], but passes each item that no rule matches to `by_hand`, which
    /// returns whether it selected the item.
    ///
    /// # Errors
    ///
    /// As for [`Selector::select`].
    pub fn select_all_or(
        &self,
        ir: &mut H::Ir,
        mut by_hand: impl FnMut(&mut H::Ir, H::Item) -> bool,
    ) -> Result<Vec<H::Item>, Error>
    where
        H::Ir: Walk<H::Item>,
    {
        let mut unmatched = Vec::new();
        for item in ir.bottom_up() {
            let is_pending = !ir.remove_if_unused(item) && ir.is_generic(item);
            if is_pending && self.select(ir, item)?.is_none() && !by_hand(ir, item) {
                unmatched.push(item);
            }
        }
        unmatched.reverse();
        Ok(unmatched)
    }
}
