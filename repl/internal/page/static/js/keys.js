// Where keys are kept: a tab remembers its own seat, and the browser a player's, so that the join link leads back to it.

/** @typedef {{ key?: string, join?: string }} Keys A seat's key, and the join key that led to it. */

/** @param {"localStorage" | "sessionStorage"} where @param {string} name */
export function recall(where, name) {
  try {
    return window[where].getItem(`rulehost ${location.pathname} ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {string} value
 * @returns {boolean} False in a browser that stores nothing.
 */
export function remember(where, name, value) {
  try {
    window[where].setItem(`rulehost ${location.pathname} ${name}`, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} fragment */
function showInAddress(fragment) {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** @param {"gm" | "player"} role @param {string} key */
function keepInTab(role, key) {
  showInAddress(remember("sessionStorage", "key", key) ? "" : `#${role}=${key}`);
}

/** @param {string} key @param {string} [join] */
export function keepPlayer(key, join) {
  remember("localStorage", "player", key);
  if (join) remember("localStorage", `player of ${join}`, key);
  remember("sessionStorage", "join", join ?? "");
  keepInTab("player", key);
}

/**
 * Reads the link that opened the page, or else what was kept. The GM's key never outlives its tab,
 * and a watcher's stays in the address, for a television's bookmark.
 * @returns {Keys}
 */
export function findKeys() {
  const { gm, player, watch, join } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (gm) keepInTab("gm", gm);
  else if (player) keepPlayer(player);
  if (gm || player || watch) return { key: gm || player || watch };
  // A player's key outlives the join link that gave it.
  if (join) return { join, key: recall("localStorage", `player of ${join}`) ?? recall("localStorage", "player") };
  return {
    key: recall("sessionStorage", "key") ?? recall("localStorage", "player"),
    join: recall("sessionStorage", "join"),
  };
}

/** crypto.randomUUID is missing over plain HTTP, as on a local network. */
export function randomID() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
