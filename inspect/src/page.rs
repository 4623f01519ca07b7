//! A profile as one HTML page.
//!
//! All external data is in one JSON value, which the page's script inserts only as text. Rules and
//! checks are arrays rather than objects, since the RISC-V tables have a hundred thousand of them.

use serde_json::{Value, json};

use crate::{Cost, TableProfile, tidy};

fn table(table: &TableProfile) -> Value {
    let rules = table.by_rule.iter().map(|rule| {
        let Cost { attempts, matches, checks, ns } = rule.cost;
        json!([
            rule.rule,
            rule.root,
            rule.pattern,
            attempts,
            matches,
            checks,
            ns,
            rule.last_check,
            rule.source.as_deref().map(tidy),
            rule.function,
            rule.defined_at
        ])
    });
    let checks = table.checks.iter().map(|check| match check.runs {
        0 => json!([check.parent, check.sentence]),
        runs => json!([check.parent, check.sentence, runs, check.rejections, check.ns]),
    });
    json!({
        "name": table.name,
        "engine": table.engine,
        "cost": table.cost,
        "fired": table.rules_fired,
        "roots": table.roots,
        "code": table.target_code,
        "rules": Value::from_iter(rules),
        "checks": Value::from_iter(checks),
        "sentences": Vec::from_iter(&table.sentences),
    })
}

/// The page for the tables that `command` used.
pub fn page(command: &str, tables: &[TableProfile]) -> String {
    let data = json!({ "command": command, "tables": Value::from_iter(tables.iter().map(table)) });
    // Escape `<`: only it can end a script element, and in JSON it occurs only inside strings.
    let data = data.to_string().replace('<', "\\u003c");
    format!(
        "{}<style>\n{}</style>\n<script type=\"application/json\" id=\"data\">{data}</script>\n<script>\n{}</script>\n",
        include_str!("../page/page.html"),
        include_str!("../page/page.css"),
        include_str!("../page/page.js"),
    )
}
