// @ts-check
"use strict";

/**
 * @typedef {{attempts: number, matches: number, checks: number, ns: number}} Cost
 * @typedef {Cost & {offset: number, root: number, pattern: string, lastCheck: number | null,
 *   source: string | null, example: string | null, origin: string | null}} Rule
 * @typedef {[number | null, number, number?, number?, number?]} Check
 * @typedef {{name: string, engine: string, cost: Cost, fired: number, rules: any[][],
 *   roots: (Cost & {opcode: string, rules: number, rules_fired: number, shared_rules?: number[]})[],
 *   code: (Cost & {name: string})[], checks: Check[], sentences: string[]}} Table
 * @typedef {string | Node} Content
 */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {{command: string, tables: Table[]}} */
const data = JSON.parse(byId("data").textContent);

// Only this many rows are ever added at once, however large the table is.
const PAGE_ROWS = 100;
const TOP_ROWS = 8;
const HOT_MATCHES = 1000;

/** @type {Table | undefined} */
let table;
/** @type {Rule[]} */
let rules = [];
let shownRows = PAGE_ROWS;
let showsAllRoots = false;
/** The offset of the rule in the panel. */
let openRule = "";
/** Whether the panel was opened by a click on the map. */
let cameFromMap = false;

/** The view is kept in the address, so that it can be linked to. */
const view = () => new URLSearchParams(location.hash.slice(1));

/** @type {(changes: Record<string, string>) => string} */
function address(changes) {
  const all = Object.entries({ ...Object.fromEntries(view()), table: table?.name ?? "", ...changes });
  return "#" + new URLSearchParams(all.filter(([, value]) => value));
}

/** @type {(tag: string, properties: object, ...children: Content[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A link that changes part of the view. `refreshLinks` keeps the rest of it current.
 * @type {(text: string, changes: Record<string, string>) => HTMLElement}
 */
const link = (text, changes) => element("a", { href: address(changes), changes }, text);

function refreshLinks() {
  for (const anchor of /** @type {NodeListOf<any>} */ (document.querySelectorAll("a")))
    if (anchor.changes) anchor.href = address(anchor.changes);
}

/** @type {(value: number) => string} */
const count = (value) => value.toLocaleString("en");
/** @type {(ns: number) => string} */
const time = (ns) => (ns < 1e6 ? `${(ns / 1e3).toFixed(1)} µs` : `${(ns / 1e6).toFixed(1)} ms`);
/** @type {(cost: Cost) => string[]} */
const costCells = (cost) => [...[cost.attempts, cost.matches, cost.checks].map(count), time(cost.ns)];
const COST_HEADINGS = ["attempts", "matches", "checks", "time"];
/** @type {(a: Cost, b: Cost) => number} */
const byTime = (a, b) => b.ns - a.ns;

/** @type {(target: HTMLElement, headings: string[], rows: Content[][]) => HTMLElement} */
function fill(target, headings, rows) {
  /** @type {(tag: string, cells: Content[]) => HTMLElement} */
  const row = (tag, cells) =>
    element("tr", {}, ...cells.map((cell, i) => element(tag, { className: i ? "" : "text" }, cell)));
  target.replaceChildren(row("th", headings), ...rows.map((cells) => row("td", cells)));
  return target;
}

function drawMap() {
  /** @type {HTMLCanvasElement} */
  const canvas = byId("map");
  const width = Math.max(200, byId("summary").clientWidth);
  const side = Math.max(2, Math.min(18, Math.floor(Math.sqrt((width * 200) / rules.length))));
  const columns = Math.floor(width / side);
  canvas.width = columns * side;
  canvas.height = Math.ceil(rules.length / columns) * side;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(canvas);
  const colours = ["never", "tried", "fired", "hot"].map((name) => style.getPropertyValue(`--${name}`));
  const size = side > 3 ? side - 1 : side;
  rules.forEach((rule, i) => {
    pen.fillStyle = colours[rule.matches >= HOT_MATCHES ? 3 : rule.matches ? 2 : rule.attempts ? 1 : 0];
    pen.fillRect((i % columns) * side, Math.floor(i / columns) * side, size, size);
  });
  /** @type {(event: MouseEvent) => Rule | undefined} */
  const under = (event) =>
    rules[Math.floor(event.offsetY / side) * columns + Math.floor(event.offsetX / side)];
  canvas.onmousemove = (event) => (byId("hover").textContent = under(event)?.pattern ?? "\u00a0");
  canvas.onclick = (event) => {
    cameFromMap = true;
    location.hash = address({ rule: String(under(event)?.offset ?? "") });
  };
}

/** @param {Table} chosen */
function openTable(chosen) {
  table = chosen;
  rules = chosen.rules.map((row) => {
    const [offset, root, pattern, attempts, matches, checks, ns, lastCheck, source, example, origin] = row;
    return { offset, root, pattern, attempts, matches, checks, ns, lastCheck, source, example, origin };
  });
  const { attempts, matches, checks, ns } = chosen.cost;
  byId("summary").textContent =
    `${count(chosen.fired)} of ${count(rules.length)} rules fired. ${count(attempts)} calls gave ` +
    `${count(matches)} matches, and took ${count(checks)} checks and ${time(ns)}. ` +
    `Times are those of matchjit's ${chosen.engine} engine, with target code and emission.`;
  drawMap();
  listRoots(chosen);
  const opcodes = chosen.roots.filter((root) => root.rules).map((root) => root.opcode).sort();
  byId("root").replaceChildren(new Option("every root", ""), ...opcodes.map((name) => new Option(name)));
  fill(byId("code"), ["code", "calls", "said yes", "time"], chosen.code.slice(0, TOP_ROWS).map(
    (code) => [code.name, count(code.attempts), count(code.matches), time(code.ns)]));
}

/**
 * A link that lists a root's rules, and brings them into view.
 * @type {(opcode: string) => HTMLElement}
 */
function rootLink(opcode) {
  const anchor = link(opcode, { root: opcode, search: "", show: "", rule: "" });
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.hash = /** @type {HTMLAnchorElement} */ (anchor).hash;
    // The list must have its new length before the page can scroll to it.
    render();
    byId("root").focus({ preventScroll: true });
    byId("rules-title").scrollIntoView();
  };
  return anchor;
}

/** @param {Table} chosen */
function listRoots(chosen) {
  const all = chosen.roots.filter((root) => root.attempts || root.rules).sort(byTime);
  const shown = showsAllRoots ? all : all.filter((root) => root.attempts).slice(0, TOP_ROWS);
  byId("all-roots").textContent = showsAllRoots ? "Show the costliest" : `Show all ${count(all.length)} roots`;
  fill(byId("roots"), ["opcode", "rules fired", ...COST_HEADINGS], shown.map((root) => [
    root.rules ? rootLink(root.opcode) : root.opcode,
    `${count(root.rules_fired)} of ${count(root.rules)}`,
    ...costCells(root),
  ]));
}

/** @param {Table} chosen */
function listRules(chosen) {
  const search = view().get("search") ?? "";
  const show = view().get("show") ?? "costly";
  byId("search").value = search;
  byId("show").value = show;
  const root = chosen.roots.findIndex((root) => root.opcode === view().get("root"));
  const shared = new Set(chosen.roots[root]?.shared_rules);
  byId("root").value = chosen.roots[root]?.opcode ?? "";
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = rules.filter((rule) => {
    if ((show === "never" && rule.matches) || (show === "fired" && !rule.matches)) return false;
    if (root >= 0 && rule.root !== root && !shared.has(rule.offset)) return false;
    if (!words.length) return true;
    const text = `@${rule.offset} ${rule.pattern} ${rule.source ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  if (show !== "never") found.sort(show === "fired" ? (a, b) => b.matches - a.matches : byTime);
  byId("count").textContent = `${count(found.length)} found`;
  byId("more").hidden = found.length <= shownRows;
  fill(byId("rules"), ["pattern", "rule", ...COST_HEADINGS], found.slice(0, shownRows).map((rule) => [
    link(rule.pattern, { rule: String(rule.offset) }), `@${rule.offset}`, ...costCells(rule),
  ]));
}

/**
 * The checks on the way to a rule, from the root down.
 * @type {(chosen: Table, rule: Rule) => {index: number, sentence: string, runs: number, failed: number, ns: number}[]}
 */
function checksOf(chosen, rule) {
  const checks = [];
  for (let index = rule.lastCheck; index !== null; index = chosen.checks[index][0]) {
    const [, sentence, runs = 0, failed = 0, ns = 0] = chosen.checks[index];
    checks.unshift({ index, sentence: chosen.sentences[sentence], runs, failed, ns });
  }
  return checks;
}

/**
 * Why a rule never fired, and the position of the check that stopped it, or -1.
 * @type {(chosen: Table, rule: Rule) => [Content[], number]}
 */
function fateOf(chosen, rule) {
  if (rule.matches) return [[], -1];
  const { attempts, opcode } = chosen.roots[rule.root];
  if (!attempts) return [[`It never fired: no ${opcode} came to this table.`], -1];
  const checks = checksOf(chosen, rule);
  const stop = checks.findIndex((check) => check.runs === check.failed);
  if (checks[stop]?.runs) return [["It never fired: nothing got past the marked check."], stop];
  // The attempts that got furthest were taken by earlier rules behind the same checks.
  const passed = (stop < 0 ? checks.at(-1) : checks[stop - 1])?.index;
  const winners = rules.filter((other) =>
    other.matches && other.root === rule.root && other.offset < rule.offset &&
    (passed === undefined || checksOf(chosen, other).some((check) => check.index === passed)));
  if (!winners.length) return [["It never fired: a check of an earlier rule left the block that has both."], -1];
  const items = winners.sort((a, b) => b.matches - a.matches).slice(0, TOP_ROWS).map((other) =>
    element("li", {}, link(other.pattern, { rule: String(other.offset) }), ` ${count(other.matches)}\u00d7`));
  return [["It never fired: earlier rules won instead.", element("ul", {}, ...items)], -1];
}

/** @param {Table} chosen */
function showRule(chosen) {
  const rule = rules.find((rule) => String(rule.offset) === view().get("rule"));
  const before = openRule;
  openRule = String(rule?.offset ?? "");
  byId("rule").hidden = !rule;
  if (!rule) {
    // The reader goes on from the map or the link that opened the panel.
    const opener = [...byId("rules").querySelectorAll("a")].find((anchor) => anchor.changes.rule === before);
    if (before && cameFromMap) byId("map").focus({ preventScroll: true });
    else if (before) (opener ?? byId("search")).focus();
    cameFromMap = false;
    return;
  }
  const [fate, stop] = fateOf(chosen, rule);
  const checks = fill(element("table", { id: "checks" }), ["check", "runs", "failed", "passed", "time"],
    checksOf(chosen, rule).map(({ sentence, runs, failed, ns }, position) => [
      position === stop ? element("strong", {}, `Stopped here: ${sentence}`) : sentence,
      ...[runs, failed, runs - failed].map(count),
      time(ns),
    ]));
  if (stop >= 0) checks.children[stop + 1].className = "marked";
  /** @type {(label: string, text: string | null) => HTMLElement[]} */
  const fact = (label, text) => (text === null ? [] : [element("p", {}, label, element("code", {}, text))]);
  byId("rule").replaceChildren(
    link("close", { rule: "" }),
    element("h2", { id: "rule-title" }, `Rule @${rule.offset} of ${chosen.name}`),
    ...fact("", rule.pattern),
    ...fact("From ", rule.source),
    ...fact("Defined at ", rule.origin),
    ...fact("It fired in ", rule.example),
    element("div", { id: "fate" }, ...fate),
    fill(element("table", { id: "costs" }), ["", ...COST_HEADINGS], [
      ["this rule's own steps", ...costCells(rule)],
      [`its root ${chosen.roots[rule.root].opcode}`, ...costCells(chosen.roots[rule.root])],
    ]),
    element("h2", {}, "Its checks ", element("small", {}, "the first ones also serve other rules")),
    checks,
  );
  if (before !== openRule) byId("rule").scrollTop = 0;
  byId("rule").focus({ preventScroll: true });
}

/**
 * Moves the focus to the next or the previous link of the open panel, and round from its ends.
 * @param {KeyboardEvent} event
 */
function tabInPanel(event) {
  const links = [...byId("rule").querySelectorAll("a")];
  const at = links.indexOf(document.activeElement);
  event.preventDefault();
  links.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % links.length).focus();
}

/**
 * What the address asks for that this profile does not have.
 * @type {(chosen: Table) => string}
 */
function problemOf(chosen) {
  const [name, root, rule] = ["table", "root", "rule"].map((key) => view().get(key));
  if (name && name !== chosen.name) return `This profile has no table ${name}. This is ${chosen.name}.`;
  if (root && !chosen.roots.some(({ opcode }) => opcode === root)) return `${chosen.name} has no root ${root}.`;
  if (rule && !rules.some(({ offset }) => String(offset) === rule)) return `${chosen.name} has no rule @${rule}.`;
  return "";
}

/** @param {Table} chosen */
function showProblem(chosen) {
  byId("problem").textContent = problemOf(chosen);
  byId("problem").hidden = !byId("problem").textContent;
}

function render() {
  const costliest = [...data.tables].sort((a, b) => byTime(a.cost, b.cost))[0];
  const chosen = data.tables.find((table) => table.name === view().get("table")) ?? costliest;
  if (!chosen) {
    document.querySelector("main")?.replaceChildren("The command used no table.");
    return;
  }
  byId("tables").replaceChildren(...data.tables.map(({ name }) => element("a", {
    href: "#" + new URLSearchParams({ table: name }),
    className: name === chosen.name ? "chosen" : "",
  }, name)));
  if (chosen !== table) openTable(chosen);
  showProblem(chosen);
  // An offset means another rule in each table.
  if ((view().get("table") ?? chosen.name) !== chosen.name) history.replaceState(null, "", address({ rule: "", root: "" }));
  listRules(chosen);
  showRule(chosen);
  refreshLinks();
}

for (const id of ["search", "show", "root"]) {
  byId(id).oninput = () => {
    // The root is taken from its field, which never holds one that the table lacks.
    history.replaceState(null, "", address({ root: byId("root").value, [id]: byId(id).value }));
    shownRows = PAGE_ROWS;
    if (!table) return;
    showProblem(table);
    listRules(table);
    refreshLinks();
  };
}
byId("rules").addEventListener("click", () => (cameFromMap = false));
byId("more").onclick = () => {
  shownRows += PAGE_ROWS;
  if (table) listRules(table);
};
byId("all-roots").onclick = () => {
  showsAllRoots = !showsAllRoots;
  if (table) listRoots(table);
};
byId("command").textContent = data.command;
onhashchange = render;
onkeydown = (event) => {
  if (event.key === "Tab" && openRule) tabInPanel(event);
  if (event.key !== "Escape" || !openRule) return;
  // In the search field, this key would also clear the text.
  event.preventDefault();
  location.hash = address({ rule: "" });
};
onresize = () => table && drawMap();
matchMedia("(prefers-color-scheme: dark)").onchange = () => table && drawMap();
render();
