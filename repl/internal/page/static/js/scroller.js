// Keeps the end of a growing pane in sight, unless the reader has scrolled back.

import { wantsMotion } from "./dom.js";

/** A new scene waits this many milliseconds, then rolls by at reading speed, in ems a second. */
const FIRST_LOOK = 2000;
const READING_SPEED = 2.6;

export class Scroller {
  #pane;
  #atEnd = true;
  #lastTop = 0;
  /** The next frame of a slow roll, or 0. */
  #rolling = 0;
  #onBehind;

  /**
   * @param {HTMLElement} pane
   * @param {HTMLElement} content
   * @param {(behind: boolean) => void} onBehind Told whether new lines are out of sight.
   */
  constructor(pane, content, onBehind) {
    this.#pane = pane;
    this.#onBehind = onBehind;
    pane.addEventListener("scroll", () => this.#scrolled());
    for (const event of ["wheel", "pointerdown", "keydown"]) pane.addEventListener(event, () => this.#takenOver(), { passive: true });
    const resized = new ResizeObserver(() => this.#atEnd && !this.#rolling && this.toEnd());
    resized.observe(pane);
    resized.observe(content);
  }

  get #lowest() {
    return this.#pane.scrollHeight - this.#pane.clientHeight;
  }

  #scrolled() {
    const { scrollTop } = this.#pane;
    // Only scrolling up leaves the end: the pane also shrinks by itself, whenever the choices grow.
    if (this.#lowest - scrollTop < 24) {
      this.#atEnd = true;
      this.#onBehind(false);
    } else if (scrollTop < this.#lastTop && !this.#rolling) {
      this.#atEnd = false;
    }
    this.#lastTop = scrollTop;
  }

  #stopRolling() {
    cancelAnimationFrame(this.#rolling);
    this.#rolling = 0;
  }

  #takenOver() {
    if (this.#rolling) this.#atEnd = false;
    this.#stopRolling();
  }

  toEnd() {
    this.#stopRolling();
    this.#atEnd = true;
    this.#onBehind(false);
    this.#pane.scrollTop = this.#lowest;
    this.#lastTop = this.#pane.scrollTop;
  }

  /** Follows new lines. @param {HTMLElement} [first] The first of them, if none should be skipped. */
  grew(first) {
    if (!this.#atEnd) this.#onBehind(true);
    else if (first && first.offsetTop < this.#lowest && wantsMotion()) this.#rollFrom(first);
    else this.toEnd();
  }

  /** @param {HTMLElement} first */
  #rollFrom(first) {
    const em = Number.parseFloat(getComputedStyle(this.#pane).fontSize);
    const [from, start] = [first.offsetTop - em, performance.now() + FIRST_LOOK];
    const step = () => {
      const top = from + (Math.max(0, performance.now() - start) / 1000) * READING_SPEED * em;
      if (top >= this.#lowest) return this.toEnd();
      this.#pane.scrollTop = top;
      this.#rolling = requestAnimationFrame(step);
    };
    this.#stopRolling();
    this.#onBehind(true);
    step();
  }
}
