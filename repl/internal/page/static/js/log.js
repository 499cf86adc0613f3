// The story so far.

/** @import { Line, View } from "./types.js" */
import { icon } from "./art.js";
import { button, fill, h } from "./dom.js";
import { drawLine, lineInWords } from "./lines.js";
import { Scroller } from "./scroller.js";
import { t } from "./words.js";

/** Older lines are dropped, so that a long evening does not slow a phone. */
export const MOST_LINES = 600;
const MOST_SPOKEN = 20;

export class Log {
  #lines = h("div", { class: "lines" });
  #pane = h("div", { class: "log", role: "log", "aria-live": "off", tabindex: 0 }, this.#lines);
  /** Speaks new lines only, where a live log would be read out whole after an undo. */
  #voice = h("div", { class: "spoken", "aria-live": "polite" });
  /** @type {HTMLButtonElement} */
  #latest = button("latest", () => this.#scroller.toEnd());
  #why;
  #scroller = new Scroller(this.#pane, this.#lines, (behind) => this.#latest.toggleAttribute("hidden", !behind));
  element = h("div", { class: "story-pane" }, this.#pane, this.#latest, this.#voice);

  /** @param {() => void} explain Shows why the last roll came out so. */
  constructor(explain) {
    this.#why = button("why", explain);
  }

  /** @param {Line[]} lines @param {View} view */
  replace(lines, view) {
    this.#pane.setAttribute("aria-label", t("The story so far", "Le récit"));
    fill(this.#latest, icon("down"), t("New lines", "La suite"));
    fill(this.#why, t("Why?", "Pourquoi ?"));
    fill(this.#lines);
    this.#add(lines, view);
    this.#scroller.toEnd();
  }

  /** @param {Line[]} lines @param {View} view */
  append(lines, view) {
    if (lines.length === 0) return;
    const drawn = this.#add(lines, view);
    for (const element of drawn) element.classList.add("fresh");
    fill(
      this.#voice,
      lines.slice(-MOST_SPOKEN).map((line) => h("p", {}, lineInWords(line))),
    );
    // A new scene's story would otherwise be pushed out of sight by its first blows.
    this.#scroller.grew(lines.some(({ style }) => style === "title") ? drawn[0] : undefined);
  }

  /** @param {Line[]} lines @param {View} view */
  #add(lines, view) {
    const drawn = lines.slice(-MOST_LINES).map((line) => {
      const element = drawLine(line, view);
      if (line.rolls && !line.aside) element.append(this.#why);
      return element;
    });
    this.#lines.append(...drawn);
    while (this.#lines.children.length > MOST_LINES) this.#lines.firstElementChild?.remove();
    return drawn;
  }
}
