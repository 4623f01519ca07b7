//! Runs the command with some rules held back, and says how it ended.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    fmt,
    io::{Read, Seek},
    os::unix::process::ExitStatusExt,
    process::Stdio,
};

use anyhow::{Result, bail, ensure};
use matchjit_linker::{Engine, FIRINGS_FILE, Finished, Linked, Record};
use matchjit_protocol::changes::{ADDED, Firing, Span, Trial};
use matchjit_tables::{Kind, Rule};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::{
    changes::ChangeSet,
    command::{command_of, run_on},
    note,
    source::Loaded,
};

/// The exit status with which a command says that it cannot tell, as for `git bisect run`.
const SKIP: i32 = 125;
/// How many of the command's last lines are shown when it is of no use.
const LAST_LINES: usize = 10;

/// What one run of the command says about the fault.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The fault is gone.
    Succeeds,
    /// The fault is there.
    Fails,
    /// The command has said so, or LLVM could not select.
    #[strum(to_string = "cannot tell")]
    Unknown,
}

/// The likeliest culprits come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// From `--rules`.
    Added,
    /// From a combiner.
    Combine,
    /// LLVM may be unable to select without it.
    Selector,
}

/// A rule that has fired.
#[derive(Clone)]
pub struct Suspect {
    /// What kind of rule it is.
    pub role: Role,
    /// The name of the installed table.
    pub table: String,
    /// Its offsets.
    pub span: Span,
    /// The position of the table that has it.
    pub loaded: usize,
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.table, self.span.end())
    }
}

/// What one run does to the rules.
#[derive(Clone, Copy)]
pub enum Plan<'a> {
    /// As `--disable-rule` does.
    Disable(&'a [Suspect]),
    /// The same, but a selector's rule still fires where nothing can replace it.
    HoldBack(&'a [Suspect]),
    /// The rules fire only up to these firings, or else freely. Each firing is logged.
    Ration(&'a [Suspect], Option<&'a [Firing]>),
}

/// Runs one command again and again.
pub struct Runner<'a> {
    command: &'a [OsString],
    linked: &'a Linked,
    changes: ChangeSet,
    /// How many runs there have been.
    pub count: usize,
    /// How many of them could not tell.
    pub unknown: usize,
    /// Whether the first run called a SelectionDAG table.
    has_used_dag: Option<bool>,
    /// The rules that have fired although they were held back, each by its table and its offset.
    pub irreplaceable: BTreeSet<(String, u32)>,
}

impl<'a> Runner<'a> {
    /// `changes` are the user's own, which every run has.
    pub fn new(command: &'a [OsString], linked: &'a Linked, changes: ChangeSet) -> Self {
        Self {
            command,
            linked,
            changes,
            count: 0,
            unknown: 0,
            has_used_dag: None,
            irreplaceable: BTreeSet::new(),
        }
    }

    /// Runs the command as it is, which must fail. Returns the rules that fired.
    pub fn fired(&mut self, tables: &[Loaded]) -> Result<Vec<Suspect>> {
        let Ended { verdict, finished, output, .. } =
            self.start(&self.changes.clone(), Record::Profile, "all rules")?;
        ensure!(verdict != Verdict::Succeeds, "the command succeeds, so there is no fault to find");
        ensure!(
            verdict == Verdict::Fails,
            "the command cannot tell even with all rules; for \"cannot select\", see `matchjit explain`{output}"
        );
        note(format_args!("it ends with {}{output}", finished.status));
        let (events, mut suspects) = (finished.report.events::<u32>()?, Vec::new());
        for (loaded, table) in tables.iter().enumerate() {
            let own = events.iter().filter(|event| event.table == table.name);
            let fired = BTreeSet::from_iter(own.map(|event| Rule(event.what)));
            let rules = if fired.is_empty() { BTreeSet::new() } else { table.rules()? };
            let first = table.bound().map_or(0, |(_, bound)| bound.first_offset);
            let role = match table.kind {
                _ if table.name.starts_with(ADDED) => Role::Added,
                Kind::Combiner => Role::Combine,
                Kind::Gisel | Kind::Dag => Role::Selector,
            };
            suspects.extend(fired.into_iter().map(|rule| {
                let start = rules.range(..rule).next_back().map_or(first, |before| before.0 + 1);
                Suspect { role, table: table.installed_name().into(), span: start..=rule.0, loaded }
            }));
        }
        suspects.sort_by_key(|suspect| suspect.role);
        Ok(suspects)
    }

    /// Also returns the firings that the plan has logged.
    pub fn run(&mut self, plan: Plan<'_>) -> Result<(Verdict, Vec<Firing>)> {
        let (Plan::Disable(rules) | Plan::HoldBack(rules) | Plan::Ration(rules, _)) = plan;
        let (mut changes, mut spans) = (self.changes.clone(), BTreeMap::<_, Vec<Span>>::new());
        for Suspect { role, table, span, .. } in rules {
            match (plan, role) {
                (Plan::HoldBack(_), Role::Selector) | (Plan::Ration(..), _) => {
                    spans.entry(table).or_default().push(span.clone())
                }
                _ => _ = changes.of(table).disabled.insert(*span.end()),
            }
        }
        for (table, mut spans) in spans {
            spans.sort_by_key(|span| *span.end());
            let allowed = |firings: &[Firing]| {
                let own = firings.iter().filter(|firing| firing.table == *table);
                own.map(|firing| (firing.function.clone(), firing.count)).collect()
            };
            changes.of(table).trial = Some(match plan {
                Plan::Ration(_, firings) => Trial::Ration(spans, firings.map(allowed)),
                _ => Trial::Demote(spans),
            });
        }
        let title = match plan {
            Plan::Ration(_, Some(firings)) => format!("only their first {} firings", firings.len()),
            Plan::Ration(..) | Plan::Disable([]) => "all rules".into(),
            _ => format!("{} of the rules held back", rules.len()),
        };
        let Ended { verdict, firings, .. } = self.start(&changes, Record::Stats, &title)?;
        if let Plan::HoldBack(_) = plan {
            self.irreplaceable
                .extend(firings.iter().map(|firing| (firing.table.clone(), firing.rule)));
        }
        Ok((verdict, firings))
    }

    /// Repeats a run whose verdict is known.
    pub fn confirm(&mut self, plan: Plan<'_>, expected: Verdict) -> Result<()> {
        let verdict = self.run(plan)?.0;
        ensure!(verdict == expected, "the command is flaky: with the same rules, it now {verdict}");
        Ok(())
    }

    fn start(&mut self, changes: &ChangeSet, record: Record<'_>, title: &str) -> Result<Ended> {
        let (mut command, mut log) = (command_of(self.command)?, tempfile::tempfile()?);
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
        let directory = changes.apply(&mut command)?;
        let finished = run_on(self.linked, &mut command, Engine::Interp, record);
        let mut bytes = Vec::new();
        log.rewind().and_then(|()| log.read_to_end(&mut bytes))?;
        let (text, status) =
            (String::from_utf8_lossy(&bytes), finished.as_ref().map(|finished| finished.status));
        let lines = Vec::from_iter(text.lines());
        let output = String::from_iter(
            lines[lines.len().saturating_sub(LAST_LINES)..]
                .iter()
                .map(|line| format!("\n  {line}")),
        );
        if let Ok(Some(SIGINT | SIGTERM | SIGHUP)) = status.map(|status| status.signal()) {
            bail!("the command was interrupted");
        }
        let finished = match finished {
            Ok(finished) if !finished.tables.is_empty() => finished,
            Ok(_) => bail!(
                "the command called no table; it must compile anew each time that it runs{output}"
            ),
            Err(error) => {
                bail!("{error:#}; the command must compile anew each time that it runs{output}")
            }
        };
        // GlobalISel may hand what it cannot select to SelectionDAG without a word.
        let uses_dag = finished.tables.iter().any(|table| table.kind == Kind::Dag.as_str());
        let has_fallen_back = !*self.has_used_dag.get_or_insert(uses_dag) && uses_dag;
        let verdict = match finished.status.code() {
            _ if has_fallen_back || text.to_ascii_lowercase().contains("cannot select") => {
                Verdict::Unknown
            }
            Some(0) => Verdict::Succeeds,
            Some(SKIP) => Verdict::Unknown,
            _ => Verdict::Fails,
        };
        self.count += 1;
        self.unknown += usize::from(verdict == Verdict::Unknown);
        note(format_args!("run {}, with {title}: {verdict}", self.count));
        let logged = directory
            .map(|directory| fs_err::read(directory.path().join(FIRINGS_FILE)))
            .transpose()?;
        // A killed process can leave half of a line.
        let lines = logged.iter().flat_map(|bytes| bytes.split(|&byte| byte == b'\n'));
        let firings = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Ok(Ended { verdict, finished, output, firings })
    }
}

struct Ended {
    verdict: Verdict,
    finished: Finished,
    /// The last lines that it printed.
    output: String,
    firings: Vec<Firing>,
}
