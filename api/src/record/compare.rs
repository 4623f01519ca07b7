//! Runs a record host's functions under both engines.

use std::fmt::Debug;

use matchjit_engine::record::{Match, Unmatched, audit};

use super::{Emitter, Function, SelectError, Selector};
use crate::{Difference, Rule, describe};

/// An instruction, the rule that the interpreter chose for it, and what is wrong there.
type Finding = (u32, Option<Rule>, String);

impl<I, M: Copy + PartialEq + Debug, C> Selector<I, M, C> {
    /// Selects each function with compiled code and with the interpreter, whatever the selector's own
    /// engine. Call it in your tests. `by_hand` is as for [`Selector::select_or`], and is given the
    /// function too.
    ///
    /// It [verifies](super::Builder::verify) each function in any build. It also reports a use count
    /// that is too low, and a value that has a use by its count but that the closure has not needed.
    ///
    /// # Errors
    ///
    /// At the first instruction that fails such a check, that cannot be selected, or for which the
    /// engines write different code.
    pub fn compare_engines<'f>(
        &self,
        functions: impl IntoIterator<Item = Function<'f, I, C>>,
        mut by_hand: impl FnMut(&Function<'f, I, C>, u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), Difference>
    where
        I: 'f,
        C: 'f,
    {
        functions.into_iter().enumerate().try_for_each(|(position, function)| {
            let by_hand = |index, emitter: &mut Emitter<'_, M>| by_hand(&function, index, emitter);
            self.compare(&function, by_hand).map_err(|(index, rule, cause)| Difference {
                function: position,
                instruction: index as usize,
                rule,
                cause,
            })
        })
    }

    fn compare(
        &self,
        function: &Function<'_, I, C>,
        mut by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), Finding> {
        let (mut compiled, mut interpreted, mut matches) = (Vec::new(), Vec::new(), Vec::new());
        let (inc, mut by_hand_at) = (self.inc(), Vec::new());
        let noted = |index, emitter: &mut Emitter<'_, M>| {
            let is_selected = by_hand(index, emitter);
            by_hand_at.push((index, emitter.taken().to_vec()));
            is_selected
        };
        let expected = self
            .program
            .interpret(function, &mut interpreted, true, noted, |fired| matches.push(fired));
        let registers =
            expected.map_err(|error| self.failure("the interpreter", function, &error))?;
        audit(self.program.host(), function, &by_hand_at)
            .map_err(|(at, cause)| (at, None, cause))?;
        let found = self.program.select(function, &mut compiled, true, &mut by_hand);
        let found = found.map_err(|error| self.failure("compiled code", function, &error))?;
        if (found, &compiled) == (registers, &interpreted) {
            return Ok(());
        }

        // Selection goes upwards, so the first difference is the one nearest to the end.
        let pairs = compiled.iter().rev().zip(interpreted.iter().rev());
        let same = pairs.take_while(|(first, second)| first == second).count();
        let [compiled, interpreted] = [compiled, interpreted].map(|code| {
            code.iter().rev().nth(same).map_or("nothing more".into(), |inst| format!("{inst:?}"))
        });
        let cause = format!("compiled code writes {compiled}, but the interpreter {interpreted}");
        let earlier = matches.partition_point(|fired| fired.written.end <= same);
        Err(match matches.get(earlier).filter(|fired| fired.written.contains(&same)) {
            Some(&Match { root, rule, .. }) => {
                (root, Some(rule), format!("{cause}, by {}", describe::rule(inc, rule)))
            }
            None => {
                let below = earlier.checked_sub(1).map_or(u32::MAX, |last| matches[last].root);
                let index =
                    by_hand_at.iter().map(|at| at.0).find(|&index| index < below).unwrap_or(0);
                (index, None, format!("{cause}, by hand from here on"))
            }
        })
    }

    fn failure(&self, engine: &str, function: &Function<'_, I, C>, error: &SelectError) -> Finding {
        let cause = format!("{engine} fails: {error}");
        match *error {
            SelectError::NoRule(Unmatched { index, .. }) => (
                index,
                None,
                format!("{engine} fails: {}", self.with_details(function, error.clone())),
            ),
            SelectError::BadArgument(index)
            | SelectError::WideImmediate(index)
            | SelectError::LaterValue { user: index, .. } => {
                let explanation = self.explain(function, index).unwrap_or_default();
                (index, None, format!("{cause}\n{explanation}"))
            }
            SelectError::WrongType(index)
            | SelectError::NotExtended(index)
            | SelectError::NoValue { user: index, .. }
            | SelectError::NoSecondResult { user: index, .. }
            | SelectError::NotNeeded { user: index, .. }
            | SelectError::FoldedValue { user: index, .. } => (index, None, error.to_string()),
            _ => (0, None, cause),
        }
    }
}
