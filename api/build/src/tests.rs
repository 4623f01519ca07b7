use std::{fs, path::PathBuf, process::Command};

use matchjit_tables::inc::Inc;
use tempfile::TempDir;

use crate::{Target, selector::Destination, tblgen::TableGen};

/// A package whose `main.td` includes the guide's target, in a directory with a space in its name.
struct Package(TempDir);

impl Package {
    fn new(more: &str) -> Self {
        let package = Self(TempDir::with_prefix("a package").unwrap());
        fs::write(package.file("toy.td"), include_str!("../../guide/toy.td")).unwrap();
        fs::write(package.file("main.td"), format!("include \"toy.td\"\n{more}")).unwrap();
        package
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn target(&self) -> Target {
        Target::new(self.file("main.td")).gisel(self.file("toy.inc"))
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.file(name)).unwrap();
        assert!(text.contains(old));
        fs::write(self.file(name), text.replace(old, new)).unwrap();
    }

    /// The Rust code and the instructions for Cargo, or the error.
    fn build(&self, target: &Target, has_tblgen: bool) -> Result<[String; 2], String> {
        let tblgen = has_tblgen.then(|| TableGen::find().unwrap().expect("install llvm-22-dev"));
        let short = |text: String| text.replace(&format!("{}/", self.0.path().display()), "");
        let mut cargo = Vec::new();
        let code = target
            .generate(
                tblgen.as_ref(),
                &Destination {
                    output: &self.file("target.rs"),
                    triple: "x86_64-unknown-linux-gnu",
                },
                &mut cargo,
            )
            .map_err(|error| short(error.to_string()))?;
        Ok([code, String::from_utf8(cargo).unwrap()].map(short))
    }
}

#[test]
fn without_tblgen_a_current_table_is_used_and_a_stale_one_is_an_error() {
    let package = Package::new("");
    let target = package.target();
    let is_stale = |target: &Target, why: &str| {
        let error = package.build(target, false).unwrap_err();
        assert!(error.starts_with(&format!("toy.inc is stale, because {why}")), "{error}");
    };
    is_stale(&target, "it cannot be read: No such file");
    let built = package.build(&target, true).unwrap();
    let watched = built[1].lines().filter_map(|line| line.strip_prefix("cargo::rerun-if-changed="));
    assert_eq!(Vec::from_iter(watched), ["main.td", "toy.td", "toy.inc"]);

    ["toy.td", "toy.inc"].into_iter().for_each(|name| package.edit(name, "\n", "\r\n"));
    assert_eq!(package.build(&target, false), Ok(built));

    is_stale(
        &target.clone().include("more"),
        "it was made from another file, or with other options",
    );
    package.edit("toy.inc", "Toy::MUL", "Toy::ADD");
    is_stale(&target, "it was edited");
    package.edit("toy.td", "isInt<8>", "isInt<9>");
    is_stale(&target, "toy.td has changed");
    package.build(&target, true).unwrap();
    assert!(fs::read_to_string(package.file("toy.inc")).unwrap().contains("isInt<9>"));
}

#[test]
fn a_table_is_stale_once_a_new_file_hides_one_that_it_included() {
    let package = Package::new("include \"more.td\"");
    fs::create_dir(package.file("shared")).unwrap();
    fs::write(package.file("shared/more.td"), "").unwrap();
    let target = package.target().include(package.file("shared"));
    package.build(&target, true).unwrap();
    fs::write(package.file("more.td"), "").unwrap();
    let error = package.build(&target, false).unwrap_err();
    assert!(error.starts_with("toy.inc is stale, because more.td now hides"), "{error}");
}

#[test]
fn a_skipped_pattern_is_reported_with_its_place_with_or_without_tblgen() {
    let package = Package::new(
        "def odd : ComplexPattern<i64, 1, \"odd\">;\ndef : Pat<(xor GPR:$a, odd:$b), (ADD $a, $b)>;\n",
    );
    let report = "main.td:3:1: TableGen skipped this pattern: SelectionDAG ComplexPattern";
    for has_tblgen in [true, false] {
        let [_, cargo] = package.build(&package.target(), has_tblgen).unwrap();
        assert_eq!(cargo.matches(&format!("cargo::warning={report}")).count(), 1, "{cargo}");
    }
    let error = package.build(&package.target().deny_skipped(), false).unwrap_err();
    assert!(error.contains(&format!("lacks these patterns:\n{report}")), "{error}");
}

#[test]
fn an_error_in_the_source_is_passed_on_and_leaves_no_file() {
    let package = Package::new("def : Nothing;\n");
    let error = package.build(&package.target(), true).unwrap_err();
    assert!(error.contains("main.td:2:7: error: Couldn't find class 'Nothing'"), "{error}");
    assert_eq!(fs::read_dir(package.0.path()).unwrap().count(), 2);
}

#[test]
fn the_enums_have_every_name_and_the_table_knows_the_parts() {
    let package = Package::new(
        r#"foreach name = ["loop", "i64.add", "i64_add", "8BIT", "Self"] in def name : Instruction {
             let Namespace = "Toy";
             let OutOperandList = (outs GPR:$out);
             let InOperandList = (ins GPR:$a, GPR:$b);
           }
           def pair : ComplexPattern<i64, 2, "match_pair">;
           def : GIComplexOperandMatcher<s64, "match_pair">, GIComplexPatternEquiv<pair>;
           def NoFma : Predicate<"!fma">;
           def Unused : Predicate<"unused">;
           def Mixed : Predicate<"(!c && d)">;
           let Predicates = [Mixed] in def : Pat<(or GPR:$a, GPR:$b), (ADD $a, $b)>;
           def Both : Operand<i64> { let MIOperandInfo = (ops GPR, GPR); }
           let Predicates = [NoFma] in def PAIRED : Inst<(ins Both:$both), (ctpop pair:$both)>;"#,
    );
    let [code, _] = package.build(&package.target(), true).unwrap();
    let inc = Inc::from_build_script(&fs::read(package.file("target.rs.gisel")).unwrap());
    let (hook, _) = inc.hooks().find(|(_, names)| names[0] == "match_pair").unwrap();
    assert_eq!((inc.part_ranges(hook, 2).is_ok(), inc.part_ranges(hook, 3)), (true, Err(2)));

    let main = r#"fn main() {
        assert_eq!(Opcode::from_name("i64.add").map(Opcode::name), Some("i64.add"));
        print!("{:?} {:?} {:?} {}", Opcode::ALL, Class::ALL, Feature::ALL, String::from(Feature::HasFma));
    }"#;
    let enums = code.split_once("/// Reads the table").unwrap().0;
    fs::write(package.file("main.rs"), [enums, main].concat()).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&package.0).args(["--edition=2024", "-Dwarnings", "main.rs"]);
    assert!(rustc.status().unwrap().success());
    assert_eq!(
        String::from_utf8(Command::new(package.file("main")).output().unwrap().stdout).unwrap(),
        "[8BIT, ADD, ADDI, FMA, MUL, PAIRED, Self, i64.add, i64_add, loop] [GPR] [HasFma, Mixed] fma"
    );
}

#[test]
fn paths_inside_the_package_are_made_relative() {
    let target = Target::new("/a/td/main.td").include("/a").include("/b").include("more");
    let target = target.relative_to("/a".as_ref());
    assert_eq!(target.source, PathBuf::from("td/main.td"));
    assert_eq!(target.includes, [".", "/b", "more"].map(PathBuf::from));
}
