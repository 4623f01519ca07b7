//! Finds an input that fires a rule, or a proof that there is none.
//!
//! A proof assumes that target code gives the same answer to the same query, and does not change
//! what a rule has examined. It assumes nothing else: any combination of features, predicates and
//! banks is possible. Only inside LLVM is it known that one feature set contains another.

use std::fmt;

use matchjit_exec::Scratch;
use matchjit_tables::{Rule, Table};

use crate::{Case, Engine, Model, Recipe, facts::Role, paths::Paths};

/// The maximum number of inputs to try for one rule.
const MAX_TRIES: usize = 24;

/// What is known about a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It can never fire.
    Unreachable(Reason),
    /// Neither an input nor a proof was found.
    Unknown,
    /// An input fires it.
    Fired,
}

/// Why a rule can never fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The checks at these two offsets cannot both pass.
    Contradiction(u32, u32),
    /// This earlier rule matches every input that the shadowed rule matches.
    Shadowed(Rule),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contradiction(first, second) => {
                write!(f, "its checks at {first} and {second} contradict each other")
            }
            Self::Shadowed(rule) => write!(f, "{rule} always wins"),
        }
    }
}

impl<M: Model> Paths<'_, M> {
    /// The input that a recipe describes.
    pub fn build(&self, context: &M::Context, recipe: &Recipe) -> M::Case {
        M::build(context, &self.constraints(recipe))
    }

    /// The verdict on the rule at position `end`, and the last input that was tried for it.
    pub fn solve(
        &self,
        end: usize,
        table: &Table<M>,
        context: &M::Context,
        scratch: &mut Scratch<M>,
    ) -> (Verdict, Recipe) {
        self.solve_given(self.to(end), end, table, context, scratch)
    }

    /// The combine that always wins in the place of the one at `end`, unless one is disabled.
    pub fn winner_while_enabled(
        &self,
        end: usize,
        table: &Table<M>,
        context: &M::Context,
        scratch: &mut Scratch<M>,
    ) -> Option<Rule> {
        let own = self.to(end);
        let is_switch = |&link: &u32| M::is_switch(&self[link].fact);
        let last = own.iter().copied().rfind(is_switch)?;
        let holds = (0..last).filter(is_switch).chain(own).collect();
        match self.solve_given(holds, end, table, context, scratch).0 {
            Verdict::Unreachable(Reason::Shadowed(winner)) => Some(winner),
            _ => None,
        }
    }

    /// Like [`Self::solve`], among the inputs for which the facts of the links in `holds` are true.
    fn solve_given(
        &self,
        holds: Vec<u32>,
        end: usize,
        table: &Table<M>,
        context: &M::Context,
        scratch: &mut Scratch<M>,
    ) -> (Verdict, Recipe) {
        let mut recipe = Recipe { holds, ..Recipe::default() };
        let known: Vec<_> = recipe
            .holds
            .iter()
            .map(|&link| &self[link])
            .filter(|link| link.role == Role::Exact)
            .collect();
        for (position, second) in known.iter().enumerate() {
            if let Some(first) =
                known[..position].iter().find(|first| M::excludes(&first.fact, &second.fact))
            {
                return (
                    Verdict::Unreachable(Reason::Contradiction(first.offset, second.offset)),
                    recipe,
                );
            }
        }
        let follows = |fact: &M::Fact| {
            let implies = |own| M::implies(own, fact) || M::implies_in(context, own, fact);
            known.iter().any(|link| implies(&link.fact))
        };
        for _ in 0..MAX_TRIES {
            let Ok(Some(winner)) =
                self.build(context, &recipe).outcome(Engine::Interp(table), scratch).result
            else {
                break;
            };
            if winner == self.rules[end].rule {
                return (Verdict::Fired, recipe);
            }
            let Ok(earlier) = self.rules[..end].binary_search_by_key(&winner, |end| end.rule)
            else {
                break;
            };
            // A step that both paths share has passed once this rule is reached.
            let is_open = |link: &u32| match self[*link].role {
                _ if recipe.holds.contains(link) => false,
                Role::Exact => !follows(&self[*link].fact),
                Role::Loose => true,
                Role::Hint => false,
            };
            let open: Vec<_> = self.to(earlier).into_iter().filter(is_open).collect();
            // An early exit from a block that contains both rules skips both, so it does not
            // matter.
            let is_tried = self.rules[earlier].early_exits.iter().all(|early_exit| {
                self.blocks[early_exit.block].contains(&end)
                    || early_exit.unless.as_ref().is_some_and(follows)
            });
            if open.is_empty() && is_tried {
                return (Verdict::Unreachable(Reason::Shadowed(winner)), recipe);
            }
            let Some(untried) = open.into_iter().rfind(|link| !recipe.broken.contains(link)) else {
                break;
            };
            recipe.broken.push(untried);
        }
        (Verdict::Unknown, recipe)
    }
}
