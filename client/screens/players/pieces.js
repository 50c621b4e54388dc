// What a profile and the leaderboard share.

import { explain } from "../../app/api.js";
import { button, h } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { handleMark, profileAddress } from "../../app/handles.js";
import { words } from "../../app/words.js";

await loadStyles("players");

/** What it takes to be on the leaderboard, as the server has it. */
export const LISTED = { games: 10, opponents: 5, best: 100 };

/** Stands in for what has not come. @param {unknown} failure */
export function notLoaded(failure) {
  if (!failure) return h("p.panel.absent.after-a-moment", { role: "status" }, words.players.loading);
  return h(
    "div.panel.absent",
    {},
    h("p", { role: "alert" }, explain(failure)),
    button("retry", words.retry, { class: "primary" }),
  );
}

export function playSomeone() {
  return h("a.button.primary", { href: "/seek" }, words.players.play);
}

export function leaderboardLink() {
  return h("a.button", { href: "/leaderboard" }, words.leaderboard.title);
}

/** @param {string} handle @param {import("../../app/dom.js").Child[]} more */
export function profileLink(handle, ...more) {
  return h("a.who", { href: profileAddress(handle) }, handleMark(handle), ...more);
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString(document.documentElement.lang);
}

/** For when the button that had the focus has gone. @param {HTMLElement} root */
export function takeLostFocus(root) {
  if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Notes how far down the page is when a link is followed. The browser cannot go back to it, since the
 * list comes later than the page.
 * @param {HTMLElement} root
 * @returns {{top: number, rows: number} | undefined} the place and the list's length, if Back has led here
 */
export function keepPlace(root) {
  const { place, ...state } = history.state ?? {};
  history.replaceState(state, "");
  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("a"))) return;
    const rows = root.querySelectorAll("li").length;
    history.replaceState({ ...history.state, place: { top: scrollY, rows } }, "");
  });
  return place;
}
