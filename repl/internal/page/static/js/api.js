// Calls to the server, which ride out a lost network and a restart.

/** @import { View } from "./types.js" */
import { randomID, recall, remember } from "./keys.js";

/** The server holds a waiting call for 25 s. One that takes much longer went down with the network. */
const LONGEST_CALL = 35_000;
const LONGEST_PROBE = 5_000;
const LONGEST_PAUSE = 3_000;

const screenID = recall("sessionStorage", "screen") ?? randomID();
remember("sessionStorage", "screen", screenID);

/** An answer that trying again would not change. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const isWrongKey = (error) => error instanceof Refusal && error.status === 401;

/** Fires "wake" when the page may have missed something: the phone slept, or the network changed. */
const alarm = new EventTarget();
const wake = () => document.hidden || alarm.dispatchEvent(new Event("wake"));
document.addEventListener("visibilitychange", wake);
for (const event of ["online", "offline", "pageshow"]) addEventListener(event, wake);

/** A signal that aborts after a time, or on waking. @param {number} milliseconds */
function deadline(milliseconds) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, milliseconds);
  alarm.addEventListener("wake", abort, { signal: controller.signal });
  controller.signal.addEventListener("abort", () => clearTimeout(timer));
  return controller;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => deadline(milliseconds).signal.addEventListener("abort", resolve));
}

/** The server, as one key sees it. */
export class Client {
  /** Told whether the server can be reached. @type {(reachable: boolean) => void} */
  onReach = () => {};
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /**
   * Makes one attempt. It throws a Refusal, or else an error that is worth another attempt.
   * @param {string} path
   * @param {{ body?: object, within?: number }} [options]
   */
  async #attempt(path, { body, within = LONGEST_CALL } = {}) {
    // Such a key cannot go in a header, and would pass for a lost network.
    if (!/^[\x21-\x7e]+$/.test(this.#key)) throw new Refusal(401, "");
    const limit = deadline(within);
    try {
      const response = await fetch(`api/${path}`, {
        method: body ? "POST" : "GET",
        body: body && JSON.stringify(body),
        cache: "no-store",
        signal: limit.signal,
        headers: {
          Authorization: `Bearer ${this.#key}`,
          "Accept-Language": document.documentElement.lang,
          "Content-Type": "application/json",
          "Rulehost-Screen": screenID,
        },
      });
      if (response.ok) return { headers: response.headers, content: await response.blob() };
      // An error that is not the server's JSON is a proxy's, while the table is away.
      const { error } = await response.json();
      throw response.status === 429 || response.status > 500 ? new Error(error) : new Refusal(response.status, error);
    } finally {
      limit.abort();
    }
  }

  /**
   * One attempt, for what must not be repeated or is not worth it.
   * @param {string} path
   * @param {{ body?: object, within?: number }} [options]
   * @returns {Promise<any>}
   */
  async once(path, options) {
    return JSON.parse(await (await this.#attempt(path, options)).content.text());
  }

  /**
   * Tries until the server answers.
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async call(path, body) {
    for (let wait = 100; ; wait = Math.min(wait * 2, LONGEST_PAUSE)) {
      try {
        return await this.once(path, { body });
      } catch (error) {
        if (error instanceof Refusal) throw error;
      }
      await pause(wait);
      await this.#reach();
    }
  }

  /** Waits until the server is there. A waiting call could not tell, since it is silent when all is well. */
  async #reach() {
    for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_PAUSE)) {
      try {
        await this.once("table", { within: LONGEST_PROBE });
        return this.onReach(true);
      } catch (error) {
        if (error instanceof Refusal) throw error;
      }
      this.onReach(false);
      await pause(wait);
    }
  }

  /**
   * Plays a line. Its id lets the server play it once, however often it is sent.
   * @param {string} line
   * @param {string} [ask] The question that it answers.
   * @returns {Promise<View>}
   */
  send(line, ask) {
    return this.call("send", { line, ask, id: randomID() });
  }

  /** @param {string} path */
  async download(path) {
    const { headers, content } = await this.#attempt(path);
    const link = document.createElement("a");
    link.download = /filename="?([^";]+)/.exec(headers.get("Content-Disposition") ?? "")?.[1] ?? path;
    link.href = URL.createObjectURL(content);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), LONGEST_CALL);
  }
}
