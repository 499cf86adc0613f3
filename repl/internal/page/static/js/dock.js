// The question that waits, with its answers under the thumb.

/** @import { Ask, View } from "./types.js" */
/** @import { Icon } from "./art.js" */
/** @import { Table } from "./table.js" */
import { emblem, icon } from "./art.js";
import { die } from "./dice.js";
import { button, form, h, marked, redraw, settle } from "./dom.js";
import { creatureOf, isGM, isMyMove, isPlayer, mayAnswer, playerOf, runsTheGame } from "./seats.js";
import { t, typeset } from "./words.js";

/** A wider range of numbers is typed. */
const MOST_KEYS = 21;

/** Stresses the first percentage in an option's text, which is most often its odds. @param {string} text */
function withOdds(text) {
  let first = true;
  return marked(text, /\d+(?:[.,]\d+)?\s?%/g, (match) => {
    if (!first) return match;
    first = false;
    const odds = h("b", { class: "odds" }, match);
    odds.style.setProperty("--share", `${Number.parseFloat(match)}%`);
    return odds;
  });
}

/**
 * @param {{ label: string, text: string, picture?: Node, value: string }} option
 * @param {() => void} choose
 */
function choice({ label, text, picture, value }, choose) {
  const element = button(
    "choice",
    choose,
    picture,
    h("span", { class: "caption" }, h("span", { class: "label" }, label), text && h("span", { class: "text" }, withOdds(typeset(text)))),
  );
  element.value = value;
  return element;
}

/** @param {...import("./dom.js").Child} children */
const heading = (...children) => h("h2", { class: "prompt", id: "prompt", tabindex: -1 }, ...children);

export class Dock {
  element = h("section", { class: "dock", "aria-labelledby": "prompt" });
  #table;
  #claimsLater = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    addEventListener("keydown", (event) => this.#chooseByNumber(event));
  }

  /** @param {View} view */
  show(view) {
    const { ask, over, seat, table } = view;
    const claiming = isPlayer(view) && seat.plays.length === 0 && table.free.length > 0 && !ask?.draft && !this.#claimsLater;
    const hadFocus = this.element.contains(document.activeElement);
    const player = ask && playerOf(view, ask.who)?.name;
    const drawn = redraw(this.element, [over, view.ending, seat.role, claiming ? table.free : [ask, player, table.offers]], () => {
      if (over) return this.#ending(view);
      if (claiming) return this.#heroes(view);
      return ask && mayAnswer(view) ? [...this.#question(ask, view), ...this.#offers(view)] : this.#waiting(view);
    });
    this.element.classList.toggle("my-move", !over && (claiming || isMyMove(view)));
    if (!drawn) return;
    if (hadFocus)
      /** @type {HTMLElement?} */ (this.element.querySelector(".typed input") ?? this.element.querySelector(".prompt"))?.focus();
    settle(this.element);
  }

  /** @param {KeyboardEvent} event */
  #chooseByNumber(event) {
    const busy = !this.element.offsetParent || (event.target instanceof Element && event.target.closest("input, select, dialog"));
    if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[1-9]$/.test(event.key)) return;
    /** @type {HTMLElement | undefined} */ (this.element.querySelectorAll(".choice")[Number(event.key) - 1])?.click();
  }

  /** @param {View} view */
  #heroes(view) {
    const later = () => {
      this.#claimsLater = true;
      this.show(this.#table.shown);
    };
    const heroes = view.status.creatures.filter(({ id }) => view.table.free.includes(id));
    return [
      h(
        "div",
        { class: "asking" },
        heading(t("Who will you play?", "Qui jouez-vous ?")),
        button("quiet", later, t("Not now", "Plus tard")),
      ),
      h(
        "div",
        { class: "choices" },
        heroes.map((hero) => {
          const option = { label: hero.name, text: hero.notes.join(" · "), picture: emblem(hero), value: `/claim ${hero.id}` };
          return choice(option, () => this.#table.answer(option.value));
        }),
      ),
    ];
  }

  /** @param {View} view */
  #waiting(view) {
    const { ask } = view;
    const creature = creatureOf(view, ask?.who);
    const player = creature && playerOf(view, creature.id);
    const standIn = () => this.#table.run(`/control ${creature?.id} auto`);
    return [
      h(
        "div",
        { class: "asking waiting" },
        creature ? emblem(creature) : icon("pause"),
        heading(ask?.prompt ?? t("Waiting for the GM.", "On attend le MJ."), player && h("small", {}, player.name)),
        h("span", { class: "dots", "aria-hidden": "true" }, h("i"), h("i"), h("i")),
      ),
      player &&
        runsTheGame(view) &&
        button("quiet overdue", standIn, icon("bot"), t("Away? Let a bot play", "Personne ? Laisser jouer un bot")),
    ];
  }

  /** @param {Ask} ask @param {View} view */
  #question(ask, view) {
    const creature = !ask.party && creatureOf(view, ask.who);
    const answer = (/** @type {string} */ line) => this.#table.answer(line, ask.id);
    const player = isGM(view) && !ask.party && playerOf(view, ask.who)?.name;
    const about = [
      ask.secret && "Secret",
      ask.party && t("Any player may answer", "Chacun peut répondre"),
      !ask.party && !ask.prompt.includes(ask.name) && ask.name,
      player && t(`played by ${player}`, `joué par ${player}`),
    ].filter(Boolean);
    // A dice prompt ends with what to type instead, for which the pad has a button.
    const prompt = ask.kind === "dice" ? ask.prompt.replace(/\? \([^()]*\)$/, "?") : ask.prompt;
    const pads = { choice: choices, dice: dicePad, number: numberPad, text: textField };
    return [
      h(
        "div",
        { class: "asking" },
        creature && emblem(creature),
        heading(typeset(prompt), about.length > 0 && h("small", {}, about.join(" · "))),
        ask.draft && button("quiet back", () => answer("/back"), icon("back"), t("Back", "Retour")),
      ),
      pads[ask.kind](ask, answer, view),
    ];
  }

  /** @param {View} view */
  #offers({ table, ask }) {
    return (ask?.draft ? [] : table.offers).map(({ id, name, value, values }) =>
      h(
        "div",
        { class: "offer", role: "group", "aria-label": name },
        h("span", {}, name),
        values.map((other) => {
          const element = button("quiet", () => this.#table.run(`/option ${id} ${other}`), other);
          element.setAttribute("aria-pressed", String(other === value));
          return element;
        }),
      ),
    );
  }

  /** @param {View} view */
  #ending(view) {
    /** @type {Record<string, [Icon, string]>} */
    const endings = { won: ["trophy", t("Victory", "Victoire")], lost: ["skull", t("Defeat", "Défaite")] };
    const [picture, title] = endings[view.over] ?? ["door", t("Escaped", "Fuite réussie")];
    const { ending } = view;
    const again = () => this.#table.run(`/game ${view.table.game.id}`);
    return [
      h(
        "div",
        { class: `ending ${view.over}` },
        icon(picture),
        heading(title),
        ending && h("p", { class: "epilogue" }, typeset(ending.story.join(" "))),
        ending &&
          h(
            "p",
            { class: "score" },
            t("Score", "Score"),
            " ",
            h("b", {}, String(ending.score)),
            ending.place === 1 && t(" · the best so far", " · le meilleur à ce jour"),
          ),
        ending?.again && h("code", {}, ending.again),
        runsTheGame(view) && button("primary", again, t("Play again", "Rejouer")),
      ),
    ];
  }
}

/** @param {Ask} ask @param {(line: string) => void} answer @param {View} view */
function choices(ask, answer, view) {
  const longestBesideAnother = 22;
  const wordy = ask.labels.some((label) => label.length > longestBesideAnother) || (ask.options.length <= 3 && ask.texts.some(Boolean));
  return h(
    "div",
    { class: wordy ? "choices wordy" : "choices" },
    ask.options.map((value, i) => {
      const creature = creatureOf(view, value);
      return choice({ label: ask.labels[i], text: ask.texts[i], picture: creature && emblem(creature), value }, () => answer(value));
    }),
  );
}

/** @param {Ask} ask */
function range({ min = 0, max = 0 }) {
  return max - min < MOST_KEYS ? Array.from({ length: max - min + 1 }, (_, i) => min + i) : undefined;
}

/** @param {(line: string) => void} answer @param {import("./dom.js").Attributes} attributes */
function typed(answer, attributes) {
  const input = h("input", { "aria-labelledby": "prompt", required: true, autocomplete: "off", enterkeyhint: "send", ...attributes });
  return form("typed", () => answer(input.value), input, h("button", { class: "primary" }, "OK"));
}

/** @param {Ask} _ @param {(line: string) => void} answer */
function textField(_, answer) {
  return typed(answer, { maxlength: 1000 });
}

/** @param {Ask} ask @param {(line: string) => void} answer */
function numberPad(ask, answer) {
  const keys = range(ask)?.map((number) => button("key", () => answer(String(number)), String(number)));
  const { min, max } = ask;
  return keys ? h("div", { class: "pad" }, keys) : typed(answer, { type: "number", min, max, placeholder: `${min} – ${max}` });
}

/** Each tap is one die, and the game then asks for the next. @param {Ask} ask @param {(line: string) => void} answer */
function dicePad(ask, answer) {
  const faces = range(ask);
  const keys = faces?.map((value) => button("key face", () => answer(String(value)), die({ faces: faces.length, value })));
  return [
    keys ? h("div", { class: "pad" }, keys) : typed(answer, { inputmode: "numeric", placeholder: `${ask.min} – ${ask.max}` }),
    Boolean(ask.max_total) &&
      typed((total) => answer(`=${total}`), {
        type: "number",
        max: ask.max_total,
        placeholder: t("Or their total, before modifiers", "Ou leur total, avant modificateurs"),
      }),
    button("primary roll-for-me", () => answer("roll"), icon("die"), t("Roll for me", "Lancer pour moi")),
  ];
}
