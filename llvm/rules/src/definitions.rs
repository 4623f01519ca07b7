//! Gets TableGen's records for a target, among which the lines of its patterns are found.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use matchjit_inspect::Definitions;
use matchjit_linker::Llvm;

/// Reads a record dump, or has the installed `llvm-tblgen` make one of a `.td` file.
pub fn read(file: &Path, includes: &[PathBuf], llvm_config: Option<&Path>) -> Result<Definitions> {
    let opened = fs_err::File::open(file)?;
    if file.extension().is_none_or(|extension| extension != "td") {
        let what = || {
            format!("{}: not a .td file, nor what llvm-tblgen --dump-json writes", file.display())
        };
        return Definitions::parse(opened).with_context(what);
    }
    let llvm = Llvm::find(llvm_config)?;
    let mut command = Command::new(Path::new(&llvm.query(&["--bindir"])?).join("llvm-tblgen"));
    let (file, headers) = (std::path::absolute(file)?, llvm.query(&["--includedir"])?);
    let directories = file.parent().into_iter().chain(includes.iter().map(PathBuf::as_path));
    for directory in directories.chain([headers.as_ref()]) {
        command.arg("-I").arg(directory);
    }
    command.arg("--dump-json").arg(&file).stdout(Stdio::piped());
    let mut child = command.spawn().context("cannot run llvm-tblgen")?;
    let records = Definitions::parse(child.stdout.take().context("llvm-tblgen has no output")?);
    ensure!(child.wait()?.success(), "{}: llvm-tblgen could not read it", file.display());
    Ok(records?)
}
