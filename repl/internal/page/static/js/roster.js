// Everyone's card, in order of play.

/** @import { Bar, Creature, View } from "./types.js" */
import { emblem, hueOf, icon } from "./art.js";
import { button, fill, h, redraw, spoken, wantsMotion } from "./dom.js";
import { inOrder, mayAnswer, playerOf } from "./seats.js";
import { t } from "./words.js";

/** @param {Bar} bar */
const shareOf = (bar) => (bar.max > 0 ? Math.max(0, Math.min(1, bar.value / bar.max)) : 0);

/** @param {Bar} bar @param {Bar} [before] The same bar as it was last drawn, from which it slides. */
function gauge(bar, before = bar) {
  const level = h("span", { class: "level" });
  level.style.setProperty("--share", String(shareOf(bar)));
  level.style.setProperty("--before", String(shareOf(before)));
  const share = shareOf(bar);
  const state = bar.tone !== "good" || share > 0.5 ? "" : share > 0.25 ? "worn" : "low";
  return h(
    "span",
    { class: `bar tone-${bar.tone} ${state}` },
    h("span", { class: "label" }, bar.name),
    h("span", { class: "shown" }, bar.shown),
    bar.max > 0 && h("span", { class: "track" }, level),
  );
}

/** What a card says of a creature, under its name. @param {Creature} creature @param {Creature} [before] */
export function condition(creature, before) {
  return [
    h(
      "span",
      { class: "bars" },
      creature.bars.map((bar, i) => gauge(bar, before?.bars[i])),
    ),
    creature.notes.length > 0 &&
      h(
        "span",
        { class: "notes" },
        creature.notes.flatMap((note, i) => [i > 0 && " · ", h("span", {}, note)]),
      ),
    h(
      "span",
      { class: "tags" },
      creature.unseen && h("span", { class: "tag secret" }, icon("hidden"), t("Unseen", "Invisible")),
      creature.benched && h("span", { class: "tag" }, t("Benched", "Sur le banc")),
      creature.warning && h("span", { class: "tag warning" }, creature.warning),
      creature.attached.map((name) => h("span", { class: "tag attached" }, name)),
      creature.attached.length > 1 && h("span", { class: "more" }, `+${creature.attached.length - 1}`),
    ),
  ];
}

/** Shakes a card whose first bar fell, and floats the change above it. @param {HTMLElement} card @param {Bar} [was] @param {Bar} [now] */
function showChange(card, was, now) {
  if (!was || !now || was.value === now.value || was.max !== now.max || !wantsMotion()) return;
  const change = Math.round((now.value - was.value) * 10) / 10;
  const harmful = change < 0;
  if (harmful) card.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 300);
  // A bar that is shown in words has no true figure to tell.
  if (!/\d/.test(now.shown) || !/\d/.test(was.shown)) return;
  const figure = h(
    "span",
    { class: `change ${harmful ? "loss" : "gain"}`, "aria-hidden": "true" },
    change < 0 ? `−${-change}` : `+${change}`,
  );
  figure.addEventListener("animationend", () => figure.remove());
  card.append(figure);
}

/** Two sides that play one after the other get a row each. @param {Creature[]} creatures */
function ranksOf(creatures) {
  const isFoe = (/** @type {Creature} */ creature) => creature.side === "foes";
  const turn = creatures.findIndex((creature) => isFoe(creature) !== isFoe(creatures[0]));
  const second = creatures.slice(turn);
  const facing = turn > 0 && creatures.length > 3 && second.every((creature) => isFoe(creature) === isFoe(second[0]));
  if (facing) return [creatures.slice(0, turn), second];
  const half = creatures.length > 4 ? Math.ceil(creatures.length / 2) : creatures.length;
  return [creatures.slice(0, half), creatures.slice(half)];
}

export class Roster {
  #ranks = [h("div", { class: "rank" }), h("div", { class: "rank" })];
  element = h("section", { class: "roster" }, this.#ranks);
  /** @type {Map<string, { card: HTMLButtonElement, creature: Creature }>} */
  #cards = new Map();
  #tap;

  /** @param {(id: string) => void} tap */
  constructor(tap) {
    this.#tap = tap;
  }

  /** @param {View} view */
  show(view) {
    const creatures = inOrder(view);
    const wasActing = this.element.querySelector(".acting");
    this.element.hidden = creatures.length === 0;
    this.element.setAttribute("aria-label", t("Everyone, in order of play", "Tout le monde, dans l’ordre du jeu"));
    this.element.classList.toggle("few", creatures.length <= 4);
    this.element.classList.toggle("crowded", creatures.length > 8);
    this.#cards = new Map(creatures.map((creature) => [creature.id, { card: this.#card(creature, view), creature }]));
    ranksOf(creatures).forEach((rank, i) => {
      const cards = rank.map(({ id }) => this.#cards.get(id)?.card);
      const shown = this.#ranks[i].children;
      if (cards.length !== shown.length || cards.some((card, place) => card !== shown[place])) fill(this.#ranks[i], cards);
    });
    const acting = this.element.querySelector(".acting");
    if (acting !== wasActing) acting?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {Creature} creature @param {View} view */
  #card(creature, view) {
    const known = this.#cards.get(creature.id);
    const card = known?.card ?? button("card", () => this.#tap(creature.id));
    const { acting, down, benched, unseen, ...shown } = creature;
    const player = playerOf(view, creature.id)?.name;
    const mine = view.seat.role === "player" && view.seat.plays.includes(creature.id);
    const target = mayAnswer(view) && view.ask?.options.includes(creature.id);
    for (const [name, on] of Object.entries({ acting, down, benched, unseen, mine, target })) card.classList.toggle(name, Boolean(on));
    card.dataset.id = creature.id;
    card.style.setProperty("--hue", hueOf(creature));
    const face = card.firstElementChild ?? card.appendChild(h("span", { class: "face" }));
    redraw(face, [shown, hueOf(creature), acting, down, benched, unseen, player, mine, target], () => [
      target && spoken(t("Choose", "Choisir")),
      emblem(creature),
      h(
        "span",
        { class: "who" },
        h("span", { class: "name" }, creature.name),
        player && h("span", { class: "player" }, mine ? t("you", "vous") : player),
      ),
      acting && h("span", { class: "turn" }, t("Turn", "Tour")),
      down && spoken(t("down", "à terre")),
      condition(creature, known?.creature),
    ]);
    if (known?.creature.name === creature.name) showChange(card, known.creature.bars[0], creature.bars[0]);
    return card;
  }
}
