//! Builds hooked libraries from copies of LLVM's archives.

use std::{
    collections::BTreeMap,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::xxh3_128;

use crate::archive;
use crate::{
    dynamic::{SearchPath, find_in_own_path, preemptible_symbols},
    embedded::{RUNTIME_ARCHIVE, build_id},
    executor::{self, Redirect},
    host,
    linked::Linked,
    manifest::{Manifest, Unhooked},
    missing::missing,
    patch,
    process::output_of,
    self_test::{self, Tested},
    toolchain::Toolchain,
};

/// A callback that is told each step of a long job as it starts.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

const HOST_ARCHIVE: &str = "libmatchjit-host.a";

/// One job of linking, in a directory of its own.
pub struct Linker<'a> {
    pub tools: &'a Toolchain,
    pub work: &'a Path,
    pub progress: Progress<'a>,
}

/// LLVM's archives, with patched copies in place of some.
struct Patched {
    archives: Vec<PathBuf>,
    hooks: Vec<Redirect>,
}

impl Linker<'_> {
    /// Builds the shared library and its `LD_AUDIT` module. Only executors that pass the self-test
    /// stay hooked.
    pub fn shared(&self) -> Result<Manifest> {
        host::unpack(self.work)?;
        host::link_loader(self.tools, self.work)?;
        self.check_libraries()?;
        let substitution = host::compile_substitution(self.tools, self.work)?;
        let own_path = find_in_own_path(&self.tools.llc, &self.tools.soname);
        let mut unhooked = Vec::new();
        loop {
            let Patched { archives, hooks } = self.patch(&mut unhooked)?;
            let mut objects = self.compile(&hooks)?;
            objects.push(substitution.clone());
            self.link_shared(&archives, &objects)?;
            self.link_aliases()?;

            (self.progress)("comparing samples with the stock LLVM");
            let manifest = Manifest {
                library: self.tools.soname.clone(),
                aliases: self.tools.aliases.clone(),
                stock: self.tools.stock.clone(),
                needs_audit: matches!(own_path, Some((SearchPath::BeforeVariable, _))),
                hooked: hooks.iter().map(|hook| hook.name.clone()).collect(),
                unhooked: unhooked.clone(),
                samples: BTreeMap::new(),
                stamps: Vec::new(),
            };
            let candidate = Linked::new(self.work.to_owned(), manifest);
            let Tested { failures, samples } = self_test::run(&candidate, &self.tools.llc)?;
            if failures.is_empty() {
                return Ok(Manifest { samples, ..candidate.manifest });
            }
            unhooked.extend(failures);
        }
    }

    /// Links an empty library against LLVM's dependencies, to find a missing one quickly.
    fn check_libraries(&self) -> Result<()> {
        let mut command = self.tools.link_command(self.work);
        let linked = output_of(command.args(["-o", "empty"]).args(&self.tools.system_libraries));
        linked.map(drop).map_err(|error| {
            missing(
                self.tools.release,
                format!("a library that LLVM needs cannot be linked: {error}"),
            )
        })
    }

    /// Builds a stub library for each alias. A symbolic link would not work: the hooked library
    /// takes on the stock file's identity, so the loader would not recognise it as already loaded.
    fn link_aliases(&self) -> Result<()> {
        for alias in &self.tools.aliases {
            let mut command = self.tools.link_command(self.work);
            output_of(command.args([
                "-nostdlib",
                "-Wl,--no-as-needed",
                "-o",
                alias,
                &self.tools.soname,
            ]))?;
        }
        Ok(())
    }

    /// Builds hooked archives. Returns their file names, and the flags that link a program once
    /// those files are in `destination`.
    pub fn archives(
        &self,
        tested: &Manifest,
        destination: &Path,
    ) -> Result<(Vec<PathBuf>, Vec<String>)> {
        host::unpack(self.work)?;
        let Patched { mut archives, hooks } = self.patch(&mut tested.unhooked.clone())?;
        let objects = self.compile(&hooks)?;
        archives.extend([HOST_ARCHIVE, RUNTIME_ARCHIVE].map(|name| self.work.join(name)));
        let mut archiver = Command::new(&self.tools.archiver);
        output_of(archiver.arg("rc").arg(self.work.join(HOST_ARCHIVE)).args(objects))?;

        let (mut files, mut flags) = (Vec::new(), self.tools.system_libraries.clone());
        flags.push("-Wl,--start-group".to_owned());
        for archive in &archives {
            let own = archive.strip_prefix(self.work);
            files.extend(own.iter().map(PathBuf::from));
            flags.push(
                own.map_or(archive.clone(), |own| destination.join(own)).display().to_string(),
            );
        }
        flags.push("-Wl,--end-group".to_owned());
        Ok((files, flags))
    }

    /// Hooks each executor that is not in `unhooked`, or adds it there with the reason.
    fn patch(&self, unhooked: &mut Vec<Unhooked>) -> Result<Patched> {
        (self.progress)("redirecting the executors");
        let (mut copies, mut hooks) = (BTreeMap::new(), Vec::new());
        for archive in &self.tools.table_archives {
            let contents = fs_err::read(archive)?;
            let tables = archive::find(&contents).with_context(|| archive.display().to_string())?;
            let mut members = BTreeMap::new();
            for table in tables {
                if unhooked.iter().any(|known| known.table == table.name) {
                    continue;
                }
                let object = members.get(&table.member).map_or(table.object, Vec::as_slice);
                match hook(&table, object, self.tools) {
                    Ok((hook, patched)) => {
                        members.insert(table.member, patched);
                        hooks.push(hook);
                    }
                    Err(reason) => {
                        unhooked.push(Unhooked { table: table.name, reason: reason.to_string() });
                    }
                }
            }
            copies.insert(archive, self.replace_members(archive, &members)?);
        }
        let reasons = Unhooked::summary(unhooked);
        ensure!(!hooks.is_empty(), "no executor can be hooked\n{}", reasons.join("\n"));
        let archives = self.tools.archives.iter();
        let archives = archives.map(|archive| copies.get(archive).unwrap_or(archive).clone());
        Ok(Patched { archives: archives.collect(), hooks })
    }

    fn replace_members(
        &self,
        archive: &Path,
        members: &BTreeMap<String, Vec<u8>>,
    ) -> Result<PathBuf> {
        if members.is_empty() {
            return Ok(archive.to_owned());
        }
        let copy = self.work.join(archive.file_name().unwrap_or_default());
        fs_err::write(&copy, fs_err::read(archive)?)?;
        let mut archiver = Command::new(&self.tools.archiver);
        archiver.arg("r").arg(&copy);
        for (member, contents) in members {
            let path = self.work.join(Path::new(member).file_name().unwrap_or_default());
            fs_err::write(&path, contents)?;
            archiver.arg(path);
        }
        output_of(&mut archiver)?;
        Ok(copy)
    }

    fn compile(&self, hooks: &[Redirect]) -> Result<Vec<PathBuf>> {
        (self.progress)(&format!("compiling the hooks for {} tables", hooks.len()));
        host::compile(self.tools, hooks, self.work)
    }

    fn link_shared(&self, archives: &[PathBuf], objects: &[PathBuf]) -> Result<()> {
        let Toolchain { soname, stock, symbol_version, system_libraries, .. } = self.tools;
        (self.progress)(&format!("linking {soname}"));
        fs_err::write(self.work.join("versions"), format!("{symbol_version} {{ global: *; }};\n"))?;
        let preemptible =
            preemptible_symbols(stock).with_context(|| stock.display().to_string())?;
        let preemptible =
            String::from_iter(preemptible.iter().map(|name| format!("\"{name}\";\n")));
        fs_err::write(self.work.join("preemptible"), format!("{{\n{preemptible}}};\n"))?;
        let mut command = self.tools.link_command(self.work);
        command.args(["-o", "linked"]).args(objects);
        command.arg(format!("-Wl,-soname,{soname},--exclude-libs,{RUNTIME_ARCHIVE}"));
        command.arg(
            "-Wl,--version-script,versions,--dynamic-list,preemptible,--gc-sections,-z,defs,-z,nodelete",
        );
        // As in the stock library, the code that runs at start-up lies together.
        command.arg("-Wl,-z,keep-text-section-prefix,-z,separate-loadable-segments");
        command.args(self.tools.packs_relocations.then_some("-Wl,-z,pack-relative-relocs"));
        command.arg("-Wl,--strip-debug,--build-id,--whole-archive").args(archives);
        // Rust's archive has its own arithmetic routines, which must not replace those LLVM uses.
        command.arg("-Wl,--no-whole-archive").args(system_libraries).arg(RUNTIME_ARCHIVE);
        output_of(&mut command)?;
        rewrite(&self.work.join("linked"), &self.work.join(soname))
    }
}

/// Copies the library in large writes. `lld` writes through a mapping, which leaves the file in the
/// page cache as single pages. Large writes leave large pages, which save each start a few hundred
/// page faults while they stay cached. Still larger ones would add tens of megabytes to each
/// process.
fn rewrite(from: &Path, to: &Path) -> Result<()> {
    const PIECE: usize = 256 << 10;
    let (contents, mut file) = (fs_err::read(from)?, fs_err::File::create(to)?);
    fs_err::remove_file(from)?;
    Ok(contents.chunks(PIECE).try_for_each(|piece| file.write_all(piece))?)
}

/// `object` is the table's object file, which may have been patched for another table.
fn hook(
    table: &archive::Found<'_>,
    object: &[u8],
    tools: &Toolchain,
) -> Result<(Redirect, Vec<u8>)> {
    let executor::Executor { symbol, form } = executor::find(table)?;
    let id = table.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let (hook, stock) = (format!("matchjit_hook_{id}"), format!("matchjit_stock_{id}"));
    let patched = patch::redirect(object, symbol, &hook, &stock)?;
    let (name, kind) = (table.name.clone(), table.kind);
    let (ours, llvm, bytes) = (build_id(), tools.build, xxh3_128(table.bytes));
    let identity = format!("{name} {ours} {llvm:x} {bytes:x}");
    Ok((Redirect { id, name, identity, kind, table_size: table.bytes.len(), form }, patched))
}
