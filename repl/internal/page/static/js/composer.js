// The line where one types: a command, with completion, or words for the table.

/** @import { View } from "./types.js" */
/** @import { Table } from "./table.js" */
import { icon } from "./art.js";
import { button, fill, form, h, redraw } from "./dom.js";
import { isGM } from "./seats.js";
import { quoted, t } from "./words.js";

const MOST_COMPLETIONS = 30;
/** Completion waits for a lull in the typing, to stay under the server's rate limit. */
const LULL = 120;

/** What goes before the typed words, and what to call it. @param {View} view */
function modes(view) {
  const command = ["", t("Command", "Commande")];
  if (view.seat.role === "watcher") return [command];
  const others = view.table.players.filter(({ name }) => isGM(view) || name !== view.seat.name);
  return [
    command,
    ["/say ", isGM(view) ? t("Narrate", "Raconter") : t("To all", "À tous")],
    ...(isGM(view) ? [["/note ", "Note"]] : view.table.gm ? [["/whisper gm ", t("To the GM", "Au MJ")]] : []),
    ...others.map(({ name }) => [`/whisper ${quoted(name)} `, t(`To ${name}`, `À ${name}`)]),
  ];
}

export class Composer {
  #mode = h("select", { onchange: () => this.#changed() });
  #input = h("input", { autocomplete: "off", enterkeyhint: "send", oninput: () => this.#changed() });
  #send = h("button", { class: "primary round" }, icon("send"));
  #completions = h("div", { class: "completions", role: "group" });
  element = form("composer", () => this.#submit(), this.#completions, this.#mode, this.#input, this.#send);
  #table;
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  #lull = 0;
  /** The question that was waiting when the typing began, so that a late "1" cannot answer the next one. @type {string | undefined} */
  #askID;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keydown", (event) => {
      if (event.key === "/" && event.target instanceof Element && !event.target.closest("input, dialog")) this.open("");
    });
  }

  /** @param {View} view */
  show(view) {
    const chosen = this.#mode.value;
    const offered = modes(view);
    if (!redraw(this.#mode, offered, () => offered.map(([value, label]) => h("option", { value }, label)))) return;
    // Words meant for one who has left must not go to anyone else.
    if (offered.some(([value]) => value === chosen)) this.#mode.value = chosen;
    else this.#input.value = "";
    this.#mode.setAttribute("aria-label", t("Kind of line", "Type de ligne"));
    this.#send.setAttribute("aria-label", t("Send", "Envoyer"));
    this.#completions.setAttribute("aria-label", "Suggestions");
    this.#describe();
  }

  /** @param {string} mode */
  open(mode) {
    this.element.classList.add("open");
    this.#mode.value = mode;
    this.#changed();
    this.#input.focus();
  }

  /** @param {string} mode */
  toggle(mode) {
    if (this.element.classList.contains("open") && this.#mode.value === mode) this.element.classList.remove("open");
    else this.open(mode);
  }

  #describe() {
    const talking = this.#mode.value !== "";
    this.#input.placeholder = talking ? t("Your words…", "Vos mots…") : t("A move, or /help", "Un coup, ou /aide");
    this.#input.setAttribute("aria-label", talking ? "Message" : t("Command", "Commande"));
    this.#input.setAttribute("autocapitalize", talking ? "sentences" : "none");
    this.#input.spellcheck = talking;
    this.element.classList.toggle("private", /^\/(whisper|note)/.test(this.#mode.value));
  }

  #isCommand() {
    return this.#mode.value === "" || this.#input.value.startsWith("/");
  }

  #changed() {
    this.#describe();
    this.#askID = this.#input.value ? (this.#askID ?? this.#table.view.ask?.id) : undefined;
    clearTimeout(this.#lull);
    if (this.#input.value && this.#isCommand()) this.#lull = setTimeout(() => this.#suggest(), LULL);
    else fill(this.#completions);
  }

  async #suggest() {
    const line = this.#input.value;
    /** @type {{ head: string, completions: string[] | null } | undefined} */
    const found = await this.#table.client.once(`complete?line=${encodeURIComponent(line)}`).catch(() => undefined);
    if (!found || line !== this.#input.value) return;
    const words = (found.completions ?? []).filter((word) => (found.head + word).trim() !== line.trim());
    const accept = (/** @type {string} */ word) => this.#type(found.head + word + (/[ =.,]$/.test(word) ? "" : " "));
    fill(
      this.#completions,
      words.slice(0, MOST_COMPLETIONS).map((word) => button("chip", () => accept(word), word)),
    );
  }

  /** @param {string} line */
  #type(line) {
    this.#input.value = line;
    this.#input.focus();
    fill(this.#completions);
    this.#changed();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const first = this.#completions.querySelector("button");
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Tab" && !event.shiftKey && first && !this.#input.value.endsWith(" ")) {
      first.click();
    } else if (event.key === "Escape") {
      if (!first) this.element.classList.remove("open");
      fill(this.#completions);
    } else if (step && this.#mode.value === "") {
      this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + step));
      this.#type(this.#history[this.#recalled] ?? "");
    } else {
      return;
    }
    event.preventDefault();
  }

  async #submit() {
    const typed = this.#input.value.trim();
    if (!typed) return;
    const line = this.#isCommand() ? typed : this.#mode.value + typed;
    const ask = line.startsWith("/") ? undefined : this.#askID;
    if (this.#isCommand()) this.#recalled = this.#history.push(typed);
    this.#type("");
    const reply = await this.#table.run(line, { ask });
    if (!reply?.ok && !this.#input.value) this.#type(typed);
  }
}
