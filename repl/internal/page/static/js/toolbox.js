// Draws tools, and asks for what they need.

/** @import { Listed } from "./types.js" */
/** @import { Table } from "./table.js" */
/** @import { Field, Tool, Tools } from "./tools.js" */
import { icon } from "./art.js";
import { button, fill, form, h } from "./dom.js";
import { folded, t } from "./words.js";

/** A shorter list needs no search. */
const FEW = 8;

/** @param {Table} table @param {Tool} tool @param {string} [subject] Whom it is used on. */
export function toolButton(table, tool, subject) {
  const element = button("tool", () => use(table, tool, subject), icon(tool.icon), h("span", {}, tool.label));
  element.dataset.key = `${subject ?? ""} ${tool.label}`;
  return element;
}

/** @param {Table} table @param {Tools} tools @param {string} [subject] */
export function toolGrid(table, tools, subject) {
  return h(
    "div",
    { class: "tools" },
    tools.map((tool) => tool && toolButton(table, tool, subject)),
  );
}

/** @param {Table} table @param {Tool} tool @param {string} [subject] */
async function use(table, tool, subject) {
  const title = subject ? `${tool.label} · ${subject}` : tool.label;
  /** @param {string[]} values */
  const play = (values) => table.use(typeof tool.line === "function" ? tool.line(...values) : (tool.line ?? ""), title);
  if (tool.open) {
    table.panel.close();
    tool.open(table);
  } else if (tool.confirm) {
    table.panel.open(
      title,
      h("p", {}, tool.confirm),
      button("primary", () => play([]), tool.label),
    );
  } else if (tool.fields) {
    const items = await itemsOf(table, tool.fields.at(-1)?.from);
    table.panel.open(title, fieldsForm(tool.fields, items ?? [], play));
    // On a phone, the keyboard would cover the presets and the list.
    if (matchMedia("(pointer: fine)").matches)
      /** @type {HTMLElement?} */ (table.panel.element.querySelector("[type=search], [type=text]"))?.focus();
  } else {
    play([]);
  }
}

/** @param {Table} table @param {Field["from"]} from @returns {Promise<Listed[] | undefined>} */
async function itemsOf(table, from) {
  if (typeof from === "string") return (await table.fetch("catalogue"))?.[from];
  return typeof from === "function" ? from(table) : from;
}

/** @param {Field} field */
function inputFor({ type, initial }) {
  const types = { text: "text", number: "number", flag: "checkbox", pick: "search" };
  return h("input", { type: types[type], value: initial, required: type === "number", autocomplete: "off" });
}

/** @param {Field[]} fields @param {Listed[]} items What the last field offers, if it is a pick. @param {(values: string[]) => void} play */
function fieldsForm(fields, items, play) {
  const inputs = fields.map(inputFor);
  const last = fields[fields.length - 1];
  const lastInput = inputs[inputs.length - 1];
  const valueIn = (/** @type {HTMLInputElement} */ input) => (input.type === "checkbox" ? (input.checked ? "on" : "") : input.value.trim());
  const playWith = (/** @type {string} */ value) => element.reportValidity() && play([...inputs.slice(0, -1).map(valueIn), value]);
  const list = last.type === "pick" && pickList(items, lastInput, playWith);
  /** @type {HTMLFormElement} */
  const element = form(
    "fields",
    () => (list ? list.querySelector("button")?.click() : playWith(valueIn(lastInput))),
    last.presets &&
      h(
        "div",
        { class: "pad" },
        last.presets.map((value) => button("key", () => playWith(value), value)),
      ),
    fields.map(
      ({ type, label }, i) =>
        (type !== "pick" || items.length > FEW) && h("label", { class: `field ${type}` }, h("span", {}, label), inputs[i]),
    ),
    list,
    h("button", { class: "primary", hidden: Boolean(list) }, "OK"),
  );
  return element;
}

/** @param {Listed[]} items @param {HTMLInputElement} search @param {(id: string) => void} choose */
function pickList(items, search, choose) {
  const list = h("div", { class: "picks" });
  const filter = () => {
    const sought = folded(search.value.trim());
    const byName = items.filter(({ id, name }) => folded(`${name} ${id}`).includes(sought));
    const found = [...new Set([...byName, ...items.filter(({ text }) => folded(text ?? "").includes(sought))])];
    fill(
      list,
      found.map(({ id, name, text }) => button("pick", () => choose(id), h("b", {}, name), text && h("span", {}, text))),
      found.length === 0 && h("p", { class: "faint" }, t("Nothing found.", "Rien trouvé.")),
    );
  };
  search.addEventListener("input", filter);
  filter();
  return list;
}
