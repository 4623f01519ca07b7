//! What the benchmarks run. Every result is verified, outside the span that is timed.

use std::{
    fs,
    iter::repeat_n,
    path::PathBuf,
    process::{Command, Stdio},
    sync::{LazyLock, OnceLock},
    time::{Duration, Instant},
};

use matchjit_check::{Case, Harness, Log, Model, Mutation};
use matchjit_corpus::{Cut, LLC, Level, output_of, sqlite};
use matchjit_exec::Scratch;
use matchjit_jit::{Matcher, Options};
use matchjit_linker::archive;
use matchjit_linker::{Engine, Linked, Llvm, Record, TableStats, Tuning};
use matchjit_tables::{Release, Rule, Table};
use tempfile::NamedTempFile;

/// The targets that have both kinds of selector, each with its triple.
pub const TARGETS: [(&str, &str); 3] = [
    ("aarch64", "aarch64-linux-musl"),
    ("riscv", "riscv64-linux-musl"),
    ("x86", "x86_64-linux-musl"),
];

static LLVM: LazyLock<Llvm> = LazyLock::new(|| Llvm::find(None).unwrap());
static LINKED: LazyLock<Linked> =
    LazyLock::new(|| Linked::get(&LLVM, &|step| eprintln!("{step}")).unwrap());

/// A way to compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pipeline {
    /// GlobalISel at `-O0`.
    Gisel,
    /// GlobalISel at `-O2`.
    GiselOptimised,
    /// SelectionDAG at `-O0`, without FastISel.
    Dag,
}

/// One run of `llc` on SQLite.
pub struct Llc {
    flags: &'static str,
    input: PathBuf,
    stock: OnceLock<Vec<u8>>,
}

impl Llc {
    /// The run for a target triple.
    pub fn new(triple: &str, pipeline: Pipeline) -> Self {
        Self::on(Cut::Whole, triple, pipeline)
    }

    /// The same for a part of SQLite.
    pub fn on(cut: Cut, triple: &str, pipeline: Pipeline) -> Self {
        let (flags, level) = match pipeline {
            Pipeline::Gisel => ("-O0 -global-isel -global-isel-abort=2", Level::Unoptimised),
            Pipeline::GiselOptimised => ("-O2 -global-isel -global-isel-abort=2", Level::Scalar),
            Pipeline::Dag => ("-O0 -global-isel=false -fast-isel=false", Level::Unoptimised),
        };
        Self { flags, input: sqlite(triple, &[], cut, level), stock: OnceLock::new() }
    }

    /// The command line, which writes the object to standard output.
    pub fn words(&self) -> Vec<&str> {
        let words = [LLC, "-filetype=obj", "-o=-", self.input.to_str().unwrap()];
        words.into_iter().chain(self.flags.split(' ')).collect()
    }

    fn command(&self) -> Command {
        let (words, mut command) = (self.words(), Command::new(LLC));
        command.args(&words[1..]);
        command
    }

    /// Runs a command that must write the stock object.
    fn run(&self, command: &mut Command, engine: Engine, record: Record<'_>) -> Vec<TableStats> {
        let object = NamedTempFile::new().unwrap();
        command.stdout(object.reopen().unwrap()).stderr(Stdio::null());
        let tables = LINKED.run(command, engine, record).unwrap().tables;
        let stock = self.stock.get_or_init(|| output_of(&mut self.command()));
        assert!(fs::read(&object).unwrap() == *stock, "{engine} changed the output");
        tables
    }

    /// Runs a command that wraps [`Llc::words`], with no statistics to pay for.
    pub fn run_uncounted(&self, command: &mut Command, engine: Engine) {
        self.run(command, engine, Record::Nothing);
    }

    /// What each table did in a run that wrote the stock object with no fallback.
    pub fn stats(&self, engine: Engine, tuning: &Tuning) -> Vec<TableStats> {
        let tables = self.run(tuning.apply(&mut self.command()), engine, Record::Stats);
        assert!(tables.iter().all(|table| (table.calls.llvm > 0) == (engine == Engine::Llvm)));
        tables
    }
}

/// The bytes of one of the installed LLVM's tables.
pub fn table_bytes(name: &str) -> Vec<u8> {
    let find = |path: PathBuf| {
        let contents = fs::read(path).unwrap();
        Some(
            archive::find(&contents)
                .unwrap()
                .iter()
                .find(|table| table.name == name)?
                .bytes
                .to_vec(),
        )
    };
    LLVM.table_archives().unwrap().into_iter().find_map(find).expect(name)
}

/// A real table on the built-in host, with inputs for rules that are spread evenly over it.
pub struct Builtin<M: Model> {
    matcher: Matcher<M>,
    inputs: Vec<(Rule, M::Case)>,
}

impl<M: Model> Builtin<M> {
    /// Builds the inputs, and compiles all that they reach.
    pub fn new(name: &str) -> Self {
        const INPUTS: usize = 2000;
        let table = Table::<M>::new(table_bytes(name), Release::LATEST).unwrap();
        let step = table.rules().unwrap().len().div_ceil(INPUTS);
        let harness = Harness::new(table, None).unwrap();
        let (table, layout) = (harness.table().clone(), M::Case::layout(Mutation::None));
        // SAFETY: it runs only on the built-in IR, under target code that behaves.
        let matcher = unsafe { Matcher::with_layout(table, layout, Options::default()) };
        let this = Self { matcher, inputs: harness.inputs(step) };
        this.time(Engine::Jit);
        this
    }

    /// How many inputs there are.
    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// The time that `jit` or else the interpreter takes to match and emit all inputs.
    pub fn time(&self, engine: Engine) -> Duration {
        // A program uses a few dozen rules again and again, on IR that has just been made.
        const BATCH: usize = 32;
        const REPEATS: u32 = 16;
        let (mut scratch, mut total) = (Scratch::default(), Duration::ZERO);
        let runner = || match engine {
            Engine::Jit => matchjit_check::Engine::Jit(&self.matcher),
            _ => matchjit_check::Engine::Interp(self.matcher.table()),
        };
        for batch in self.inputs.chunks(BATCH).flat_map(|batch| repeat_n(batch, REPEATS as usize)) {
            let mut work: Vec<_> = batch.iter().map(|(_, case)| (case.ir(), Ok(None))).collect();
            let start = Instant::now();
            for ((_, case), (ir, result)) in batch.iter().zip(&mut work) {
                *result = case.run(runner(), ir, &mut Log::default(), &mut scratch);
            }
            total += start.elapsed();
            assert!(
                batch.iter().zip(work).all(|((rule, _), (_, result))| result == Ok(Some(*rule)))
            );
        }
        total / REPEATS
    }
}
