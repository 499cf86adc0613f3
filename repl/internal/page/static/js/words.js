// The page's own words. Those of the game come from the server, already in the seat's language.

/** @param {string} lang */
export function setLanguage(lang) {
  document.documentElement.lang = lang.toLowerCase().startsWith("fr") ? "fr" : "en";
}

/** @param {string} english @param {string} french */
export function t(english, french) {
  return document.documentElement.lang === "fr" ? french : english;
}

/** The other language, named in itself. */
export function otherLanguage() {
  return { id: t("fr", "en"), name: t("Français", "English") };
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return share.toLocaleString(document.documentElement.lang, { style: "percent" });
}

/** Keeps French punctuation on the line of its word. @param {string} text */
export function typeset(text) {
  return t(text, text.replace(/ (?=[?!:;»])|(«) /g, "$1\u00a0"));
}

/** Drops case and accents, for a forgiving search. @param {string} text */
export function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A name as one word of a command. @param {string} name */
export function quoted(name) {
  if (/^[\p{L}\p{N}_-]+$/u.test(name)) return name;
  return name.includes('"') ? `“${name}”` : `"${name}"`;
}
