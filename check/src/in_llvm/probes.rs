//! Runs batches of inputs in three processes, and compares their answers.

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use matchjit_tables::Rule;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Who runs the table in a process. The order is that of the run-time library's `ServedBy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Executor {
    /// Compiled code.
    Jit,
    /// Our interpreter.
    Interp,
    /// LLVM's executor.
    Llvm,
}

/// Sends a message to a probe, and returns its answer.
pub type Exchange = Box<dyn FnMut(&[u8]) -> io::Result<Vec<u8>> + Send>;
/// Starts a probe.
pub type Start<'a> = &'a (dyn Fn(Executor) -> io::Result<Exchange> + Sync);

#[derive(Deserialize)]
struct ProbeReply<'a> {
    has_crashed: bool,
    /// An [`Executor`], or a higher number if LLVM deals with the opcode before it reads the table.
    served_by: Option<u32>,
    rule: Option<u32>,
    text: &'a str,
}

/// How the engines did on one input.
pub enum Agreement {
    /// LLVM's own executor crashed, with this cause.
    LeftOut(String),
    Same(Option<Rule>),
    Differs(String),
}

impl Agreement {
    pub fn difference(self) -> Option<String> {
        if let Self::Differs(description) = self { Some(description) } else { None }
    }
}

/// A process for each [`Executor`].
type Trio = [Exchange; 3];

/// The processes for one table. Each thread that works on it takes three.
pub struct Probes<'a> {
    start: Start<'a>,
    greeting: Vec<u8>,
    idle: Mutex<Vec<Trio>>,
}

fn encode(message: &impl Serialize) -> io::Result<Vec<u8>> {
    postcard::to_stdvec(message).map_err(io::Error::other)
}

fn decode<'a, T: Deserialize<'a>>(answer: &'a [u8]) -> io::Result<T> {
    postcard::from_bytes(answer).map_err(io::Error::other)
}

impl<'a> Probes<'a> {
    /// Also returns what the probes answer to `greeting`.
    pub fn new<T: DeserializeOwned>(
        start: Start<'a>,
        greeting: &impl Serialize,
    ) -> io::Result<(Self, T)> {
        let mut probes = Self { start, greeting: encode(greeting)?, idle: Mutex::default() };
        let (trio, answer) = probes.start_trio()?;
        probes.idle = Mutex::new(vec![trio]);
        Ok((probes, decode(&answer)?))
    }

    fn start_trio(&self) -> io::Result<(Trio, Vec<u8>)> {
        let [jit, interp, llvm] = [Executor::Jit, Executor::Interp, Executor::Llvm].map(self.start);
        let (mut trio, mut answer) = ([jit?, interp?, llvm?], Vec::new());
        for exchange in &mut trio {
            answer = exchange(&self.greeting)?;
        }
        Ok((trio, answer))
    }

    pub fn compare(&self, inputs: &[&[u8]]) -> io::Result<Vec<Agreement>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut trio = spare.map_or_else(|| self.start_trio().map(|started| started.0), Ok)?;
        let agreements = compare(&mut trio, inputs)?;
        idle().push(trio);
        Ok(agreements)
    }
}

fn compare([jit, interp, llvm]: &mut Trio, inputs: &[&[u8]]) -> io::Result<Vec<Agreement>> {
    let answer = llvm(&encode(&inputs)?)?;
    let expected: Vec<ProbeReply<'_>> = decode(&answer)?;
    let kept = inputs.iter().zip(&expected).filter(|(_, outcome)| !outcome.has_crashed);
    let kept = encode(&Vec::from_iter(kept.map(|(input, _)| input)))?;
    let (interpreted, compiled) = (interp(&kept)?, jit(&kept)?);
    let mut ours = decode::<Vec<_>>(&interpreted)?.into_iter().zip(decode::<Vec<_>>(&compiled)?);
    let agreement = |expected: &ProbeReply<'_>| {
        if expected.has_crashed {
            return Ok(Agreement::LeftOut(expected.text.lines().last().unwrap_or_default().into()));
        }
        let (interpreted, compiled) =
            ours.next().ok_or_else(|| io::Error::other("a probe skipped an input"))?;
        Ok(agreement(expected, &interpreted, &compiled))
    };
    expected.iter().map(agreement).collect()
}

fn agreement(
    expected: &ProbeReply<'_>,
    interp: &ProbeReply<'_>,
    jit: &ProbeReply<'_>,
) -> Agreement {
    let rule = |outcome: &ProbeReply<'_>| {
        outcome.rule.map_or_else(|| "no rule".into(), |offset| Rule(offset).to_string())
    };
    for (name, executor, found) in
        [("the interpreter", Executor::Interp, interp), ("compiled code", Executor::Jit, jit)]
    {
        let is_other = |by| by <= Executor::Llvm as u32 && by != executor as u32;
        let fault = if found.has_crashed {
            "crashed".into()
        } else if found.served_by.is_some_and(is_other) {
            "did not serve the call".into()
        } else if found.rule != interp.rule {
            format!("picks {} where the interpreter picks {}", rule(found), rule(interp))
        } else if found.text != expected.text {
            format!("differs from LLVM's executor with {}", rule(found))
        } else {
            continue;
        };
        let (expected, found) = (expected.text, found.text);
        return Agreement::Differs(format!(
            "{name} {fault}\n--- LLVM's executor\n{expected}--- {name}\n{found}"
        ));
    }
    Agreement::Same(interp.rule.map(Rule))
}
