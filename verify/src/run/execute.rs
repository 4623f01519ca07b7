//! Runs the functions of an executable, and compares what each run leaves with the reference.

use std::{
    fs::File,
    io::{Seek, SeekFrom},
    ops::Range,
    os::unix::process::ExitStatusExt,
    path::Path,
};

use anyhow::Result;
use signal_hook::consts::{SIGBUS, SIGFPE, SIGSEGV, SIGTRAP, SIGXCPU};

use super::{
    Bench, Outcome, Verdict,
    compile::Entry,
    harness::{BUFFER, Layout, memory_start},
    tools::{limited, unless_interrupted},
};
use crate::{
    inputs::{Run, runs},
    ir::{Kind, Program, Ty},
    reference::{Lane, bytes_of, float, number_of},
};

/// How many programs' runs are kept in memory at once.
const AT_ONCE: usize = 200;

/// A run that has gone wrong.
#[derive(Clone)]
pub struct Difference {
    pub run: Run,
    pub arguments: Vec<String>,
    pub wanted: String,
    pub found: String,
}

/// Some runs of one program, which the driver answers together.
struct Request {
    /// The position of its program.
    program: usize,
    runs: Range<usize>,
    /// Where it starts in the driver's input.
    start: usize,
    result_bytes: usize,
    memory_bytes: usize,
}

fn printed(ty: Ty, lanes: impl Iterator<Item = Lane>) -> String {
    let lane = |lane: Lane| match lane {
        Lane::Bits(bits) if ty.kind == Kind::Pointer => format!("memory + {}", bits as i64),
        Lane::Bits(bits) if ty.is_float() => format!("{:?}", float::value(ty, bits)),
        Lane::Bits(bits) if bits > 9 => format!("{bits:#x}"),
        Lane::Bits(bits) => bits.to_string(),
        Lane::Nan => "NaN".into(),
        Lane::Poison => "any".into(),
    };
    let lanes = Vec::from_iter(lanes.map(lane)).join(", ");
    if ty.is_vector() { format!("{ty} <{lanes}>") } else { format!("{ty} {lanes}") }
}

fn printed_memory(bytes: impl Iterator<Item = Option<u8>>) -> String {
    "memory ".to_owned()
        + &String::from_iter(
            bytes.map(|byte| byte.map_or("..".into(), |byte| format!("{byte:02x}"))),
        )
}

fn wrong(program: &Program, run: &Run, wanted: String, found: String) -> Verdict {
    let arguments = program
        .signature()
        .0
        .into_iter()
        .zip(&run.arguments)
        .map(|(ty, lanes)| printed(ty, lanes.iter().copied().map(Lane::Bits)));
    let memory =
        (!run.before.is_empty()).then(|| printed_memory(run.before.iter().copied().map(Some)));
    Verdict::Wrong(
        Difference {
            run: run.clone(),
            arguments: arguments.chain(memory).collect(),
            wanted,
            found,
        }
        .into(),
    )
}

fn compare(program: &Program, ty: Ty, run: &Run, result: &[u8], memory: &[u8]) -> Option<Verdict> {
    let lanes = || {
        result.chunks(ty.lane_bytes().max(1)).map(|bytes| number_of(bytes, run.after.is_big_endian))
    };
    if !run.result.iter().zip(lanes()).all(|(wanted, found)| wanted.admits(ty, found)) {
        return Some(wrong(
            program,
            run,
            printed(ty, run.result.iter().copied()),
            printed(ty, lanes().map(Lane::Bits)),
        ));
    }
    let differs = run
        .after
        .bytes
        .iter()
        .zip(memory)
        .any(|(wanted, &found)| wanted.is_some_and(|wanted| wanted != found));
    differs.then(|| {
        wrong(
            program,
            run,
            printed_memory(run.after.bytes.iter().copied()),
            printed_memory(memory.iter().copied().map(Some)),
        )
    })
}

impl Bench<'_> {
    pub(super) fn execute(
        &self,
        executable: &Path,
        entries: &[Entry],
        programs: &[&Program],
        outcomes: &mut [Outcome],
    ) -> Result<()> {
        entries.chunks(AT_ONCE).try_for_each(|entries| {
            self.execute_some(executable, entries, programs, outcomes, false)
        })
    }

    /// A program that `is_alone` is the only one, and is given its runs one at a time.
    fn execute_some(
        &self,
        executable: &Path,
        entries: &[Entry],
        programs: &[&Program],
        outcomes: &mut [Outcome],
        is_alone: bool,
    ) -> Result<()> {
        let (mut input, mut requests, mut all_runs) = (Vec::new(), Vec::new(), Vec::new());
        let (is_big_endian, word_bytes) =
            (self.machine.is_big_endian(), self.machine.pointer_bits() as usize / 8);
        for &(program, [wrapper, function]) in entries {
            let (own, layout) = (
                runs(programs[program], is_big_endian),
                Layout::new(&programs[program].signature(), self.machine),
            );
            outcomes[program].verdict =
                if own.is_empty() { Verdict::Undefined } else { Verdict::Right };
            let (step, memory_bytes) =
                (layout.argument_bytes, own.first().map_or(0, |run| run.before.len()));
            for some in own.chunks(if memory_bytes > 0 || is_alone {
                1
            } else {
                BUFFER / step.max(layout.result_bytes).max(1)
            }) {
                let runs = all_runs.len()..all_runs.len() + some.len();
                requests.push(Request {
                    program,
                    runs,
                    start: input.len(),
                    result_bytes: layout.result_bytes,
                    memory_bytes,
                });
                let header = [
                    wrapper as usize,
                    function as usize,
                    step,
                    layout.result_bytes,
                    step * some.len(),
                    layout.result_bytes * some.len(),
                    memory_start(&some[0]),
                    memory_bytes,
                ];
                input.extend(
                    header
                        .into_iter()
                        .flat_map(|word| bytes_of(word as u128, word_bytes, is_big_endian)),
                );
                some.iter().for_each(|run| layout.write_arguments(run, &mut input));
                input.extend(&some[0].before);
                all_runs.extend_from_slice(some);
            }
        }
        let [input_file, output_file] =
            ["in", "out"].map(|extension| executable.with_extension(extension));
        fs_err::write(&input_file, input)?;

        // The driver ends at a signal, and is started again with the next program.
        let (mut pending, mut stopped) = (&requests[..], Vec::new());
        while let Some(first) = pending.first() {
            let mut command = limited(
                self.emulator.first().map_or(executable, |program| program.as_ref()),
                &executable.with_file_name(""),
                10,
            );
            command
                .args(self.emulator.iter().skip(1))
                .args(self.emulator.first().map(|_| executable));
            let mut input = File::open(&input_file)?;
            input.seek(SeekFrom::Start(first.start as u64))?;
            let status = unless_interrupted(
                command.stdin(input).stdout(File::create(&output_file)?).status()?,
            )?;
            let output = fs_err::read(&output_file)?;
            let mut rest = &output[..];
            while let Some(request) = pending.split_off_first() {
                let (program, own, verdict) = (
                    programs[request.program],
                    &all_runs[request.runs.clone()],
                    &mut outcomes[request.program].verdict,
                );
                let Some(answer) =
                    rest.split_off(..own.len() * request.result_bytes + request.memory_bytes)
                else {
                    let signal = status.signal().filter(|signal| {
                        [SIGSEGV, SIGBUS, SIGFPE, SIGTRAP, SIGXCPU].contains(signal)
                    });
                    match signal.and_then(signal_hook::low_level::signal_name) {
                        _ if matches!(verdict, Verdict::Wrong(_)) => {}
                        Some(name) if is_alone => {
                            *verdict = wrong(program, &own[0], "a return".into(), name.into())
                        }
                        // Only alone does it show which run it was, and that the time was its own.
                        Some(_) => {
                            stopped.extend(entries.iter().find(|own| own.0 == request.program))
                        }
                        None => *verdict = Verdict::CannotRun,
                    }
                    pending = &pending[pending
                        .iter()
                        .take_while(|next| next.program == request.program)
                        .count()..];
                    break;
                };
                if let Verdict::Right = verdict {
                    let ((results, memory), ty) =
                        (answer.split_at(own.len() * request.result_bytes), program.signature().1);
                    let differs = |(at, run)| {
                        compare(
                            program,
                            ty,
                            run,
                            &results[at * request.result_bytes..][..request.result_bytes],
                            memory,
                        )
                    };
                    *verdict = own.iter().enumerate().find_map(differs).unwrap_or(Verdict::Right);
                }
            }
        }
        stopped.into_iter().try_for_each(|&entry| {
            self.execute_some(executable, &[entry], programs, outcomes, true)
        })
    }
}
