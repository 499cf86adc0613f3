// Draws one line of the log or of a reply: prose, a roll, a table or a sheet.

/** @import { Line, Sheet, View } from "./types.js" */
import { hueOf, icon } from "./art.js";
import { die } from "./dice.js";
import { h, marked } from "./dom.js";
import { t, typeset } from "./words.js";

/** Past this many, the dice of a line stay figures. */
const MOST_DICE = 24;

/** @param {string} text */
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Colours the creatures that a line names, and stresses its numbers. @param {Line} line @param {View} view */
function prose(line, view) {
  const named = view.status.creatures.filter(({ name }) => name && line.text.includes(name));
  named.sort((a, b) => b.name.length - a.name.length);
  const pattern = new RegExp([...named.map(({ name }) => `${escaped(name)}(?![\\p{L}\\d])`), "\\b\\d+\\b"].join("|"), "gu");
  return marked(typeset(line.text), pattern, (match) => {
    const element = h("b", {}, match);
    const creature = named.find(({ name }) => name === match);
    if (creature) {
      element.className = "named";
      element.style.setProperty("--hue", hueOf(creature));
    }
    return element;
  });
}

/** Puts dice in place of the faces that a line lists in brackets, or else after it. @param {Line} line */
function withDice(line) {
  const dice = (line.rolls ?? []).flatMap((roll) => roll.dice ?? []);
  if (dice.length > MOST_DICE) return [line.text];
  const tray = (/** @type {number} */ count) => h("span", { class: "tray" }, dice.splice(0, count).map(die));
  const parts = marked(line.text, /\b\d*d\d+ (?=\[)|\[[-−+~!\d, ]+\]|= [-−]?\d+/g, (match) => {
    if (match.endsWith(" ")) return h("span", { class: "formula" }, match);
    if (match.startsWith("=")) return h("span", { class: "sum" }, "= ", h("b", {}, match.slice(2)));
    const faces = match.match(/\d+/g) ?? [];
    const same = faces.length > 0 && faces.every((face, i) => Math.abs(dice[i]?.value) === Number(face));
    return same ? tray(faces.length) : match;
  });
  return [...parts, dice.length > 0 && tray(dice.length)];
}

/** @param {Line} line @param {View} view */
function secretTag(line, view) {
  const nameOf = (/** @type {string} */ id) => view.status.creatures.find((creature) => creature.id === id)?.name ?? id;
  const hearers = line.style === "talk" ? [] : (line.to ?? []).map(nameOf);
  const label = line.style === "memo" ? "Note" : "Secret";
  return h("span", { class: "tag secret" }, icon("hidden"), [label, ...hearers].join(" · "));
}

/** @param {string[][]} rows */
function grid(rows) {
  const cells = (/** @type {string[]} */ row) =>
    row.map((cell, i) => (i === 0 && cell ? h("th", { scope: "row" }, cell) : h("td", {}, cell)));
  return h(
    "table",
    {},
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, cells(row))),
    ),
  );
}

/** Redraws a terminal's bar chart to fit any width. @param {string} text */
function chart(text) {
  const rows = text.split("\n").map((row) => /^(.*?)([█-▏]*)$/.exec(row.trimEnd()) ?? ["", row, ""]);
  const longest = Math.max(...rows.map(([, , bar]) => bar.length));
  const drawRow = (/** @type {string[]} */ [, words, bar]) => {
    const level = bar && h("i");
    if (level) level.style.setProperty("--share", String(bar.length / longest));
    return h("p", {}, h("span", {}, words || " "), level && h("span", { class: "room" }, level));
  };
  return h("div", { class: "chart" }, rows.map(drawRow));
}

/** @param {Sheet} sheet */
export function drawSheet(sheet) {
  const longestFigure = 12;
  const entry = (/** @type {string[]} */ [label, value]) =>
    h("div", { class: value && value.length <= longestFigure ? "figure" : "entry" }, h("dt", {}, label), h("dd", {}, value));
  return h(
    "div",
    { class: "sheet" },
    sheet.subtitle && h("p", { class: "subtitle" }, sheet.subtitle),
    (sheet.sections ?? []).flatMap(({ title, rows, text }) => [
      title && h("h3", {}, title),
      rows && h("dl", {}, rows.map(entry)),
      text && h("p", {}, text),
    ]),
  );
}

/** @param {Line} line @param {View} view */
export function drawLine(line, view) {
  if (line.sheet) return h("div", {}, h("h3", {}, line.sheet.title), drawSheet(line.sheet));
  if (line.rows) return h("div", { class: "wide", tabindex: 0 }, grid(line.rows));
  if (line.style === "block" && /█$/m.test(line.text)) return chart(line.text);
  if (line.style === "block") return h("pre", { class: "wide", tabindex: 0 }, line.text);
  if (line.style === "title") return h("h2", { class: "line title" }, line.secret && secretTag(line, view), h("span", {}, line.text));
  const plain = ["story", "talk", "memo"].includes(line.style);
  const words = line.rolls ? withDice(line) : plain ? typeset(line.text) : prose(line, view);
  return h(
    "p",
    { class: `line ${line.rolls ? "roll" : line.style}${line.secret ? " private" : ""}` },
    line.secret && secretTag(line, view),
    h("span", { class: "words" }, words),
  );
}

/** What a screen reader is told of a line. @param {Line} line */
export function lineInWords(line) {
  return line.secret ? t(`Secret: ${line.text}`, `Secret : ${line.text}`) : line.text;
}
