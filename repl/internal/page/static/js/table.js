// A seat at the table: it follows the server's view, hands it to the parts of the screen, and sends their lines.

/** @import { Line, View } from "./types.js" */
/** @import { Client } from "./api.js" */
import { Refusal } from "./api.js";
import { dealColours } from "./art.js";
import { Composer } from "./composer.js";
import { showCreature } from "./creature.js";
import { showDesk } from "./desk.js";
import { Dock } from "./dock.js";
import { h, settle } from "./dom.js";
import { showBanners, showHeader, showShortcuts } from "./frame.js";
import { drawLine } from "./lines.js";
import { Log, MOST_LINES } from "./log.js";
import { Panel } from "./panel.js";
import { Roster } from "./roster.js";
import { isGM, isMyMove, mayAnswer } from "./seats.js";
import { signalMyMove, stayAwake } from "./signal.js";
import { setLanguage, t } from "./words.js";

/** A longer reply gets a panel. */
const LONGEST_TOAST = 160;
/** The least time between two calls for the view, so that a busy table leaves room under the rate limit. */
const BREATH = 80;

export class Table {
  #header = h("header");
  #banners = h("div", { class: "banners", role: "status" });
  #voice = h("p", { class: "spoken", role: "status" });
  #desk = h("section", { class: "desk" });
  #shortcuts = h("nav", { class: "shortcuts" });
  #roster = new Roster((id) => this.#tapCreature(id));
  #log = new Log(() => this.run("/why", { title: t("Why?", "Pourquoi ?") }));
  #dock = new Dock(this);
  #stage = h("div", { class: "stage" });
  composer = new Composer(this);
  panel = new Panel(this.#stage);

  /** @type {Line[]} */
  #lines = [];
  /** The seat that the GM is looking through. @type {{ who: string, name: string, view?: View } | undefined} */
  #other;
  #cutOff = false;
  /** Whether a button's line is on its way, during which buttons do nothing. */
  #busy = false;
  #wasMyMove = false;
  /** @type {(value?: undefined) => void} */
  #onTranslation = () => {};

  /** @param {Client} client @param {View} view @param {() => void} [joinAgain] Shows the form for another player. */
  constructor(client, view, joinAgain) {
    this.client = client;
    this.view = view;
    this.joinAgain = joinAgain;
    const controls = h("div", { class: "controls" }, this.composer.element, this.#shortcuts);
    const main = h("main", {}, this.#roster.element, this.#log.element, this.#desk, this.#stage, this.#dock.element, controls, this.#voice);
    this.element = h("div", { class: "table" }, this.#header, this.#banners, main, this.panel.element);
    client.onReach = (reachable) => {
      this.#cutOff = !reachable;
      this.#draw();
    };
    if (view.seat.role === "watcher") stayAwake();
  }

  /** The view on the screen. */
  get shown() {
    return this.#other?.view ?? this.view;
  }

  /** Shows each change, until it throws the server's Refusal. */
  async follow() {
    for (let view = /** @type {View} */ ({ ...this.view, rewritten: true }); ; ) {
      const breath = new Promise((resolve) => setTimeout(resolve, BREATH));
      if (view.rewritten || view.version > this.view.version) this.#accept(view);
      this.#lines = [...(view.rewritten ? [] : this.#lines), ...view.lines].slice(-MOST_LINES);
      if (this.#other) this.#lookThrough();
      else if (view.rewritten) this.#log.replace(this.#lines, view);
      else this.#log.append(view.lines, view);
      await breath;
      view = await this.#next(view);
    }
  }

  /** @param {View} last @returns {Promise<View>} */
  async #next(last) {
    // Watchers have a series of versions for each language, so a change of language starts afresh.
    const translated = new Promise((resolve) => {
      this.#onTranslation = resolve;
    });
    const change =
      last.seat.lang === this.view.seat.lang && (await Promise.race([this.client.call(`view?after=${last.version}`), translated]));
    return change || { ...(await this.client.call("view")), rewritten: true };
  }

  /** Takes where things stand from a view or a reply. @param {View} view */
  #accept(view) {
    this.view = view;
    setLanguage(view.seat.lang);
    this.#draw();
    const myMove = isMyMove(view);
    if (myMove && !this.#wasMyMove) signalMyMove();
    this.#wasMyMove = myMove;
    const prompt = view.ask?.prompt ?? "";
    const said = myMove ? t(`Your move. ${prompt}`, `À vous. ${prompt}`) : view.over ? this.#dock.element.textContent : prompt;
    if (this.#voice.textContent !== said) this.#voice.textContent = said;
  }

  #draw() {
    const view = this.shown;
    dealColours(view.status.creatures);
    this.element.dataset.role = view.seat.role;
    this.element.classList.toggle("looking", Boolean(this.#other));
    this.element.classList.toggle("empty", view.status.creatures.length === 0);
    showHeader(this.#header, this, view);
    showBanners(this.#banners, this, { cutOff: this.#cutOff, seenAs: this.#other?.name });
    this.#roster.show(view);
    this.#dock.show(view);
    this.composer.show(this.view);
    showShortcuts(this.#shortcuts, this, this.view);
    this.#desk.hidden = !isGM(view);
    if (isGM(view)) showDesk(this.#desk, this, view);
    this.panel.refresh?.();
  }

  /** Shows the GM another seat's view, or with no arguments their own again. @param {string} [who] @param {string} [name] */
  seeAs(who, name = "") {
    this.#other = who ? { who, name } : undefined;
    this.element.classList.remove("at-desk");
    this.#draw();
    if (who) this.#lookThrough();
    else this.#log.replace(this.#lines, this.view);
    this.#banners.querySelector("button")?.focus();
  }

  async #lookThrough() {
    const other = this.#other;
    /** @type {View | undefined} */
    const view = other && (await this.fetch(`view?as=${encodeURIComponent(other.who)}`));
    if (!other || other !== this.#other) return;
    if (!view) return this.seeAs();
    other.view = view;
    this.#draw();
    this.#log.replace(view.lines, view);
  }

  /** @param {string} id */
  #tapCreature(id) {
    const { ask } = this.shown;
    if (mayAnswer(this.shown) && ask?.options.includes(id)) this.answer(id, ask.id);
    else if (!this.#refuseWhileLooking()) showCreature(this, id);
  }

  #refuseWhileLooking() {
    if (this.#other) this.panel.tell(t("Go back to your own seat first.", "Revenez d’abord à votre place."));
    return Boolean(this.#other);
  }

  /** @param {unknown} error */
  #report(error) {
    this.panel.tell(error instanceof Refusal ? error.message : t("The table cannot be reached.", "La table est injoignable."), "error");
    return undefined;
  }

  /** Gets something from the API, or tells why not. @param {string} path */
  fetch(path) {
    return this.client.call(path).catch((error) => this.#report(error));
  }

  /** @param {string} path */
  download(path) {
    return this.client.download(path).catch((error) => this.#report(error));
  }

  /** Plays a line, and leaves its reply to the caller. @param {string} line @param {string} [ask] */
  async send(line, ask) {
    const reply = await this.client.send(line, ask).catch((error) => this.#report(error));
    if (!reply) return undefined;
    const translated = reply.seat.lang !== this.view.seat.lang;
    // The reply to a slow or repeated call may be older than the view.
    if (translated || reply.version > this.view.version) this.#accept(reply);
    if (translated) this.#onTranslation();
    return reply;
  }

  /** Plays a line and shows its reply. @param {string} line @param {{ ask?: string, title?: string }} [options] */
  async run(line, { ask, title = line } = {}) {
    if (this.#refuseWhileLooking()) return undefined;
    const reply = await this.send(line, ask);
    if (reply) this.present(reply, title);
    return reply;
  }

  /** @param {() => Promise<unknown>} play */
  async #oneAtATime(play) {
    if (this.#busy) return;
    this.#busy = true;
    this.element.classList.add("busy");
    await play();
    this.#busy = false;
    this.element.classList.remove("busy");
  }

  /** Plays a button of the dock. @param {string} line @param {string} [ask] */
  answer(line, ask) {
    return this.#oneAtATime(() => this.run(line, { ask }));
  }

  /** Plays a tool's line. Its panel stays open if the line is refused, to put it right. @param {string} line @param {string} title */
  use(line, title) {
    return this.#oneAtATime(async () => {
      const reply = this.#refuseWhileLooking() ? undefined : await this.send(line);
      settle(this.element);
      if (reply?.ok) this.panel.close();
      if (reply?.moved) this.element.classList.remove("at-desk");
      if (reply) this.present(reply, title);
    });
  }

  /** Shows what a reply says to this seat alone. The rest comes with the log. @param {View} reply @param {string} title */
  present(reply, title) {
    this.panel.hush();
    if (reply.reason === "stale") {
      return this.panel.tell(
        t("Too late: that question was already answered.", "Trop tard : cette question a déjà reçu sa réponse."),
        "error",
      );
    }
    if (!reply.ok) return this.panel.tell(reply.error, "error");
    const lines = reply.lines.filter(({ style }) => !reply.moved || style === "note" || style === "block");
    const text = lines.map((line) => line.text).join("\n");
    if (text.length > LONGEST_TOAST || lines.some(({ style }) => style !== "note")) {
      this.panel.open(
        title,
        h(
          "div",
          { class: "lines" },
          lines.map((line) => drawLine(line, reply)),
        ),
      );
    } else if (text) {
      this.panel.tell(text);
    }
  }
}
