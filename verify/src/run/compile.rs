//! Makes one executable of many programs, and notes the rules that fire in each.

use std::{
    collections::{BTreeMap, BTreeSet},
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use matchjit_linker::{Engine, Launch, Record, TraceLine};
use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget};
use signal_hook::consts::SIGXCPU;

use super::{
    Bench, Outcome, Verdict, harness,
    tools::{limited, unless_interrupted},
};
use crate::ir::Program;

/// The symbols that a linker defines itself.
const FROM_LINKER: [&str; 4] = [".TOC.", "_GLOBAL_OFFSET_TABLE_", "_gp_disp", "__gnu_local_gp"];

const ENDLESS: &str = "it does not end\n";

/// Why `llc` has given no code for a function.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Crash {
    /// The first line that it has printed.
    pub message: String,
    pub pass: String,
    /// Whether it takes long to find, since `llc` does not end or names no function. Programs of its family are then left out.
    pub is_costly: bool,
}

/// A program's position, and the addresses of its wrapper and of itself.
pub type Entry = (usize, [u64; 2]);

/// Functions by their numbers. Each is called by a letter and its number.
struct Module {
    letter: char,
    functions: BTreeMap<usize, String>,
    /// The [family](Program::family) of each, if they are programs.
    families: Vec<u64>,
    rest: String,
}

impl Crash {
    fn of(messages: &str) -> Self {
        let is_cause = |line: &&str| {
            !["PLEASE", "Stack dump", "#", "warning"].iter().any(|start| line.starts_with(start))
                && !line.starts_with(|sign: char| sign.is_ascii_digit() || sign == ' ')
        };
        let pass =
            messages.rsplit_once("Running pass '").and_then(|parts| parts.1.split('\'').next());
        Self {
            message: messages.lines().find(is_cause).unwrap_or("it crashes").into(),
            pass: pass.unwrap_or_default().into(),
            is_costly: messages.starts_with(ENDLESS)
                || messages.contains("out of memory")
                || pass.is_none(),
        }
    }
}

/// The number of the function that `llc` has named last.
fn culprit(messages: &str, letter: char) -> Option<usize> {
    let words = messages.rsplit(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_');
    words.filter_map(|word| word.strip_prefix(letter)?.strip_prefix('_')?.parse().ok()).next()
}

/// The undefined symbols of an object, and the numbers of the functions that use any.
fn library_calls(file: &Path, letter: char) -> Result<(BTreeSet<String>, BTreeSet<usize>)> {
    let bytes = fs_err::read(file)?;
    let object = object::File::parse(&*bytes)?;
    let is_missing = |symbol: &object::Symbol<'_, '_>| {
        symbol.is_undefined()
            && symbol.name().is_ok_and(|name| !name.is_empty() && !FROM_LINKER.contains(&name))
    };
    let missing = BTreeMap::from_iter(
        object
            .symbols()
            .filter(is_missing)
            .map(|symbol| (symbol.index().0, symbol.name().unwrap_or_default().to_owned())),
    );
    let calls = |section: &object::Section<'_, '_>| {
        section.relocations().any(|own| matches!(own.1.target(), RelocationTarget::Symbol(symbol) if missing.contains_key(&symbol.0)))
    };
    let number = |section: object::Section<'_, '_>| {
        culprit(section.name().ok().filter(|name| name.starts_with(".text"))?, letter)
    };
    let callers = object.sections().filter(calls).filter_map(number).collect();
    Ok((missing.into_values().collect(), callers))
}

impl Bench<'_> {
    /// Compiles some of a module's functions. Gives the trace, or what `llc` has printed.
    fn llc(
        &self,
        directory: &Path,
        module: &Module,
        numbers: &[usize],
        seconds: usize,
    ) -> Result<Result<String, String>> {
        let [source, object, log] = ["ll", "o", "log"]
            .map(|extension| directory.join(format!("{}.{extension}", module.letter)));
        fs_err::write(
            &source,
            String::from_iter(numbers.iter().map(|number| &*module.functions[number]))
                + &module.rest,
        )?;
        let mut llc = limited(&self.tools.llc, directory, seconds);
        llc.args(self.options()).arg("-function-sections").arg(&source).arg("-o").arg(object);
        llc.env("LLVM_DISABLE_SYMBOLIZATION", "1").stderr(std::fs::File::create(&log)?);
        let (status, trace) = if module.rest.is_empty() {
            let _changes = self.changes.apply(llc.args(self.selector.split(' ')))?;
            let finished =
                Launch::new(Some(self.tools.linked), &mut llc, Engine::Interp, Record::Trace)?
                    .run_unattended()?;
            ensure!(
                finished.loaded,
                "{} has not loaded the hooked library",
                self.tools.llc.display()
            );
            (finished.status, finished.trace)
        } else {
            (llc.arg("-O1").status()?, String::new())
        };
        if unless_interrupted(status)?.success() {
            return Ok(Ok(trace));
        }
        let messages = String::from_utf8_lossy(&fs_err::read(log)?).into_owned();
        debug_assert!(
            !messages.contains(".ll:") && !messages.contains("be verified"),
            "llc refuses the IR: {messages}"
        );
        Ok(Err(if status.signal() == Some(SIGXCPU) {
            ENDLESS.to_owned() + &messages
        } else {
            messages
        }))
    }

    /// Compiles all the functions that can be. The others are taken out, and given with the cause.
    fn compile(
        &self,
        directory: &Path,
        module: &mut Module,
    ) -> Result<(String, Vec<(usize, Crash)>)> {
        let (mut pending, mut crashes) =
            (vec![Vec::from_iter(module.functions.keys().copied())], Vec::new());
        // The time that functions have taken which are slow, but do end.
        let mut extra_seconds = 0;
        let mut at_last_whole_try = (0, 0);
        while let Some(mut numbers) = pending.pop() {
            numbers.retain(|number| module.functions.contains_key(number));
            let (seconds, is_all) =
                (2 + numbers.len() / 80, numbers.len() == module.functions.len());
            match self.llc(
                directory,
                module,
                &numbers,
                seconds + if is_all { 2 * extra_seconds } else { 0 },
            )? {
                Ok(trace) if is_all => {
                    return Ok((trace, crashes));
                }
                Ok(_) => {}
                Err(messages) if numbers.is_empty() => {
                    bail!("llc cannot compile for {}: {messages}", self.machine.triple)
                }
                Err(messages) => {
                    let named = culprit(&messages, module.letter)
                        .and_then(|number| numbers.binary_search(&number).ok());
                    match named.or((numbers.len() == 1).then_some(0)) {
                        Some(at @ 1..) if messages.starts_with(ENDLESS) => {
                            extra_seconds += seconds;
                            pending.push(numbers[at..].to_vec());
                        }
                        // It has got past those before.
                        Some(at) => {
                            let (crash, family) =
                                (Crash::of(&messages), module.families.get(numbers[at]).copied());
                            let is_related = |own: usize| {
                                crash.is_costly
                                    && family.is_some()
                                    && module.families.get(own).copied() == family
                            };
                            module
                                .functions
                                .retain(|&own, _| own != numbers[at] && !is_related(own));
                            crashes.push((numbers[at], crash));
                            pending.extend(
                                Some(numbers[at + 1..].to_vec()).filter(|rest| !rest.is_empty()),
                            );
                        }
                        None => {
                            pending
                                .extend(numbers.chunks(numbers.len().div_ceil(2)).map(Vec::from));
                        }
                    }
                }
            }
            if pending.is_empty() {
                let now = (crashes.len(), extra_seconds);
                if std::mem::replace(&mut at_last_whole_try, now) == now {
                    // Only together do they fail, so one of them has to go.
                    module.functions.pop_last();
                }
                pending.push(module.functions.keys().copied().collect());
            }
        }
        unreachable!("the last try is one of all the functions")
    }

    /// Fills in the rules that have fired, and the verdicts on the programs that cannot be run.
    pub(super) fn build(
        &self,
        directory: &Path,
        programs: &[&Program],
        outcomes: &mut [Outcome],
    ) -> Result<Option<(PathBuf, Vec<Entry>)>> {
        let functions = programs
            .iter()
            .enumerate()
            .map(|(at, program)| (at, program.text(&format!("f_{at}"), self.tools.release)));
        let mut own = Module {
            letter: 'f',
            functions: functions.collect(),
            families: programs.iter().map(|own| own.family()).collect(),
            rest: String::new(),
        };
        let (trace, crashes) = self.compile(directory, &mut own)?;
        crashes.into_iter().for_each(|(at, crash)| outcomes[at].verdict = Verdict::Crashed(crash));
        let (mut missing, callers) = library_calls(&directory.join("f.o"), 'f')?;
        callers
            .into_iter()
            .filter(|at| own.functions.remove(at).is_some())
            .for_each(|at| outcomes[at].verdict = Verdict::NeedsLibrary);
        for line in trace.lines().filter_map(TraceLine::parse) {
            let at = culprit(line.function, 'f')
                .context("the trace has a function that is not in the module")?;
            match (self.tables.iter().position(|name| name == line.table), line.rule) {
                (Some(table), Some(rule)) if !outcomes[at].fired.contains(&(table, rule)) => {
                    outcomes[at].fired.push((table, rule))
                }
                (None, _) => {
                    (_, outcomes[at].verdict) = (own.functions.remove(&at), Verdict::FellBack)
                }
                _ => {}
            }
        }
        if own.functions.is_empty() {
            return Ok(None);
        }

        let signatures = Vec::from_iter(BTreeSet::from_iter(
            own.functions.keys().map(|&at| programs[at].signature()),
        ));
        let functions = signatures.iter().enumerate().map(|(at, signature)| {
            (at, harness::wrapper(&format!("w_{at}"), signature, self.machine))
        });
        let mut wrappers = Module {
            letter: 'w',
            functions: functions.collect(),
            families: Vec::new(),
            rest: harness::driver(self.machine),
        };
        self.compile(directory, &mut wrappers)?;
        let (more, callers) = library_calls(&directory.join("w.o"), 'w')?;
        missing.extend(more);
        wrappers.functions.retain(|at, _| !callers.contains(at));

        let (executable, mut linker) =
            (directory.join("program"), Command::new(&self.tools.linker));
        linker
            .current_dir(directory)
            .args(["-static", "--threads=1", "-e", "_start", "w.o", "f.o", "-o"])
            .arg(&executable);
        // Nothing that calls these is run.
        let linked =
            linker.args(missing.iter().map(|name| format!("--defsym={name}=_start"))).output()?;
        ensure!(
            unless_interrupted(linked.status)?.success(),
            "ld.lld fails for {}: {}",
            self.machine.triple,
            String::from_utf8_lossy(&linked.stderr)
        );
        let bytes = fs_err::read(&executable)?;
        let file = object::File::parse(&*bytes)?;
        let addresses = BTreeMap::from_iter(
            file.symbols().map(|symbol| (symbol.name().unwrap_or_default(), symbol.address())),
        );
        let entry = |&at: &usize| {
            let wrapper = signatures
                .binary_search(&programs[at].signature())
                .ok()
                .filter(|own| wrappers.functions.contains_key(own))?;
            Some((
                at,
                [*addresses.get(&*format!("w_{wrapper}"))?, *addresses.get(&*format!("f_{at}"))?],
            ))
        };
        Ok(Some((executable, own.functions.keys().filter_map(entry).collect())))
    }
}
