//! Runs a trait-based host's functions under both engines, in step.

use std::fmt::Debug;

use matchjit_exec::Request;

use crate::{Difference, Engine, Error, Hooks, Rule, Selector, Walk, describe, selector::Task};

impl<H: Hooks<Ir: Clone + Walk<H::Item>>> Selector<H> {
    /// Selects copies of each function with compiled code and with the interpreter, whatever the
    /// selector's own engine. Call it in your tests: the interpreter calls your methods where compiled
    /// code follows your layout, so it finds a layout that is wrong.
    ///
    /// `by_hand` is as for [`Selector::select_all_or`]. `output` gives what is to be compared of a
    /// function, such as its text.
    ///
    /// # Errors
    ///
    /// At the first item where the engines choose different rules, make different output or fail, or
    /// that neither a rule nor `by_hand` selects.
    pub fn compare_engines<T: PartialEq + Debug>(
        &self,
        functions: impl IntoIterator<Item = H::Ir>,
        mut by_hand: impl FnMut(&mut H::Ir, H::Item) -> bool,
        output: impl Fn(&H::Ir) -> T,
    ) -> Result<(), Difference> {
        let compare = |[compiled, interpreted]: &[H::Ir; 2]| {
            let (compiled, interpreted) = (output(compiled), output(interpreted));
            let cause = || {
                format!("compiled code gives\n{compiled:#?}\nbut the interpreter\n{interpreted:#?}")
            };
            (compiled != interpreted).then(cause)
        };
        for (position, function) in functions.into_iter().enumerate() {
            let selected = self.select_in_step(position, &function, &mut by_hand, |_| None)?;
            // Comparing after every item takes quadratic time, so that is left until it is needed.
            if let Some(cause) = compare(&selected) {
                self.select_in_step(position, &function, &mut by_hand, compare)?;
                return Err(Difference { function: position, instruction: 0, rule: None, cause });
            }
        }
        Ok(())
    }

    /// Returns the two selected copies. `compare` is shown them after each item.
    fn select_in_step(
        &self,
        position: usize,
        function: &H::Ir,
        by_hand: &mut impl FnMut(&mut H::Ir, H::Item) -> bool,
        compare: impl Fn(&[H::Ir; 2]) -> Option<String>,
    ) -> Result<[H::Ir; 2], Difference> {
        let mut copies = [function.clone(), function.clone()];
        let [first, second] = copies.each_ref().map(Walk::bottom_up);
        for (instruction, items) in first.into_iter().zip(second).enumerate() {
            let mut unselected = None;
            let mut step = |copy: usize, engine, item| {
                let ir = &mut copies[copy];
                if ir.remove_if_unused(item) || !ir.is_generic(item) {
                    return Ok(None);
                }
                let rule = H::serve(self, ir, Some(item), SelectWith(engine, item))?;
                if rule.is_none() && !by_hand(ir, item) && engine == Engine::Interp {
                    unselected = Some(self.explain(ir, item)?);
                }
                Ok::<_, Error>(rule)
            };
            let (compiled, interpreted) =
                (step(0, Engine::Jit, items.0), step(1, Engine::Interp, items.1));
            let [first, second] = [&compiled, &interpreted].map(|result| {
                || match result {
                    Ok(Some(rule)) => format!("chooses {}", describe::rule(&self.inc, *rule)),
                    Ok(None) => "chooses no rule".into(),
                    Err(error) => format!("fails: {error}"),
                }
            });
            let cause = match &interpreted {
                _ if compiled != interpreted => {
                    Some(format!("compiled code {}, but the interpreter {}", first(), second()))
                }
                Err(_) => Some(format!("each engine {}", second())),
                Ok(_) if let Some(why) = unselected => Some(format!("nothing selects it\n{why}")),
                Ok(_) => compare(&copies).map(|cause| format!("each engine {}; {cause}", second())),
            };
            if let Some(cause) = cause {
                let rule = interpreted.ok().flatten();
                return Err(Difference { function: position, instruction, rule, cause });
            }
        }
        Ok(copies)
    }
}

struct SelectWith<Item>(Engine, Item);

impl<H: Hooks> Task<H> for SelectWith<H::Item> {
    type Output = Option<Rule>;

    fn run(
        self,
        selector: &Selector<H>,
        request: &mut impl Request<H::Format>,
    ) -> Result<Option<Rule>, Error> {
        selector.run(self.0, self.1, request)
    }
}
