// The tab's address and title.

/** @typedef {{render(): void, close(): void, state?: import("../model/state.js").State, table?: string}} Screen */
/** @typedef {(root: HTMLElement, id: string) => Promise<Screen>} Opener */

export const NAVIGATED = "navigated";

const title = { turns: 0, subject: "", call: "" }; // A call to a table outlasts the screen.

/** Opens another screen without loading the page again. @param {string} path */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new Event(NAVIGATED));
}

/** Opens the present screen afresh. */
export function reopen() {
  navigate(location.pathname + location.search + location.hash, { replace: true });
}

/** @param {Partial<typeof title>} changes */
export function setTitle(changes) {
  const { turns, call } = Object.assign(title, changes);
  const subject = call || title.subject;
  document.title = `${turns ? `(${turns}) ` : ""}${subject && `${subject} · `}Fifteen Two`;
}
