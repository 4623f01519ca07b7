//! The profile's page, in a browser.

use std::fs;

use matchjit_corpus::{LLC, output_of, repository};
use matchjit_tables::Release;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    browser::Browser,
    changes::{Work, example},
    oracle::matchjit,
    profile::profile,
};

/// A page with tables of both formats and with combiners.
fn open(directory: &TempDir) -> Browser {
    let (input, page) =
        (repository().join("tests/llvm/questions/idioms.ll"), directory.path().join("page.html"));
    let both = r#""$@" -global-isel && "$@""#;
    profile(
        &["sh", "-c", both, "sh", LLC, "-mtriple=aarch64", "-o=/dev/null", input.to_str().unwrap()],
        &page,
    );
    Browser::open(&page)
}

#[test]
fn a_large_table_is_shown_and_names_stay_text() {
    let directory = TempDir::new().unwrap();
    let (input, page) = (directory.path().join("<b>.ll"), directory.path().join("page.html"));
    let name = "</script><script>document.title='run'</script>";
    fs::write(
        &input,
        format!("define i64 @\"{name}\"(i64 %a, i64 %b) {{ %c = sub i64 %a, %b\n ret i64 %c }}"),
    )
    .unwrap();
    let (_, tables) = profile(&[LLC, "-mtriple=riscv64", input.to_str().unwrap()], &page);
    let rules = tables["riscv/dag"]["by_rule"].as_array().unwrap();
    let is_sub = |rule: &&Value| {
        rule["matches"] == 1 && rule["pattern"].as_str().unwrap().contains("-> SUB")
    };
    let sub = rules.iter().find(is_sub).unwrap();
    assert!(rules.len() > 50_000 && sub["function"] == name);

    let mut browser = Browser::open(&page);
    browser.go(&format!("rule={}", sub["rule"]));
    assert!(browser.text("rule").contains(&format!("It fired in {name}")));
    assert_eq!(
        browser.evaluate("[document.title, document.scripts.length]"),
        json!(["matchjit profile", 2])
    );
    assert!(
        browser.text("command").contains("<b>.ll") && browser.text("summary").starts_with("2 of 7")
    );
    assert_eq!(browser.evaluate("document.querySelectorAll('tr').length < 200"), true);
    browser.go("show=never&search=sh2add");
    assert!(
        browser.text("rules").contains("-> SH2ADD") && !browser.text("rules").contains("-> SUB")
    );
    browser.go("show=fired&search=sh2add");
    assert_eq!(browser.text("count"), "0 found");
}

/// What got past a check is counted apart from it: by the first check behind it, or by its rule.
const BALANCE: &str = "data.tables.flatMap((table) => {
  const next = new Map();
  table.checks.forEach(([parent, , runs = 0]) => next.has(parent) || next.set(parent, runs));
  for (const [, , , , matches, , , last] of table.rules) if (!next.has(last)) next.set(last, matches);
  return table.checks.flatMap(([, sentence, runs = 0, failed = 0], index) =>
    !next.has(index) || runs - failed === next.get(index) ? [] : [[table.name, table.sentences[sentence], runs, failed, next.get(index)]]);
})";

/// The roots whose link lists other rules than the root has.
const ROOT_LINKS: &str = "[...byId('roots').querySelectorAll('a')].flatMap((anchor) => {
  history.replaceState(null, '', anchor.href);
  shownRows = Infinity;
  listRules(table);
  const root = table.roots.find((root) => root.opcode === anchor.textContent);
  const listed = [...byId('rules').querySelectorAll('a')].map((rule) => rule.textContent);
  return listed.length === root.rules && listed.every((pattern) => pattern.includes(root.opcode) || pattern.startsWith('all_')) ? [] : [root.opcode];
})";

#[test]
fn every_check_adds_up_and_every_root_lists_its_own_rules() {
    let directory = TempDir::new().unwrap();
    let mut browser = open(&directory);
    let ran = "data.tables.flatMap((table) => table.checks).filter((check) => check[2]).length";
    assert!(browser.evaluate(ran).as_u64() > Some(1000));
    assert_eq!(browser.evaluate(BALANCE), json!([]));
    browser.evaluate("byId('all-roots').click()");
    for table in ["aarch64/dag", "aarch64/gisel"] {
        browser.go(&format!("table={table}"));
        assert_eq!(browser.evaluate(ROOT_LINKS), json!([]));
        assert!(browser.evaluate("byId('roots').rows.length").as_u64() > Some(100));
    }
    // These are cases of one switch. The program has three additions of `i32` and one of vectors.
    let case = |name: &str| {
        format!(
            "checksOf(table, rules.find((rule) => rule.pattern.includes('-> {name} '))).slice(0, 1).map((check) => [check.runs, check.failed])[0]"
        )
    };
    let counts = ["ADDWrr", "ADDv4i32", "ADDv4i16"].map(|name| browser.evaluate(&case(name)));
    assert_eq!(counts, [json!([4, 1]), json!([4, 3]), json!([4, 4])]);

    let fates = "[...new Set(rules.filter((rule) => !rule.matches && table.roots[rule.root].attempts).map((rule) => fateOf(table, rule)[0][0]))].sort()";
    let expected = [
        "It never fired: earlier rules won instead.",
        "It never fired: nothing got past the marked check.",
    ];
    assert_eq!(browser.evaluate(fates), json!(expected));
    let halves =
        browser.evaluate("rules.find((rule) => rule.pattern.includes('-> ADDv4i16')).offset");
    browser.go(&format!("table=aarch64/gisel&rule={halves}"));
    let marked = browser.evaluate("document.querySelector('.marked').cells[0].innerText");
    assert_eq!(marked, "Stopped here: operand 0 of the root is <4 x s16>");
}

#[test]
fn the_keyboard_opens_and_closes_a_rule() {
    let directory = TempDir::new().unwrap();
    let mut browser = open(&directory);
    browser.evaluate("byId('search').focus()");
    browser.call("Input.insertText", json!({"text": "add"}));
    (0..3).for_each(|_| browser.press("Tab", 9));
    let opener = browser.evaluate("document.activeElement.href");
    assert!(
        opener.as_str().unwrap().contains("table=aarch64")
            && opener.as_str().unwrap().contains("rule=")
    );
    browser.follow("Enter", 13);
    assert_eq!(browser.evaluate("document.activeElement.id"), "rule");
    browser.follow("Escape", 27);
    assert_eq!(
        browser.evaluate("[byId('rule').hidden, document.activeElement.href]"),
        json!([true, opener])
    );

    browser.follow("Enter", 13);
    browser.evaluate("byId('search').select()");
    browser.call("Input.insertText", json!({"text": "sub"}));
    browser.evaluate("byId('rule').focus()");
    browser.press("Tab", 9);
    browser.follow("Enter", 13);
    assert_eq!(
        browser.evaluate("[byId('rule').hidden, byId('search').value]"),
        json!([true, "sub"])
    );

    for (view, problem) in [
        ("table=z80/dag&rule=5", "This profile has no table z80/dag."),
        ("table=aarch64/dag&rule=1", "aarch64/dag has no rule @1."),
        ("table=aarch64/dag&root=G_ADD", "aarch64/dag has no root G_ADD."),
    ] {
        browser.go(view);
        assert!(browser.text("problem").starts_with(problem), "{view}");
    }
}

/// The least contrast between any text and what is behind it, as WCAG defines it.
const CONTRAST: &str = "{
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (node) => {
    const own = channels(getComputedStyle(node).backgroundColor);
    return own[3] === 0 ? behind(node.parentElement) : own;
  };
  Math.min(...[...document.body.querySelectorAll('*')].filter((node) => node.textContent.trim()).map((node) => {
    const ratio = light(channels(getComputedStyle(node).color)) / light(behind(node));
    return Math.max(ratio, 1 / ratio);
  }))
}";

#[test]
fn text_has_enough_contrast_in_both_themes() {
    let directory = TempDir::new().unwrap();
    let mut browser = open(&directory);
    let stopped = browser.evaluate("rules.find((rule) => fateOf(table, rule)[1] >= 0).offset");
    browser.go(&format!("rule={stopped}&root=absent"));
    let papers = ["light", "dark"].map(|theme| {
        browser.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": theme}]}),
        );
        let contrast = browser.evaluate(CONTRAST).as_f64().unwrap();
        assert!(contrast >= 4.5, "{theme}: {contrast}");
        browser.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    });
    assert_ne!(papers[0], papers[1]);
}

#[test]
fn the_reader_keeps_their_place() {
    let directory = TempDir::new().unwrap();
    let mut browser = open(&directory);
    let settle = "new Promise((done) => setTimeout(done, 100))";
    let is_in_view = |id: &str| {
        format!(
            "{{ const {{top}} = byId('{id}').getBoundingClientRect(); top >= -1 && top < innerHeight }}"
        )
    };
    browser.go("table=aarch64/prelegalizer-combiner&root=absent");
    browser.evaluate("byId('root').dispatchEvent(new Event('input'))");
    assert_eq!(browser.evaluate("byId('problem').hidden"), true);

    browser.evaluate("byId('all-roots').click()");
    assert_eq!(browser.evaluate("[byId('roots').innerText, ...[...byId('roots').querySelectorAll('a')].map((a) => a.text)].filter((text) => text.includes('any other')).length"), 1);
    assert_eq!(browser.evaluate(&is_in_view("rules")), false);
    browser.evaluate(&format!("byId('roots').querySelector('a').click(); {settle}"));
    assert_eq!(browser.evaluate(&is_in_view("rules")), true);

    browser.evaluate("scrollTo(0, 0); byId('rule').style.height = '60px'");
    browser.evaluate(&format!("byId('map').onclick({{offsetX: 1, offsetY: 1}}); {settle}"));
    let costs = browser.text("costs");
    assert!(costs.contains("this rule's own steps") && costs.contains("its root "), "{costs}");
    for _ in 0..12 {
        browser.press("Tab", 9);
        assert_eq!(browser.evaluate("byId('rule').contains(document.activeElement)"), true);
    }
    assert_eq!(browser.evaluate("byId('rule').scrollTop = 50; byId('rule').scrollTop"), 50);
    browser.evaluate(&format!("byId('map').onclick({{offsetX: 40, offsetY: 1}}); {settle}"));
    assert_eq!(browser.evaluate("byId('rule').scrollTop"), 0);
    browser.follow("Escape", 27);
    assert_eq!(browser.evaluate("[scrollY, document.activeElement.id]"), json!([0, "map"]));
}

#[test]
fn sources_are_shown_and_so_is_a_command_without_tables() {
    let (work, table) = (Work::new(Release::LATEST), "riscv/o0-prelegalizer-combiner");
    let source = "include \"combines.td\"\ndef Base : GICombiner<\"Base\", [optnone_combines]>;";
    let inc = work.generate("base", source, &["-gen-global-isel-combiner", "-combiners=Base"]);
    let mut command = matchjit();
    command.args([
        "profile",
        "--html",
        &work.path("a.html"),
        "--inc",
        &inc,
        "--td",
        &work.path("base.input.td"),
    ]);
    command.arg("--td-include").arg(example("")).args([
        "--",
        LLC,
        "-O0",
        "-global-isel",
        "-mtriple=riscv64",
        "-o=/dev/null",
    ]);
    output_of(command.arg(repository().join("llvm/samples/memory.ll")));
    let mut browser = Browser::open(work.path("a.html").as_ref());
    browser.go(&format!("table={table}"));
    let rule = browser.evaluate("rules.find((rule) => rule.source.includes('copy_prop')).offset");
    browser.go(&format!("table={table}&rule={rule}"));
    let panel = browser.text("rule");
    assert!(
        panel.contains("From Combiner Rule #") && panel.contains("Defined at Combine.td:"),
        "{panel}"
    );

    output_of(matchjit().args(["profile", "--html", &work.path("b.html"), "--", LLC, "--version"]));
    let shown = Browser::open(work.path("b.html").as_ref()).evaluate("document.body.innerText");
    assert!(
        shown.as_str().unwrap().contains("--version")
            && shown.as_str().unwrap().contains("The command used no table.")
    );
}
