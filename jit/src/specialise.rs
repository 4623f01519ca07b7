//! What compiled code assumes about its host.
//!
//! A front end learns about the host only by asking [`Question`]s, and every answer is kept. So
//! the code is right for exactly those hosts that give the same answers.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Options, Pass};

/// Something that the host's configuration decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// 1 if the feature set is available, else 0.
    Features(u16),
    /// The bits of a table's type, or 0 if it has none with this id.
    Type(u8),
    /// The id under which a switch finds the type with these bits.
    TypeId(u64),
    /// One more than the bank that a class has for the type with these bits, or 0.
    ClassBank(u32, u64),
    /// The width of the type with these bits, or 0 if it is not fixed.
    Width(u64),
    /// The bits of the usual type of a pointer of this width.
    Pointer(u16),
    /// 1 if instruction predicates may change the IR, else 0.
    IsCombiner,
    /// 1 if complex patterns leave every register in its bank, else 0.
    PatternsKeepBanks,
}

/// Answers a question, or declines, in which case the code finds out when it runs.
pub type Answer<'a> = &'a dyn Fn(Question) -> Option<u64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assumptions {
    /// In the order asked, since a later question may only be safe given the earlier answers.
    asked: Vec<(Question, Option<u64>)>,
}

impl Assumptions {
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
