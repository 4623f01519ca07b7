//! Compiles programs with the installed LLVM, runs them, and compares what they do with the reference.

mod compile;
mod execute;
mod harness;
mod reproducer;
mod tools;

use anyhow::Result;
use matchjit_rules::changes::ChangeSet;

pub use self::{
    compile::Crash,
    execute::Difference,
    reproducer::reproducer,
    tools::{Tools, emulator},
};
use crate::{ir::Program, machines::Machine};

/// A table's position among those of a [`Bench`], and the offset of one of its rules.
pub type RuleId = (usize, u32);

/// A way to compile for a machine, and to run the code.
#[derive(Clone)]
pub struct Bench<'a> {
    pub tools: &'a Tools<'a>,
    pub machine: &'static Machine,
    /// The command that goes before an executable, if there is one.
    pub emulator: Vec<String>,
    /// The names of the tables whose rules are noted.
    pub tables: &'a [String],
    /// The options that choose the selector.
    pub selector: &'static str,
    pub changes: ChangeSet,
}

#[derive(Clone)]
pub enum Verdict {
    Right,
    Wrong(Box<Difference>),
    /// `llc` has crashed, or has refused the function.
    Crashed(Crash),
    /// GlobalISel has left it to SelectionDAG.
    FellBack,
    /// No run of it has a defined result.
    Undefined,
    NeedsLibrary,
    /// The processor or the emulator lacks one of its instructions, or LLVM cannot call it.
    CannotRun,
}

#[derive(Clone)]
pub struct Outcome {
    /// The rules that have fired in the function, in order, each once.
    pub fired: Vec<RuleId>,
    pub verdict: Verdict,
}

impl Outcome {
    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::Wrong(_))
    }
}

impl Bench<'_> {
    /// What becomes of each program. They go into one executable.
    pub fn test(&self, programs: &[&Program]) -> Result<Vec<Outcome>> {
        let directory = tempfile::tempdir_in(self.tools.directory.path())?;
        let mut outcomes =
            vec![Outcome { fired: Vec::new(), verdict: Verdict::CannotRun }; programs.len()];
        if let Some((executable, entries)) =
            self.build(directory.path(), programs, &mut outcomes)?
        {
            self.execute(&executable, &entries, programs, &mut outcomes)?;
        }
        Ok(outcomes)
    }

    /// The options for `llc`, other than those that choose the selector.
    fn options(&self) -> impl Iterator<Item = String> {
        let own = self.machine.options.split_whitespace().map(String::from);
        [
            format!("-mtriple={}", self.machine.triple),
            "-relocation-model=static".into(),
            "-filetype=obj".into(),
        ]
        .into_iter()
        .chain(own)
    }
}
