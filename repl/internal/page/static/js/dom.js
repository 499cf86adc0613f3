// Builds elements. Strings only ever become text nodes, so no name or pack can inject markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener, and `false` leaves an attribute out.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, leaving out those that are empty.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {...(Child | Child[])} children
 */
export function button(className, onclick, ...children) {
  return h("button", { type: "button", class: className, onclick }, ...children);
}

/**
 * @param {string} className
 * @param {() => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function form(className, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: className, onsubmit }, ...children);
}

/** Words for screen readers only. @param {string} text */
export function spoken(text) {
  return h("span", { class: "spoken" }, text);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element again only if the facts that it shows have changed, so that focus, scrolling and half-typed text survive.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => (Child | Child[])[]} draw
 * @returns {boolean} Whether it was drawn.
 */
export function redraw(element, facts, draw) {
  const signature = JSON.stringify([document.documentElement.lang, facts]);
  if (drawnFrom.get(element) === signature) return false;
  drawnFrom.set(element, signature);
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(element, ...draw());
  if (focused) /** @type {HTMLElement?} */ (element.querySelector(`[data-key="${CSS.escape(focused)}"]`))?.focus();
  return true;
}

/**
 * Cuts a text at each match of a global pattern, and has `mark` draw the matches.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: string) => Child} mark
 */
export function marked(text, pattern, mark) {
  /** @type {Child[]} */
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(end, match.index), mark(match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}

/** @type {WeakMap<Element, number>} */
const settlings = new WeakMap();

/** Has an element ignore taps for a moment, or the second of a double tap would land on whatever the first brought up. @param {Element} element */
export function settle(element) {
  const doubleTap = 350;
  element.classList.add("settling");
  clearTimeout(settlings.get(element));
  settlings.set(
    element,
    setTimeout(() => element.classList.remove("settling"), doubleTap),
  );
}

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
