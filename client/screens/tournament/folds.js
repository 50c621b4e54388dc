// Long lists and notes start folded on a narrow screen, so that what is under them can be reached.

import { button, onAction } from "../../app/dom.js";

const wide = matchMedia("(min-width: 1200px)");

export class Folds {
  /** @type {Set<string>} */
  #open = new Set();

  /** @param {Parameters<import("./types.js").Part>[0]} screen */
  constructor({ root, signal, render }) {
    wide.addEventListener("change", render, { signal });
    onAction(root, {
      fold: (name) => {
        if (!this.#open.delete(name)) this.#open.add(name);
        render();
        root.querySelector(`[data-action=fold][value=${name}]`)?.scrollIntoView({ block: "nearest" });
      },
    });
  }

  get isWide() {
    return wide.matches;
  }

  /** @param {string} name */
  isOpen(name) {
    return this.isWide || this.#open.has(name);
  }

  /** @param {string} name @param {string} label */
  button(name, label) {
    const state = { value: name, "data-key": name, "aria-expanded": String(this.isOpen(name)) };
    return !this.isWide && button("fold", label, state);
  }
}
