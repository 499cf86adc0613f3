// Dice, drawn as dice.

/** @import { Die } from "./types.js" */
import { svg } from "./dom.js";
import { t } from "./words.js";

const SQUARE = "M10 3h20q7 0 7 7v20q0 7-7 7H10q-7 0-7-7V10q0-7 7-7z";
const ROUND = "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36z";

/** By number of faces: an outline, the edges inside it, and the baseline of the figure. @type {Record<number, [string, string, number]>} */
const SHAPES = {
  3: [SQUARE, "", 26],
  4: ["M20 2l19 34H1z", "", 31],
  6: [SQUARE, "", 26],
  8: ["M20 1l19 19-19 19L1 20z", "M1 20l10 9h18l10-9", 25],
  10: ["M20 1l18 16v8L20 39 2 25v-8z", "M20 1L8 26l12 7 12-7zM2 25l6 1M38 25l-6 1M20 33v6", 26],
  12: ["M20 1l19 14-7 23H8L1 15z", "M20 7l13 10-5 16H12L7 17z", 27],
  20: ["M20 1l17 9v20l-17 9-17-9V10z", "M20 5l15 24H5zM3 10l17-5 17 5M5 29l15 10 15-10", 26],
};

/** The pips of each face of a d6, as cells of a 3 by 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Die} rolled */
export function die({ faces, value, dropped }) {
  const [outline, edges, baseline] = SHAPES[faces] ?? [ROUND, "", 26];
  const pips = faces === 6 && PIPS[value - 1];
  const label = dropped ? t(`${value}, dropped`, `${value}, écarté`) : String(value);
  return svg(
    "svg",
    { class: `die d${faces}${dropped ? " dropped" : ""}`, viewBox: "0 0 40 40", role: "img", "aria-label": label },
    svg("path", { class: "body", d: outline }),
    edges && svg("path", { class: "edges", d: edges }),
    pips
      ? pips.map((cell) => svg("circle", { cx: 11.5 + 8.5 * (cell % 3), cy: 11.5 + 8.5 * Math.floor(cell / 3), r: 3.2 }))
      : svg("text", { x: 20, y: baseline, "font-size": String(value).length > 2 ? 13 : 17 }, String(value)),
  );
}
