//! Says why an item of a trait-based host does or does not match.

use matchjit_engine::observe::Attempt;
use matchjit_exec::{Request, Scratch};
use matchjit_inspect::{Names, Wording};

use crate::{Error, Hooks, Selector, describe, selector::Task};

impl<H: Hooks> Selector<H> {
    /// Says which rule would select an item, and which came nearest without matching, each with the
    /// check that fails, what that expects and what it finds. The words are for people, and may
    /// change.
    ///
    /// Predicates and complex patterns run, but no rule emits.
    ///
    /// # Errors
    ///
    /// If two tests of a merged predicate disagree.
    pub fn explain(&self, ir: &mut H::Ir, item: H::Item) -> Result<String, Error> {
        H::describe(self, &H::serve(self, ir, Some(item), Predict)?)
    }
}

/// What [`Hooks::describe`] does. That method keeps `Wording` out of the public bounds.
pub fn words<H: Hooks<Format: Wording>>(
    selector: &Selector<H>,
    attempt: &Attempt,
) -> Result<String, Error> {
    let Selector { inc, numbers, unbound, .. } = selector;
    let numbered = numbers.iter().zip(inc.symbols());
    let numbered = numbered.filter_map(|(&number, symbol)| Some((number?, symbol)));
    let names = Names::default().with_symbols(numbered).with_source(inc);
    describe::attempt(selector.table(), &names, attempt, describe::MISSES, unbound)
}

struct Predict;

impl<H: Hooks> Task<H> for Predict {
    type Output = Attempt;

    fn run(
        self,
        selector: &Selector<H>,
        request: &mut impl Request<H::Format>,
    ) -> Result<Attempt, Error> {
        let (table, opcode) = (selector.table(), request.opcode());
        let root = table.root(table.root_id(opcode))?;
        Ok(Scratch::with(|scratch: &mut Scratch<H::Format>| {
            Attempt::predict(opcode, root, |recorder| {
                request.interpret(root, scratch.state(), recorder)
            })
        })?)
    }
}
