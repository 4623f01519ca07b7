//! The comments at the top of a generated table. They say what it was made from, and hold all else that
//! a build without TableGen needs.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use matchjit_tables::inc::stamp::PREFIX;
use xxhash_rust::xxh3::Xxh3;

use crate::tblgen::{self, Output};

pub const SKIPPED: &str = "skipped";
pub const OPCODE: &str = "opcode";
pub const CLASS: &str = "class";
/// A feature's definition, and the name by which a builder knows it.
pub const FEATURE: &str = "feature";
/// What a stamp must say has grown, and a stamp of another version may lack some of it.
const VERSION: (&str, &str) = ("version", "4");
/// A file that `include` would have read, had it existed.
const ABSENT: &str = "absent";
const COMMAND: &str = "command";
const PRELUDE: &str = "prelude";
const SOURCE: &str = "source";
const TABLE: &str = "table";

/// Keys and their values, one pair to a line.
#[derive(Default)]
pub struct Stamp(Vec<(String, String)>);

/// Leaves out line ends and a byte order mark, which a checkout or an editor may change.
fn hash<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut hash = Xxh3::new();
    for line in lines {
        hash.update(line.trim_start_matches('\u{feff}').as_bytes());
        hash.update(b"\n");
    }
    format!("{:016x}", hash.digest())
}

fn source_line(file: &Path) -> io::Result<String> {
    let text = fs_err::read(file)?;
    Ok(format!("{} {}", hash(String::from_utf8_lossy(&text).lines()), file.display()))
}

fn source_path(line: &str) -> &Path {
    Path::new(line.split_once(' ').unwrap_or_default().1)
}

impl Stamp {
    pub fn new(command: &str, output: &Output) -> io::Result<Self> {
        let mut stamp = Self::default();
        stamp.add(VERSION.0, VERSION.1);
        stamp.add(COMMAND, command);
        if output.has_prelude {
            stamp.add(PRELUDE, &hash(tblgen::PRELUDE.1.lines()));
        }
        output.absent.iter().for_each(|file| stamp.add(ABSENT, &file.display().to_string()));
        for file in &output.sources {
            stamp.add(SOURCE, &source_line(file)?);
        }
        stamp.add(TABLE, &hash(output.text.lines()));
        Ok(stamp)
    }

    /// The stamp of `file` if `command` would make the same file again, or else why it would not.
    pub fn of_current(file: &Path, command: &str) -> Result<Self, String> {
        let text =
            std::fs::read_to_string(file).map_err(|error| format!("it cannot be read: {error}"))?;
        let lines = || text.trim_start_matches('\u{feff}').lines();
        let pairs = lines().map_while(|line| line.strip_prefix(PREFIX)?.split_once(": "));
        let stamp = Self(pairs.map(|(key, value)| (key.into(), value.into())).collect());
        let is_current = |line: &&str| source_line(source_path(line)).is_ok_and(|now| now == *line);
        if stamp.0.is_empty() {
            return Err("matchjit-build did not write it".into());
        }
        let has_old_prelude =
            stamp.values(PRELUDE).any(|own| own != hash(tblgen::PRELUDE.1.lines()));
        if !stamp.values(VERSION.0).eq([VERSION.1]) || has_old_prelude {
            return Err("another version of matchjit-build wrote it".into());
        }
        if let Some(file) = stamp.values(ABSENT).find(|file| Path::new(file).exists()) {
            return Err(format!("{file} now hides a file that was included"));
        }
        if !stamp.values(COMMAND).eq([command]) {
            return Err("it was made from another file, or with other options".into());
        }
        if let Some(line) = stamp.values(SOURCE).find(|line| !is_current(line)) {
            return Err(format!("{} has changed", source_path(line).display()));
        }
        if !stamp.values(TABLE).eq([&hash(lines().skip(stamp.0.len()))]) {
            return Err("it was edited".into());
        }
        Ok(stamp)
    }

    pub fn add(&mut self, key: &str, value: &str) {
        self.0.push((key.into(), value.replace(['\r', '\n'], " ")));
    }

    pub fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |pair| pair.0 == key).map(|pair| &*pair.1)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.values(SOURCE).map(source_path)
    }

    /// Replaces `file` in one step, since other builds of the package may be reading it.
    pub fn write(&self, file: &Path, table: &str) -> io::Result<()> {
        let file = std::path::absolute(file)?;
        let directory = file.parent().unwrap_or(&file);
        fs_err::create_dir_all(directory)?;
        // A plain temporary file could be read by its owner alone.
        let mut new = tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
        let lines = self.0.iter().map(|(key, value)| format!("{PREFIX}{key}: {value}\n"));
        new.write_all((String::from_iter(lines) + table).as_bytes())?;
        fs_err::rename(new.into_temp_path(), file)
    }
}
