// Icons, and the emblem that stands for a creature.

/** @import { Creature } from "./types.js" */
import { svg } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l2 2H4zM10 22h4",
  bot: "M5 9h14v11H5zM12 9V4h3M9 13v2M15 13v2M2 13v3M22 13v3",
  close: "M6 6l12 12M18 6L6 18",
  command: "M3 5h18v14H3zM7 10l3 2-3 2M13 15h4",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11zM5 21h14",
  die: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 17l4-1M21 17l-4-1",
  door: "M14 4H5v16h9M10 12h11M17 8l4 4-4 4",
  down: "M12 4v15M5 13l7 7 7-7",
  download: "M12 3v12M7 11l5 5 5-5M4 20h16",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  flag: "M5 22V3M5 4h14l-3 4.5 3 4.5H5",
  gift: "M4 11h16v10H4zM3 7h18v4H3zM12 7v14M12 7C6 7 7 0 12 7c5-7 6 0 0 0",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3q-7 9 0 18 7-9 0-18",
  heart: "M12 21C-3 11 5-1 12 7c7-8 15 4 0 14z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.1",
  hidden: "M2 9q10 12 20 0M5 12l-2 3M9.5 14.5l-1 3.5M14.5 14.5l1 3.5M19 12l2 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  link: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M5 5l9 7-9 7zM19 5v14",
  odds: "M5 20v-6M10 20V5M15 20V9M20 20v-3",
  pause: "M8 5v14M16 5v14",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-9 16-9 16 0",
  plus: "M12 5v14M5 12h14",
  quill: "M4 21C6 9 12 4 21 3c-1 8-5 13-14 13M8 13l6-5",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  send: "M12 20V5M5 11l7-7 7 7",
  sheet: "M6 3h9l4 4v14H6zM10 11h5M10 15h5",
  skull: "M8 21v-4c-7-4-4-14 4-14s11 10 4 14v4zM9 11v1M15 11v1M12 18v3",
  sword: "M21 3h-5L7 13l4 4 10-9zM4 11l9 9M8 16l-5 5",
  talk: "M4 4h16v12H11l-5 5v-5H4z",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v5M8 21h8",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/** Sides differ in shape as well as colour. @type {Record<string, string>} */
const OUTLINES = {
  party: "M20 2q8 4 16 4v14q0 12-16 19Q4 32 4 20V6q8 0 16-4z",
  allies: "M20 3a17 17 0 1 0 0 34 17 17 0 0 0 0-34z",
  foes: "M5 1q2 7 8 7 7-3 14 0 6 0 8-7 4 9 0 15l1 9-16 14L4 25l1-9Q1 10 5 1z",
};

/** @param {string} name */
function hash(name) {
  return [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7);
}

const FRIENDLY_HUES = [212, 150, 275, 38, 186, 95, 310, 240];

/** @type {string[]} */
let friends = [];

/** Gives each of the party and its allies a colour of its own, the same on every screen. @param {Creature[]} creatures */
export function dealColours(creatures) {
  friends = creatures.filter(({ side, unseen }) => side !== "foes" && !unseen).map(({ id }) => id);
}

/** A foe is one of the reds, by its name, so that "Wolf 2" matches "Wolf". @param {Creature} creature */
export function hueOf({ id, name, side }) {
  if (side === "foes") return String(338 + (hash(name.replace(/\s*\d+$/, "")) % 38));
  return String(FRIENDLY_HUES.at(friends.indexOf(id) % FRIENDLY_HUES.length));
}

/** @param {Creature} creature */
export function emblem(creature) {
  const outline = OUTLINES[creature.side] ?? OUTLINES.allies;
  const initial = ([...creature.name][0] ?? "?").toUpperCase() + (/\s(\d{1,2})$/.exec(creature.name)?.[1] ?? "");
  const picture = svg(
    "svg",
    { class: "emblem", viewBox: "0 0 40 40", "aria-hidden": "true" },
    svg("path", { class: "field", d: outline }),
    creature.side !== "foes" && svg("path", { class: "trim", d: outline, transform: "translate(3.6 3.6) scale(.82)" }),
    creature.down
      ? svg("path", { class: "skull", d: ICONS.skull, transform: "translate(10.4 10) scale(.8)" })
      : svg("text", { x: 20, y: 25.5, "font-size": initial.length > 1 ? 14 : 18 }, initial),
  );
  picture.style.setProperty("--hue", hueOf(creature));
  return picture;
}

/** @param {string[]} rows Of "0" and "1". @param {string} label */
export function qrCode(rows, label) {
  const quietZone = 4;
  const size = rows.length + 2 * quietZone;
  const d = rows
    .flatMap((row, y) => [...row].map((cell, x) => (cell === "1" ? `M${x + quietZone} ${y + quietZone}h1v1h-1z` : "")))
    .join("");
  return svg("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label }, svg("path", { d }));
}
