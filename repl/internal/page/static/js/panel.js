// What comes over the table: a panel that slides up, and brief messages.

/** @import { Child } from "./dom.js" */
import { icon } from "./art.js";
import { button, fill, h, settle } from "./dom.js";
import { t } from "./words.js";

export class Panel {
  element = h("dialog", { class: "panel", "aria-labelledby": "panel-title" });
  #toast = h("div", { class: "toasts", role: "status" });
  /** A modal dialog hides the rest from screen readers, so it has its own place for messages. */
  #innerToast = h("div", { class: "toasts", role: "status" });
  #expiry = 0;
  /** Redraws the part of the open panel that follows the game. @type {(() => void) | undefined} */
  refresh;

  /** @param {HTMLElement} stage Where messages appear while the panel is closed. */
  constructor(stage) {
    stage.append(this.#toast);
    this.element.addEventListener("click", (event) => {
      if (event.target === this.element && !this.element.classList.contains("settling")) this.close();
    });
  }

  /** @param {string} title @param {...(Child | Child[])} content */
  open(title, ...content) {
    const close = button("quiet round close", () => this.close(), icon("close"));
    close.setAttribute("aria-label", t("Close", "Fermer"));
    const heading = h("h2", { id: "panel-title", tabindex: -1 }, title);
    this.refresh = undefined;
    fill(
      this.element,
      h("div", { class: "panel-head" }, heading, close),
      fill(this.#innerToast),
      h("div", { class: "panel-body", tabindex: 0 }, ...content),
    );
    if (!this.element.open) this.element.showModal();
    heading.focus();
    settle(this.element);
  }

  close() {
    this.refresh = undefined;
    this.element.close();
  }

  hush() {
    fill(this.#toast);
    fill(this.#innerToast);
  }

  /** @param {string} text @param {"error" | "info"} [tone] */
  tell(text, tone = "info") {
    const clear = () => this.hush();
    clear();
    fill(this.element.open ? this.#innerToast : this.#toast, h("p", { class: `toast ${tone}`, onclick: clear }, text));
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(clear, 3000 + 50 * text.length);
  }
}
