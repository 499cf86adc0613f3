// The screens before the table: joining by name, and links that lead nowhere.

/** @import { Child } from "./dom.js" */
/** @import { Client } from "./api.js" */
/** @import { Facts } from "./types.js" */
import { isWrongKey, Refusal } from "./api.js";
import { icon } from "./art.js";
import { die } from "./dice.js";
import { button, fill, form, h } from "./dom.js";
import { recall, remember } from "./keys.js";
import { otherLanguage, setLanguage, t } from "./words.js";

/** @param {string} title @param {...Child} content */
export function showGate(title, ...content) {
  const dice = [
    [8, 7],
    [6, 5],
    [20, 20],
    [6, 3],
    [12, 11],
  ].map(([faces, value]) => die({ faces, value }));
  document.title = title;
  fill(
    document.body,
    h("main", { class: "gate" }, h("div", { class: "thrown", "aria-hidden": "true" }, dice), h("h1", {}, title), ...content),
  );
}

/** @param {string} text */
const paragraph = (text) => h("p", { class: "pitch", role: "status" }, text);

export function showCutOff() {
  showGate("rulehost", paragraph(t("Cut off from the table. Reconnecting…", "Table injoignable. Reconnexion…")));
}

/** @param {boolean} hadKey */
export function showNoSeat(hadKey) {
  showGate(
    t("No seat here", "Pas de place ici"),
    paragraph(
      hadKey
        ? t(
            "This link does not work, or no longer does. Ask the host for a new one.",
            "Ce lien ne fonctionne pas, ou plus. Demandez-en un nouveau à l’hôte.",
          )
        : t(
            "Scan the table’s code, or open the whole link that the host gave you.",
            "Scannez le code de la table, ou ouvrez en entier le lien donné par l’hôte.",
          ),
    ),
  );
}

/**
 * Asks for a name until the table takes one.
 * @param {Client} client With the join key.
 * @param {string} [notice]
 * @returns {Promise<string>} The new player's key.
 */
export async function askToJoin(client, notice = "") {
  /** @type {Pick<Facts, "game" | "locked">} */
  const { game, locked } = await client.call("table");
  return new Promise((resolve, reject) => {
    const name = h("input", {
      id: "name",
      required: true,
      autocomplete: "nickname",
      enterkeyhint: "go",
      value: recall("localStorage", "name"),
    });
    const problem = h(
      "p",
      { class: "problem", role: "alert" },
      locked ? t("The table is locked for now.", "La table est fermée pour l’instant.") : notice,
    );
    const submit = h("button", { class: "primary" }, t("Take a seat", "Prendre place"));
    const join = async () => {
      submit.disabled = true;
      remember("localStorage", "name", name.value);
      try {
        resolve((await client.once("join", { body: { name: name.value.trim() } })).key);
      } catch (error) {
        if (isWrongKey(error)) reject(error);
        fill(
          problem,
          error instanceof Refusal ? error.message : t("The table cannot be reached. Try again.", "La table est injoignable. Réessayez."),
        );
        submit.disabled = false;
        name.select();
      }
    };
    const translate = () => {
      remember("localStorage", "name", name.value);
      remember("localStorage", "language", otherLanguage().id);
      setLanguage(otherLanguage().id);
      resolve(askToJoin(client));
    };
    showGate(
      game.name || "rulehost",
      h("p", { class: "pitch" }, game.text),
      form("join", join, h("label", { for: "name" }, t("What is your name?", "Quel est votre nom ?")), name, problem, submit),
      button("quiet", translate, icon("globe"), h("span", { lang: otherLanguage().id }, otherLanguage().name)),
    );
  });
}
