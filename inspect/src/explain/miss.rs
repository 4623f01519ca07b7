//! Works out why a rule did not win a match, and how near it came.

use std::cmp::Reverse;

use matchjit_engine::observe::{Attempt, Observed, Remedies};
use matchjit_tables::{Effect, StepKind};

use crate::{Outline, Wording, outline::Link};

/// The nearest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    /// It passes all its checks after a small change to the input that keeps its meaning.
    Altered,
    /// It lacks only features. Few people would take one away to get an instruction.
    OnlyFeatures { removes: bool, reach: usize },
    /// It passes all its checks after a change to what the input computes.
    Swapped,
    /// Its opcodes, types and constants all fit.
    Fits,
    /// They fit, but it lacks features and more.
    FitsWithoutFeatures,
    /// They do not fit.
    Misfit,
    /// It is a combine that leaves all its checks to C++.
    OnlyCode,
    /// It is for another opcode or intrinsic.
    Unrelated,
}

pub struct Miss<'o, 'a, F: Wording> {
    /// The rule's position in its root.
    pub position: usize,
    /// The check that stopped it, and what that found. A rule may also never have been tried.
    pub failed: Option<(&'o Link<'a, F>, Observed)>,
    pub nearness: Nearness,
    /// The change after which it passes all its checks.
    pub condition: Option<&'o str>,
    /// The ways to make the failed feature predicate hold, if the target was asked.
    pub remedies: Option<&'o Remedies>,
    /// Whether it is known if it passes its other checks.
    pub is_surveyed: bool,
    /// How many of its checks come before the first that its shape fails.
    fitting_checks: usize,
    /// How many come after it, and may fail too.
    open_checks: usize,
}

fn at<T>(sorted: &[(u32, T)], offset: u32) -> Option<&T> {
    Some(&sorted[sorted.binary_search_by_key(&offset, |entry| entry.0).ok()?].1)
}

impl<'o, 'a, F: Wording> Miss<'o, 'a, F> {
    pub fn of(outline: &'o Outline<'a, F>, attempt: &'o Attempt, position: usize) -> Self {
        let (path, findings) = (outline.path(position), &attempt.findings);
        let reaches =
            |steps: &[u32]| path.iter().any(|link| steps.binary_search(&link.offset()).is_ok());
        let misfit = first_failure(&path, &attempt.misfits, attempt);
        let fitting = &path[..misfit.as_ref().map_or(path.len(), |misfit| misfit.0)];
        let fitting_checks = fitting.iter().filter(|link| is_shape(link)).count();
        let open_checks = path[fitting.len()..].iter().filter(|link| is_shape(link)).count();
        let fits = misfit.is_none();
        let failed = misfit.or_else(|| first_failure(&path, &attempt.rejections, attempt));
        let failed = failed.map(|(index, seen)| (path[index], seen));

        // A rule that got as far as its action has passed its checks without any alteration.
        let is_stopped = failed.as_ref().is_some_and(|(link, _)| effect(link) < Effect::MayAccept);
        let alteration = findings.alterations.iter().find(|alteration| {
            is_stopped
                && (alteration.keeps_meaning || attempt.winner.is_none())
                && reaches(&alteration.passing)
        });
        let set = failed.as_ref().and_then(|(link, _)| F::feature_set(&link.op()?));
        let remedies = findings.remedies.iter().find(|known| Some(known.0) == set);
        let remedies = remedies.map(|known| &known.1);
        let is_for_another = |link: &&Link<'a, F>| {
            let is_wanted = |id| {
                findings.intrinsic.map_or(
                    failed.as_ref().is_none_or(|failed| failed.0.offset() != link.offset()),
                    |own| own == id,
                )
            };
            outline.intrinsic(link).is_some_and(|own| own.is_root && !is_wanted(own.id))
        };
        // A table without a switch on the root's opcode tries each rule on everything.
        let is_for_other_opcode = || {
            let own = outline.context().names.get(F::ROOTS, attempt.opcode);
            let has_own = |heads: &str| heads.split('|').any(|head| head == own);
            let tested = || F::tree(&path, outline.context()).terms.swap_remove(0).head;
            !has_own(&outline.head)
                && tested().is_some_and(|head| head != outline.head && !has_own(&head))
        };
        let featureless = findings.lacking_only_features.as_deref();
        let is_combine = path.last().is_some_and(|last| effect(last) == Effect::MayAccept);
        let nearness = match (alteration, remedies.filter(|known| !known.features.is_empty())) {
            (Some(alteration), _) if alteration.keeps_meaning => Nearness::Altered,
            (Some(_), _) => Nearness::Swapped,
            _ if !fits && (path.iter().any(is_for_another) || is_for_other_opcode()) => {
                Nearness::Unrelated
            }
            _ if !fits => Nearness::Misfit,
            (_, Some(least)) if featureless.is_some_and(reaches) => Nearness::OnlyFeatures {
                removes: least.features[0].starts_with('-'),
                reach: least.reach,
            },
            _ if is_combine && fitting_checks == 0 => Nearness::OnlyCode,
            _ if remedies.is_some() => Nearness::FitsWithoutFeatures,
            _ => Nearness::Fits,
        };
        let condition = alteration.map(|alteration| &*alteration.condition);
        Self {
            position,
            failed,
            nearness,
            condition,
            remedies,
            is_surveyed: featureless.is_some(),
            fitting_checks,
            open_checks,
        }
    }

    pub fn rank(&self) -> impl Ord + use<F> {
        (self.nearness, Reverse(self.fitting_checks), self.open_checks, self.position)
    }

    /// The rules that were tried before the winner, nearest first. Of those that failed the same
    /// check, only one is listed.
    pub fn all(outline: &'o Outline<'a, F>, attempt: &'o Attempt) -> Vec<Self> {
        let altered =
            attempt.findings.alterations.iter().flat_map(|alteration| &alteration.passing);
        let ends =
            attempt.misfits.iter().map(|misfit| &misfit.0).chain(&attempt.fits).chain(altered);
        let positions = ends.filter_map(|&offset| outline.position_from(offset));
        // The first rule behind a failed check may be for another intrinsic, and a later one for this.
        let own = attempt.findings.intrinsic.map(|id| outline.rules_for(Some(id)));
        let misses = positions
            .chain(own.into_iter().flatten())
            .filter(|&position| is_tried(outline, attempt, position))
            .map(|position| Self::of(outline, attempt, position));
        let mut misses = Vec::from_iter(misses.filter(|miss| miss.nearness != Nearness::Unrelated));
        misses.sort_by_key(Self::rank);
        let mut listed = std::collections::HashSet::new();
        misses.retain(|miss| {
            miss.failed.as_ref().is_some_and(|failed| listed.insert(failed.0.offset()))
        });
        misses
    }

    /// Nothing is known of the rules behind a check that their shape fails, so the most general one
    /// stands for them, of those for the nearest type. Also returns how many there are.
    pub fn most_general(self, outline: &'o Outline<'a, F>, attempt: &'o Attempt) -> (Self, usize) {
        let (Nearness::Misfit, Some((failed, seen))) = (self.nearness, &self.failed) else {
            return (self, 1);
        };
        let links = outline.links.iter().filter(|link| link.offset() == failed.offset());
        let mut behind = Vec::from_iter(links.flat_map(|link| link.rules.clone()));
        behind.retain(|&position| is_tried(outline, attempt, position));
        if let Some(id) = attempt.findings.intrinsic {
            let own = outline.rules_for(Some(id));
            behind.retain(|position| own.contains(position));
        }
        behind.sort_unstable();
        behind.dedup();
        let like = if let Observed::Unlisted { like, .. } = *seen { like } else { None };
        let is_for_like = |link: &&Link<'a, F>| {
            link.offset() == failed.offset() && like.is_some_and(|like| link.keys.contains(&like))
        };
        let checks = |&position: &usize| {
            let path = outline.path(position);
            (!path.iter().any(is_for_like), path.iter().filter(|link| link.is_check()).count())
        };
        let position = behind.iter().copied().min_by_key(checks).unwrap_or(self.position);
        (Self::of(outline, attempt, position), behind.len())
    }
}

fn is_tried<F: Wording>(outline: &Outline<'_, F>, attempt: &Attempt, position: usize) -> bool {
    attempt.winner.is_none_or(|winner| outline.rules[position].0.0 < winner)
}

fn effect<F: Wording>(link: &Link<'_, F>) -> Effect {
    link.op().map_or(Effect::ReadsShape, |op| F::effect(&op))
}

fn is_shape<F: Wording>(link: &Link<'_, F>) -> bool {
    link.is_check() && effect(link) == Effect::ReadsShape
}

/// The index of the first link that is among `failures`, or is a case that its switch did not take.
fn first_failure<F: Wording>(
    path: &[&Link<'_, F>],
    failures: &[(u32, Observed)],
    attempt: &Attempt,
) -> Option<(usize, Observed)> {
    path.iter().enumerate().find_map(|(index, link)| {
        // One op of the table can be several steps. Only the last can reject, or else a guard.
        let is_guard = link.op().is_some_and(|op| F::feature_set(&op).is_some())
            && matches!(at(failures, link.offset()), Some(Observed::Features(_)));
        if !is_guard && path.get(index + 1).is_some_and(|next| next.offset() == link.offset()) {
            return None;
        }
        let other_case = || {
            let StepKind::Switch(switch) = &link.step.kind else { return None };
            let chosen = *at(&attempt.choices, link.offset())?;
            let key = switch.cases.iter().find(|case| case.1 == chosen)?.0;
            let is_opcode = F::key_space(switch.subject) == F::ROOTS;
            let seen = if is_opcode { Observed::Opcode(key) } else { Observed::Type(key) };
            (!link.keys.contains(&key)).then_some(seen)
        };
        Some((index, at(failures, link.offset()).cloned().or_else(other_case)?))
    })
}
