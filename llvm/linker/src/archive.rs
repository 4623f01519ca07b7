//! Finds tables in object files and static libraries, where they are sized symbols.

use matchjit_tables::{Kind, classify};
use object::{Object, ObjectSection, ObjectSymbol, read::archive::ArchiveFile};

/// How the mangled name of a table ends, after the name of its class.
const TABLE_SUFFIXES: [&str; 3] = [
    "13getMatchTableEvE11MatchTable0",
    "10SelectCodeEPN4llvm6SDNodeEE12MatcherTable",
    "10SelectCodeEPNS_6SDNodeEE12MatcherTable",
];

/// A table's bytes, and where they were found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found<'a> {
    /// The target and the role, such as `aarch64/gisel`.
    pub name: String,
    /// What the table is for.
    pub kind: Kind,
    /// The table itself.
    pub bytes: &'a [u8],
    /// The archive member that holds it; empty for a bare object file.
    pub member: String,
    /// The bytes of that object file.
    pub object: &'a [u8],
}

/// A file that cannot be searched for tables.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The archive's own structure is broken.
    #[error("not a readable archive: {0}")]
    Archive(object::Error),
    /// The file is no ELF object, or a broken one.
    #[error("not a readable ELF object: {0}")]
    Object(object::Error),
    /// A table's symbol points outside its section.
    #[error("the table {0} lies outside its section")]
    Misplaced(String),
    /// A member of an archive is at fault.
    #[error("member {0}: {1}")]
    Member(String, Box<Error>),
}

/// Lists the tables in the contents of an `.a` or `.o` file.
pub fn find(file: &[u8]) -> Result<Vec<Found<'_>>, Error> {
    if !file.starts_with(&object::archive::MAGIC) {
        return find_in_object("", file);
    }
    let mut tables = Vec::new();
    for member in ArchiveFile::parse(file).map_err(Error::Archive)?.members() {
        let member = member.map_err(Error::Archive)?;
        let name = String::from_utf8_lossy(member.name());
        let found = member.data(file).map_err(Error::Archive);
        let found = found.and_then(|object| find_in_object(&name, object));
        tables.extend(found.map_err(|error| Error::Member(name.into_owned(), error.into()))?);
    }
    Ok(tables)
}

fn find_in_object<'a>(member: &str, object: &'a [u8]) -> Result<Vec<Found<'a>>, Error> {
    let file = object::File::parse(object).map_err(Error::Object)?;
    let mut tables = Vec::new();
    for symbol in file.symbols().filter(|symbol| symbol.kind() == object::SymbolKind::Data) {
        let class = symbol.name().ok().and_then(owning_class);
        let (Some(class), Some(section)) = (class, symbol.section_index()) else { continue };
        let (kind, name) = classify(class);
        let bytes = (file.section_by_index(section))
            .and_then(|section| section.data_range(symbol.address(), symbol.size()))
            .map_err(Error::Object)?
            .ok_or_else(|| Error::Misplaced(name.clone()))?;
        tables.push(Found { name, kind, bytes, member: member.to_owned(), object });
    }
    Ok(tables)
}

/// The class whose table `symbol` is: the last length-prefixed name before the table's suffix.
fn owning_class(symbol: &str) -> Option<&str> {
    let scope = TABLE_SUFFIXES.iter().find_map(|suffix| symbol.strip_suffix(suffix))?;
    let mut rest = scope.strip_prefix("_ZZN")?.trim_start_matches('K');
    loop {
        let (length, names) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (name, after) = names.split_at_checked(length.parse().ok()?)?;
        if after.is_empty() {
            return Some(name);
        }
        rest = after;
    }
}
