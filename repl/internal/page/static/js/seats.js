// Who plays whom, and whose move it is.

/** @import { View } from "./types.js" */

/** @param {View} view @param {string | undefined} id */
export const creatureOf = (view, id) => view.status.creatures.find((creature) => creature.id === id);

/** @param {View} view @param {string} id */
export const playerOf = (view, id) => view.table.players.find((player) => player.plays.includes(id));

/** @param {View} view */
export const isGM = (view) => view.seat.role === "gm";

/** @param {View} view */
export const isPlayer = (view) => view.seat.role === "player";

/** Whether the seat may do what a table with no GM leaves to its players. @param {View} view */
export const runsTheGame = (view) => isGM(view) || (isPlayer(view) && !view.table.gm);

/** @param {View} view */
export const mayAnswer = ({ ask, seat }) => ask !== null && !ask.waiting && seat.role !== "watcher";

/** The GM may answer anything, but is only expected to when no player will. @param {View} view */
export function isMyMove(view) {
  if (!view.ask || !mayAnswer(view)) return false;
  if (!isGM(view) || view.ask.draft || view.table.resting) return true;
  return view.table.players.length === 0 || !(view.ask.party || playerOf(view, view.ask.who));
}

/** The creatures, in order of play during a fight. @param {View} view */
export function inOrder({ status }) {
  const place = (/** @type {string} */ id) => (status.order.includes(id) ? status.order.indexOf(id) : undefined);
  /** One who has left the order, such as a fallen foe, stays after the last of its side. */
  const after = (/** @type {string} */ side) =>
    Math.max(-1, ...status.creatures.map((other) => (other.side === side ? (place(other.id) ?? -1) : -1)));
  const last = status.order.length;
  return status.creatures
    .map((creature) => ({ creature, rank: place(creature.id) ?? (after(creature.side) < 0 ? last : after(creature.side) + 0.5) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ creature }) => creature);
}
