//! What compiled code assumes about its host.
//!
//! A front end learns about the host only by asking [`Question`]s, and every answer is kept. So
//! the code is right for exactly those hosts that give the same answers.

pub use matchjit_exec::request::Question;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Options, Pass};

/// Answers a question, or declines, in which case the code finds out when it runs.
pub type Answer<'a> = &'a dyn Fn(Question) -> Option<u64>;

/// The questions that a front end has asked, with their answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assumptions {
    /// In the order asked, since a later question may only be safe given the earlier answers.
    asked: Vec<(Question, Option<u64>)>,
}

impl Assumptions {
    /// Whether a host gives the same answers.
    pub fn hold(&self, answer: Answer<'_>) -> bool {
        self.asked.iter().all(|&(question, assumed)| answer(question) == assumed)
    }
}

pub struct Oracle<'a> {
    answer: Answer<'a>,
    options: Options,
    known: FxHashMap<Question, Option<u64>>,
    pub assumptions: Assumptions,
}

impl<'a> Oracle<'a> {
    pub fn new(answer: Answer<'a>, options: Options) -> Self {
        Self { answer, options, known: FxHashMap::default(), assumptions: Assumptions::default() }
    }

    pub fn ask(&mut self, question: Question) -> Option<u64> {
        let is_wanted = match question {
            Question::Features(_) => self.options.has(Pass::Specialise),
            Question::Type(_)
            | Question::TypeId(_)
            | Question::ClassBank(..)
            | Question::Width(_)
            | Question::PatternsKeepBanks
            | Question::Pointer(_) => self.options.has(Pass::FoldLookups),
            Question::IsCombiner => true,
        };
        if !is_wanted {
            return None;
        }
        *self.known.entry(question).or_insert_with(|| {
            let answer = (self.answer)(question);
            self.assumptions.asked.push((question, answer));
            answer
        })
    }
}
