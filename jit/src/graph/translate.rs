//! Turns a root's nested blocks into control flow, leaving the ops to a format's front end.

use matchjit_tables::{Format, Root, Step, StepKind, Switch};

use super::{Builder, Graph, Slot, ValueId, Values};

/// The translator's environment: what is known on the way to a step. Each nested block gets a copy,
/// so backtracking has nothing to undo.
pub trait Env: Clone {
    /// Every slot that a later step can read.
    fn slots(&mut self) -> impl Iterator<Item = &mut Slot>;

    /// The slots that are better stored once ahead of several rules than by each of them.
    fn shared_slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        std::iter::empty()
    }

    /// Notes that the IR may have changed. The slots must have been stored.
    fn invalidate(&mut self, values: &mut Values) {
        self.slots().for_each(|slot| slot.reload(values));
    }
}

/// The part of translation that depends on the table format.
pub trait FrontEnd<F: Format> {
    type Env: Env;

    /// Whether `op` can change the IR and leave the rule still able to reject.
    fn may_mutate(&self, op: &F::Op) -> bool;

    fn op(&mut self, op: F::Op, env: &mut Self::Env, builder: &mut Builder);

    /// Translates the first few of `steps` into one call, if it can. Returns how many, or 0.
    fn fuse(&mut self, steps: &[Step<F>], env: &mut Self::Env, builder: &mut Builder) -> usize;

    /// The value that a switch examines, and the constants that lead to each of its blocks.
    fn switch(
        &mut self,
        switch: &Switch<F>,
        env: &Self::Env,
        values: &mut Values,
    ) -> (ValueId, Vec<(u64, usize)>);

    /// Called on entering a switch case whose only key is `constant`, so that the front end can
    /// record the subject's value.
    fn enter_case(&mut self, _subject: F::Subject, _constant: u64, _path: &mut Self::Env) {}
}

pub fn translate<F: Format, E: FrontEnd<F>>(
    root: &Root<F>,
    front: E,
    env: E::Env,
    builder: Builder,
) -> Graph {
    let mut translator = Translator { front, builder };
    translator.block(root.body(), env);
    translator.builder.finish()
}

struct Translator<E> {
    front: E,
    builder: Builder,
}

impl<E> Translator<E> {
    fn block<F: Format>(&mut self, mut steps: &[Step<F>], mut env: E::Env)
    where
        E: FrontEnd<F>,
    {
        while let Some(step) = steps.first().filter(|_| self.builder.is_reachable()) {
            self.builder.offset = step.site.offset;
            let fused = if self.builder.fuses {
                self.front.fuse(steps, &mut env, &mut self.builder)
            } else {
                0
            };
            let (done, rest) = steps.split_at(fused.max(1));
            steps = rest;
            match &step.kind {
                _ if fused > 0 => {}
                StepKind::Op(op) => self.front.op(*op, &mut env, &mut self.builder),
                StepKind::Reject => self.builder.reject(),
                StepKind::Try(body) => {
                    self.nest(step, &mut env, |this, env| this.block(body, env.clone()));
                }
                StepKind::Switch(switch) => {
                    self.nest(step, &mut env, |this, env| this.switch(switch, env));
                }
            }
            if let Some(Step { site, kind: StepKind::Op(op) }) = done.last()
                && F::is_rule(op)
            {
                self.builder.offset = site.offset;
                self.builder.accept();
            }
        }
    }

    /// Translates a try or a switch with `build`, then continues at the label that it rejects to.
    fn nest<F: Format>(
        &mut self,
        step: &Step<F>,
        env: &mut E::Env,
        build: impl FnOnce(&mut Self, &E::Env),
    ) where
        E: FrontEnd<F>,
    {
        // If the block may mutate the IR, some of its exits follow a mutation and some do not.
        // Slots stored beforehand can be reloaded from their cells after either kind.
        let may_mutate = self.may_mutate(step);
        if may_mutate {
            self.builder.store(env.slots());
        } else {
            self.builder.store(env.shared_slots());
        }
        self.builder.open();
        build(self, env);
        self.builder.close();
        if may_mutate {
            env.invalidate(&mut self.builder.values);
        }
    }

    fn switch<F: Format>(&mut self, switch: &Switch<F>, env: &E::Env)
    where
        E: FrontEnd<F>,
    {
        let (value, mut cases) = self.front.switch(switch, env, &mut self.builder.values);
        let labels: Vec<_> = switch.blocks.iter().map(|_| self.builder.label()).collect();
        let default = self.builder.exit(1);
        self.builder.switch(value, cases.iter().map(|&(key, block)| (key, labels[block])), default);
        cases.sort_by_key(|case| case.1);
        for cases in cases.chunk_by(|a, b| a.1 == b.1) {
            let ((constant, block), mut env) = (cases[0], env.clone());
            if cases.len() == 1 {
                self.front.enter_case(switch.subject, constant, &mut env);
            }
            self.builder.resume_at(labels[block]);
            self.block(&switch.blocks[block], env);
        }
    }

    fn may_mutate<F: Format>(&self, step: &Step<F>) -> bool
    where
        E: FrontEnd<F>,
    {
        match &step.kind {
            StepKind::Op(op) => self.front.may_mutate(op),
            StepKind::Try(body) => body.iter().any(|step| self.may_mutate(step)),
            StepKind::Switch(switch) => switch.blocks.iter().flatten().any(|s| self.may_mutate(s)),
            StepKind::Reject => false,
        }
    }
}
