// The lists of tables on the home page: mine, and the public ones. Their rows are downloaded once there are any.

import { h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { words } from "../../app/words.js";

/** @import {Listing} from "../../app/api.js" */
/** @import {Child} from "../../app/dom.js" */

/** @type {typeof import("./rows.js") | undefined} */
let rows;

/** One that fails is tried again at the next call. @param {Listing[]} tables @param {() => unknown} loaded */
export async function loadRows(tables, loaded) {
  if (rows) return rows.loadWhatRowsNeed(tables, loaded);
  if (tables.length) rows = await loadModule("screens/home/rows.js").catch(() => {});
  if (rows) loaded();
}

/** @param {Listing[]} tables against the computer @param {HTMLElement[]} invitations @param {string} [title] */
export function myGames(tables, invitations, title = words.homePage.myGames) {
  const all = [...invitations, ...(rows ? tables.map(rows.computerRow) : [])];
  return all.length > 0 && list("mine", title, h("ul", {}, all));
}

/** @param {Listing[]} tables @param {import("./lobby.js").Lobby["status"]} status */
export function publicTables(tables, status) {
  const { homePage, connecting, blocked } = words;
  const live = tables.length ? connecting : homePage.noTables;
  const why = { connecting, blocked, lost: homePage.listLost, live }[status];
  const content = rows && tables.length ? h("ul", {}, tables.map(rows.publicRow)) : h("p", {}, why);
  return list("public", homePage.publicTables, content);
}

/** @param {string} kind @param {Child} title @param {Child} content */
export function list(kind, title, content) {
  return h(`section.list.${kind}`, { "data-key": kind }, h("h2", {}, title), content);
}
