//! A table with all its names bound, whatever its format.

use matchjit_engine::observe::Attempt;
use matchjit_exec::{Request, Scratch};
use matchjit_jit::{Compilable, Matcher};
use matchjit_tables::{Expressions, Hook, Table};

use crate::{BuildError, Engine, Error, Inc, Rule, RuleCount, Walk, counts::Counters, describe};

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
    /// The near misses and the winner of a match, in words.
    #[doc(hidden)]
    fn describe(selector: &Selector<Self>, attempt: &Attempt) -> Result<String, Error>;
    /// Gives `task` a request for `item`. Without an item, the request only answers questions about
    /// the host.
    #[doc(hidden)]
    fn serve<T: Task<Self>>(
        selector: &Selector<Self>,
        ir: &mut Self::Ir,
        item: Option<Self::Item>,
        task: T,
    ) -> Result<T::Output, Error>;
}

/// Something to do with a request. A closure cannot be generic over the request's type.
pub trait Task<H: Hooks> {
    /// What it gives.
    type Output;

    /// Does it.
    fn run(
        self,
        selector: &Selector<H>,
        request: &mut impl Request<H::Format>,
    ) -> Result<Self::Output, Error>;
}

/// An instruction selector. Threads can share one, and dropping it frees its code.
pub struct Selector<H: Hooks> {
    pub(crate) matcher: Matcher<H::Format>,
    pub(crate) hooks: H,
    pub(crate) feature_sets: Vec<bool>,
    pub(crate) engine: Engine,
    /// Whether a match can go straight into compiled code.
    pub(crate) is_plain: bool,
    pub(crate) inc: Inc,
    /// The host's number for each of the table's symbols.
    pub(crate) numbers: Vec<Option<u32>>,
    pub(crate) unbound: Vec<String>,
    pub(crate) counters: Option<Counters>,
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

    /// How often each rule has fired, the most frequent first. It is empty without
    /// [`count_rules`](crate::Builder::count_rules).
    pub fn rule_counts(&self) -> Vec<RuleCount> {
        self.counters.as_ref().map(|counters| counters.read(&self.inc)).unwrap_or_default()
    }

    /// Compiles every rule now, so that no later match waits or is interpreted. `ir` is not changed:
    /// it is asked about its types and banks, which are folded into the code.
    ///
    /// # Errors
    ///
    /// If there is no compiler, or executable memory is refused.
    pub fn compile_now(&self, ir: &mut H::Ir) -> Result<(), Error> {
        H::serve(self, ir, None, CompileAll)
    }

    /// Whether the code for this item's opcode has been compiled.
    pub fn is_compiled(&self, ir: &mut H::Ir, item: H::Item) -> bool {
        H::serve(self, ir, Some(item), IsCompiled) == Ok(true)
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
        H::serve(self, ir, Some(item), Select(item))
    }

    /// Has `engine` serve one match. It is kept out of line, so that a caller's loop holds only the
    /// usual way into compiled code.
    #[inline(never)]
    pub(crate) fn run(
        &self,
        engine: Engine,
        item: H::Item,
        request: &mut impl Request<H::Format>,
    ) -> Result<Option<Rule>, Error> {
        let result = Scratch::with(|scratch| {
            if let Some(listener) = &self.listener {
                let root = self.table().root(self.table().root_id(request.opcode()))?;
                let attempt = Attempt::record(request.opcode(), |recorder| {
                    request.interpret(root, scratch.state(), recorder)
                })?;
                let winner = attempt.winner.map(Rule);
                listener(item, attempt);
                Ok(winner)
            } else if self.matcher.code(engine, request, scratch)?.is_some() {
                self.matcher.select(request, scratch)
            } else {
                self.matcher.interpret(request, scratch)
            }
        });
        result.map_err(|error| self.describe(error, request.opcode()))
    }

    #[cold]
    fn describe(&self, error: Error, opcode: u32) -> Error {
        describe::failure(error, self.table(), opcode, &self.inc)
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

struct Select<Item>(Item);

impl<H: Hooks> Task<H> for Select<H::Item> {
    type Output = Option<Rule>;

    #[inline(always)]
    fn run(
        self,
        selector: &Selector<H>,
        request: &mut impl Request<H::Format>,
    ) -> Result<Option<Rule>, Error> {
        if selector.is_plain
            && let Some(result) = selector.matcher.select_inline(request)
        {
            return result.map_err(|error| selector.describe(error, request.opcode()));
        }
        let rule = selector.run(selector.engine, self.0, request)?;
        if let (Some(counters), Some(rule)) = (&selector.counters, rule) {
            counters.add(rule);
        }
        Ok(rule)
    }
}

struct CompileAll;

impl<H: Hooks> Task<H> for CompileAll {
    type Output = ();

    fn run(
        self,
        selector: &Selector<H>,
        request: &mut impl Request<H::Format>,
    ) -> Result<(), Error> {
        Scratch::with(|scratch| selector.matcher.compile_all(request, scratch))
    }
}

struct IsCompiled;

impl<H: Hooks> Task<H> for IsCompiled {
    type Output = bool;

    fn run(
        self,
        selector: &Selector<H>,
        request: &mut impl Request<H::Format>,
    ) -> Result<bool, Error> {
        Ok(selector.matcher.is_compiled(request))
    }
}
