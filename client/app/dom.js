// Builds elements, and brings those on the page up to date. Strings only ever become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = ["svg", "path", "circle"];

/**
 * @param {string} selector a tag with any classes, as in "p.note"
 * @param {Attributes} [attributes] those that are false, null or undefined are left out
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const namespace = SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml";
  const element = /** @type {HTMLElement} */ (
    document.createElementNS(`http://www.w3.org/${namespace}`, tag)
  );
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0 || value === "")
      setAttribute(element, name, value === true ? "" : String(value));
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodesOf(children));
  return element;
}

/**
 * @param {string} action
 * @param {Child} label
 * @param {Attributes} [attributes]
 */
export function button(action, label, attributes = {}) {
  return h("button.button", { type: "button", "data-action": action, ...attributes }, label);
}

/**
 * Makes `parent` hold `children`, changing as little as it can, so that focus and a press survive.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = nodesOf(children);
  const keys = wanted.map(keyOf);
  for (const old of [...parent.childNodes]) if (!keys.includes(keyOf(old))) old.remove();
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old || keyOf(old) !== keyOf(node)) parent.insertBefore(node, old ?? null);
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * Calls the handler named by the `data-action` of whatever is clicked inside `root`.
 * @param {Element} root
 * @param {Record<string, (value: string) => unknown>} handlers given the element's `value`
 */
export function onAction(root, handlers) {
  root.addEventListener("click", ({ target }) => {
    const element = target instanceof Element ? target.closest("[data-action]") : null;
    handlers[element?.getAttribute("data-action") ?? ""]?.(element?.getAttribute("value") ?? "");
  });
}

/** Shows a message for five seconds. @param {string} text */
export function toast(text) {
  const message = lastingToast(text);
  setTimeout(() => message.remove(), 5000);
}

/** Shows a message until it is removed, or another comes. @param {string} text */
export function lastingToast(text) {
  const message = h("p", {}, text);
  document.getElementById("toast")?.replaceChildren(message);
  return message;
}

/** @param {Element} old @param {Element} fresh */
function patchElement(old, fresh) {
  if (old.isEqualNode(fresh) || old instanceof HTMLCanvasElement) return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(/** @type {HTMLElement} */ (old), name, value);
  }
  patch(old, ...fresh.childNodes);
}

/** @param {HTMLElement} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  // The Content-Security-Policy allows styles through the object model alone.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

/** Nodes with the same key are the same thing, before and after. @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const { action, card, key } = /** @type {HTMLElement} */ (node).dataset;
  return [node.nodeName, action, card, key].join();
}

/** @param {Child[]} children */
function nodesOf(children) {
  return children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}
