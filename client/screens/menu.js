// The site's one navigation, which the top bar opens on every screen.

import { h } from "../app/dom.js";
import { loadModule, loadStyles } from "../app/downloads.js";
import { currentIf, icon, showDialog } from "../app/widgets.js";
import { loadWords, words } from "../app/words.js";
import { isBetweenPeople, isSlow } from "../model/state.js";

/** @import {Screen} from "../app/navigation.js" */
/** @typedef {keyof typeof words.menu.entries} Entry an address, or else an action */

await Promise.all([loadWords(["menu"]), loadStyles("menu")]);

/** @type {Record<keyof typeof words.menu.groups, Entry[]>} */
const GROUPS = {
  play: ["/", "set-up"],
  learn: ["/learn", "help", "/daily", "/counting", "/discard"],
  community: ["/tv", "/leaderboard", "/club", "share-table"],
  me: ["settings", "/record", "/key", "/about"],
};

/** @type {Partial<Record<Entry, string>>} The others have the top bar's. */
const ICONS = {
  "/": "M4 11l8-7 8 7M6 9.5V20h4v-5h4v5h4V9.5",
  "set-up": "M12 8.5a3.5 3.5 0 1 0 .01 0M10 3.5h4M10 20.5h4M3.5 10v4M20.5 10v4",
  "/learn": "M2 9.5l10-5 10 5-10 5zM6 12v4.5q6 4.5 12 0V12",
  "/daily": "M4 6h16v14H4zM8 3.5V8M16 3.5V8M9 14l2 2 4-4.5",
  "/counting": "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  "/discard": "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  "/tv": "M3 8h18v12H3zM8 3.5 12 8l4-4.5",
  "/leaderboard": "M9 20V5h6v15M9 11H3v9h18v-6h-6",
  "/club": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3.5 5.5M17 6h3q0 5-3.5 5.5M12 15v5M8 20h8",
  "/about": "M12 3a9 9 0 1 0 .01 0M12 11v5.5M12 7.5v.01",
  "/record": "M4 4v16h16M8 15l4-5 3 3 5-6",
  "/key": "M7 8a4 4 0 1 0 .01 0M11 12h10v4M17 12v3",
};

/** @param {Screen | null} screen */
export async function show(screen) {
  // Only an entry in the history that has had a seek is worth asking about.
  /** @type {typeof import("../app/seeking.js") | undefined} */
  const seeking = history.state?.seeks && (await loadModule("app/seeking.js").catch(() => {}));
  const dialog = showDialog(() => {
    const wait = seeking?.currentWait();
    const cost = wait && !wait.isOver ? "seek" : costOfLeaving(screen?.state);
    return [
      words.menuTitle,
      cost && h("p.leaving", { id: "leaving", "data-cost": cost }, words.menu.leaving[cost]),
      h("nav", { "aria-label": words.menuTitle }, Object.entries(GROUPS).map(group)),
    ];
  });
  dialog.classList.add("menu");
  dialog.setAttribute("aria-describedby", "leaving");
}

/** What becomes of my game if I go to another page. @param {Screen["state"]} state */
function costOfLeaving(state) {
  if (!location.pathname.startsWith("/t/") || !state || state.me === null || state.result || state.closed)
    return undefined;
  if (state.rules.clock && !isSlow(state.rules) && !state.names.includes(null)) return "clock";
  return isBetweenPeople(state) && !state.rules.clock && state.rows.length ? "person" : "none";
}

/** @param {[string, Entry[]]} group */
function group([name, entries]) {
  const title = words.menu.groups[/** @type {keyof typeof GROUPS} */ (name)];
  const isAtTable = /^\/(t|watch|tv)\b/.test(location.pathname);
  const items = entries
    .filter((each) => isAtTable || each !== "share-table")
    .map((each) => h("li", {}, entry(each)));
  return h(
    "div",
    {},
    h("h3", { id: `menu-${name}` }, title),
    h("ul", { "aria-labelledby": `menu-${name}` }, items),
  );
}

/** It closes the menu at once, which would hide a message that the next page cannot be had. @param {Entry} target */
function entry(target) {
  const [name, about] = words.menu.entries[target];
  const content = [icon(target, ICONS[target]), h("span", {}, name, " ", h("small", {}, about))];
  return target.startsWith("/")
    ? h("a", { href: target, "aria-current": currentIf(target), "data-closes": true }, content)
    : h("button", { type: "button", "data-action": target, "data-closes": true }, content);
}
