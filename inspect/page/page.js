// @ts-check
"use strict";

/**
 * @typedef {{attempts: number, matches: number, checks: number, ns: number}} Cost
 * @typedef {Cost & {offset: number, root: number, pattern: string, lastCheck: number | null,
 *   source: string | null, example: string | null}} Rule
 * @typedef {[number | null, number, number?, number?, number?]} Check
 * @typedef {{name: string, engine: string, cost: Cost, fired: number, rules: any[][],
 *   roots: (Cost & {opcode: string, rules: number, rules_fired: number})[],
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

/** The view is kept in the address, so that it can be linked to. */
const view = () => new URLSearchParams(location.hash.slice(1));

/** @type {(changes: Record<string, string>) => string} */
function address(changes) {
  const all = Object.entries({ ...Object.fromEntries(view()), ...changes });
  return "#" + new URLSearchParams(all.filter(([, value]) => value));
}

/** @type {(tag: string, properties: object, ...children: Content[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(text: string, changes: Record<string, string>) => HTMLElement} */
const link = (text, changes) => element("a", { href: address(changes) }, text);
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
  canvas.onclick = (event) => (location.hash = address({ rule: String(under(event)?.offset ?? "") }));
}

/** @param {Table} chosen */
function openTable(chosen) {
  table = chosen;
  rules = chosen.rules.map((row) => {
    const [offset, root, pattern, attempts, matches, checks, ns, lastCheck, source, example] = row;
    return { offset, root, pattern, attempts, matches, checks, ns, lastCheck, source, example };
  });
  const { attempts, matches, checks, ns } = chosen.cost;
  byId("summary").textContent =
    `${count(chosen.fired)} of ${count(rules.length)} rules fired. ${count(attempts)} calls gave ` +
    `${count(matches)} matches, and took ${count(checks)} checks and ${time(ns)}. ` +
    `Times are those of matchjit's ${chosen.engine} engine, with target code and emission.`;
  drawMap();
  const roots = chosen.roots.filter((root) => root.attempts).sort(byTime).slice(0, TOP_ROWS);
  fill(byId("roots"), ["opcode", "rules fired", ...COST_HEADINGS], roots.map((root) => [
    element("a", { href: "#" + new URLSearchParams({ table: chosen.name, search: `(${root.opcode}` }) }, root.opcode),
    `${count(root.rules_fired)} of ${count(root.rules)}`,
    ...costCells(root),
  ]));
  fill(byId("code"), ["code", "calls", "said yes", "time"], chosen.code.slice(0, TOP_ROWS).map(
    (code) => [code.name, count(code.attempts), count(code.matches), time(code.ns)]));
}

function listRules() {
  const search = view().get("search") ?? "";
  const show = view().get("show") ?? "costly";
  byId("search").value = search;
  byId("show").value = show;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = rules.filter((rule) => {
    if ((show === "never" && rule.matches) || (show === "fired" && !rule.matches)) return false;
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

/** @param {Table} chosen */
function showRule(chosen) {
  const rule = rules.find((rule) => String(rule.offset) === view().get("rule"));
  byId("rule").hidden = !rule;
  if (!rule) return;
  const steps = [];
  for (let index = rule.lastCheck; index !== null; index = chosen.checks[index][0]) {
    const [, sentence, runs = 0, rejections = 0, ns = 0] = chosen.checks[index];
    steps.unshift([chosen.sentences[sentence], count(runs), count(rejections), time(ns)]);
  }
  /** @type {(label: string, text: string | null) => HTMLElement[]} */
  const fact = (label, text) => (text === null ? [] : [element("p", {}, label, element("code", {}, text))]);
  byId("rule").replaceChildren(
    link("close", { rule: "" }),
    element("h2", {}, `Rule @${rule.offset} of ${chosen.name}`),
    ...fact("", rule.pattern),
    ...fact("From ", rule.source),
    ...fact("It fired in ", rule.example),
    fill(element("table", {}), ["root", ...COST_HEADINGS], [[chosen.roots[rule.root].opcode, ...costCells(rule)]]),
    element("h2", {}, "Its checks ", element("small", {}, "the first ones also serve other rules")),
    fill(element("table", {}), ["check", "runs", "failed", "time"], steps),
  );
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
  listRules();
  showRule(chosen);
}

for (const id of ["search", "show"]) {
  byId(id).oninput = () => {
    history.replaceState(null, "", address({ [id]: byId(id).value }));
    shownRows = PAGE_ROWS;
    listRules();
  };
}
byId("more").onclick = () => {
  shownRows += PAGE_ROWS;
  listRules();
};
byId("command").textContent = data.command;
onhashchange = render;
onresize = () => table && drawMap();
render();
