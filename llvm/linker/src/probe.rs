//! Builds and starts the probes of `check --in-llvm`: plug-ins for `llc` that take over a table's
//! first call, and then run the inputs that they are sent.

use std::{
    fs::Permissions,
    io::{self, Read, Seek, Write},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};
use matchjit_protocol::*;
use matchjit_tables::Kind;
use rayon::prelude::*;

use crate::{
    Linked, Llvm, Progress, Record, Report,
    cache::{publish, work_in},
    host,
    launch::instruct,
    self_test,
    signals::start_child,
    temporary::{Contents, Workspace},
    toolchain::Toolchain,
};

/// Names the table that a probe takes over.
const TABLE_VARIABLE: &str = "MATCHJIT_PROBED_TABLE";
const PLUG_INS: [&str; 2] = ["gisel_probe", "dag_probe"];

/// All that is needed to start probes in one hooked library.
pub struct Prober {
    linked: Linked,
    llc: PathBuf,
    /// It holds the samples, and a code cache that only these probes use.
    work: Workspace,
    report: Report,
}

fn file_name(plug_in: &str) -> String {
    format!("{plug_in}.so")
}

impl Prober {
    /// Compiles the probes, unless they are beside the library already.
    pub fn new(linked: Linked, llvm: &Llvm, progress: Progress<'_>) -> Result<Self> {
        let files = PLUG_INS.map(file_name);
        if !files.iter().all(|file| linked.directory.join(file).exists()) {
            progress("compiling the probes");
            let (tools, work) = (Toolchain::find(llvm)?, work_in(&linked.directory)?);
            host::unpack_probes(work.path())?;
            PLUG_INS.par_iter().try_for_each(|name| -> Result<()> {
                let file = work.path().join(file_name(name));
                host::link_probe(&tools, name, &file, work.path())?;
                Ok(fs_err::set_permissions(file, Permissions::from_mode(0o755))?)
            })?;
            publish(files.iter(), work.path(), &linked.directory)?;
        }
        let work = Workspace::new(Contents::Library.directory()?);
        self_test::write_samples(work.path())?;
        let llc = PathBuf::from(llvm.query(&["--bindir"])?).join("llc");
        Ok(Self { linked, llc, work, report: Report::new(Record::Stats)? })
    }

    /// Whether a probe can be started for this table.
    pub fn reaches(&self, table: &str) -> bool {
        self.linked.manifest.samples.contains_key(table)
    }

    /// Starts `llc` on a sample that calls `table`, with the probe inside.
    pub fn start(&self, table: &str, engine: Engine) -> Result<Probe> {
        let sample = self.linked.manifest.samples.get(table);
        let mut command = Command::new(&self.llc);
        command.current_dir(self.work.path()).args(["-o", "/dev/null"]);
        command.args(sample.with_context(|| format!("{table} is not hooked"))?);
        // All of a DAG root's batches share its code. GlobalISel's differ in their features, and most
        // reach few of a root's parts, which are compiled one by one only without a cache.
        let (plug_in, code_cache) = match Kind::of_table(table) {
            Kind::Gisel | Kind::Combiner => (PLUG_INS[0], CodeCache::Off),
            Kind::Dag => (PLUG_INS[1], CodeCache::On),
        };
        command.arg("--load").arg(self.linked.directory.join(file_name(plug_in)));
        command.env(TABLE_VARIABLE, table).env(CACHE_VARIABLE, self.work.path());
        command.env(CODE_CACHE_VARIABLE, code_cache.to_string());
        self.linked.substitute(&mut command, &self.report)?;
        let complaints = tempfile::tempfile_in(self.work.path())?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(complaints.try_clone()?);
        let child = start_child(instruct(&mut command, engine, &self.report));
        Ok(Probe { child: child.context("cannot run llc")?, complaints })
    }
}

/// A process that runs inputs. `llvm/cpp-probe/session.h` describes its messages.
pub struct Probe {
    child: Child,
    complaints: std::fs::File,
}

impl Probe {
    /// Sends a message, and waits for the answer.
    pub fn exchange(&mut self, message: &[u8]) -> io::Result<Vec<u8>> {
        self.try_exchange(message).or_else(|_| {
            drop(self.child.stdin.take());
            let status = self.child.wait()?;
            self.complaints.rewind()?;
            let said = io::read_to_string(&self.complaints)?;
            Err(io::Error::other(format!("the probe in llc ended with {status}\n{}", said.trim())))
        })
    }

    fn try_exchange(&mut self, message: &[u8]) -> io::Result<Vec<u8>> {
        let Child { stdin: Some(to), stdout: Some(from), .. } = &mut self.child else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let mut size = (message.len() as u64).to_ne_bytes();
        to.write_all(&size)?;
        to.write_all(message)?;
        from.read_exact(&mut size)?;
        let mut answer = vec![0; u64::from_ne_bytes(size) as usize];
        from.read_exact(&mut answer).map(|()| answer)
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // Either fails only if the process has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
