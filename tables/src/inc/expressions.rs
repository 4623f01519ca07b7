//! Chooses the hooks that can be evaluated for a host.

use super::Inc;
use crate::{Expressions, Hook, dag::ValueType};

impl Inc {
    /// Those of the `wanted` hooks that have an [expression](Self::expression) and can be evaluated,
    /// and their code. `number` is as for [`Inc::bind`].
    ///
    /// A host numbers only the types that the table names. A hook is therefore left out if it makes
    /// a constant of another type, or needs a width that the host's numbers do not tell.
    #[doc(hidden)]
    pub fn expressions(
        &self,
        number: impl Fn(usize) -> Option<u32>,
        wanted: impl IntoIterator<Item = Hook>,
    ) -> (Vec<Hook>, Expressions) {
        let types = self.value_types.iter().filter_map(|&(_, symbol)| {
            Some((self.symbols()[symbol].name.as_str(), ValueType(number(symbol)?)))
        });
        let widths = integer_widths(types.clone());
        let (mut hooks, mut all) = (Vec::new(), Expressions::new(widths.clone()));
        for hook in wanted {
            let Some(expr) = self.expression(hook) else { continue };
            let named = |name| types.clone().find(|ty| ty.0 == name).map(|ty| ty.1);
            let ty = self.transform_type(hook).map(named);
            if ty != Some(None) && !(expr.needs_width() && widths.is_empty()) {
                all.insert(hook, expr.clone(), ty.flatten());
                hooks.push(hook);
            }
        }
        (hooks, all)
    }

    /// Every hook that can be evaluated, numbered as in [`Inc::table`].
    #[doc(hidden)]
    pub fn own_expressions(&self) -> Expressions {
        self.expressions(|index| self.own_number(index), self.hooks().map(|hook| hook.0)).1
    }
}

/// The types that fit a word, with their widths. There are none if two have the same number.
fn integer_widths<'a>(types: impl Iterator<Item = (&'a str, ValueType)>) -> Vec<(ValueType, u32)> {
    let bits = |name: &str| name.strip_prefix('i')?.parse().ok().filter(|bits| *bits <= 64);
    let mut widths = Vec::from_iter(types.filter_map(|(name, ty)| Some((ty, bits(name)?))));
    widths.sort();
    if widths.array_windows().any(|[first, second]| first.0 == second.0) {
        widths.clear();
    }
    widths
}
