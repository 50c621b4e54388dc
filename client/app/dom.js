// Builds elements, and brings those on the page up to date. Strings only ever become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = ["svg", "path", "circle"];

/** What each element was last given. A browser that translates the page puts other text in its place.
 * @type {WeakMap<Element, {outline: string, nodes: Node[]}>} */
const given = new WeakMap();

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
  const nodes = nodesOf(children);
  element.append(...nodes);
  given.set(element, { outline: outlineOf(nodes), nodes });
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
  const [wanted, last] = [nodesOf(children), given.get(parent)];
  const outline = outlineOf(wanted);
  if (last?.outline === outline && last.nodes.every((node) => !isElement(node) || parent.contains(node))) {
    for (const [index, node] of last.nodes.entries()) patchElement(node, wanted[index]);
  } else {
    patchChildren(parent, wanted);
    given.set(parent, { outline, nodes: [...parent.childNodes] });
  }
}

/** @param {Element} parent @param {Node[]} wanted */
function patchChildren(parent, wanted) {
  const keys = wanted.map(keyOf);
  for (const old of [...parent.childNodes]) if (!keys.includes(keyOf(old))) old.remove();
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old || keyOf(old) !== keyOf(node)) parent.insertBefore(node, old ?? null);
    else if (isElement(old)) patchElement(old, node);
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

/** Shows a message for five seconds, or until another comes. @param {string} text */
export function toast(text) {
  const message = h("p", {}, text);
  document.getElementById("toast")?.replaceChildren(message);
  setTimeout(() => message.remove(), 5000);
}

/** @param {Node} old @param {Node} fresh */
function patchElement(old, fresh) {
  if (!isElement(old) || !isElement(fresh) || old instanceof HTMLCanvasElement || old.isEqualNode(fresh))
    return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(/** @type {HTMLElement} */ (old), name, value);
  }
  // A field that has been used no longer follows its attributes, and another tab may change a setting.
  if (old instanceof HTMLInputElement && old.dataset.setting)
    Object.assign(old, { checked: old.defaultChecked }, old.type === "text" && { value: old.defaultValue });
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

/** The text itself, and the key of each element. @param {Node[]} nodes */
function outlineOf(nodes) {
  return JSON.stringify(nodes.map((node) => node.nodeValue ?? [keyOf(node)]));
}

/** @param {Node} node */
function isElement(node) {
  return node instanceof Element;
}

/** A shortened name may end a sentence. @param {Child[]} children */
function nodesOf(children) {
  return children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) =>
      child instanceof Node ? child : document.createTextNode(String(child).replace("….", "…")),
    );
}
