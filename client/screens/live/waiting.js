// What lies on the felt while a table waits for a person. A game against the computer never loads it.

import { button, h, toast } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { isForTabOnly } from "../../app/storage.js";
import { nameField } from "../../app/widgets.js";
import { duration, nameOf, rulesInBrief, words } from "../../app/words.js";
import { isSlow } from "../../model/state.js";

/** @import {Rules} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Data} from "./slots.js" */

/** @type {[typeof import("../../app/sharing.js"), unknown]} An import could not be tried again: see `loadModule`. */
export const [{ copyText, qrCode }] = await Promise.all([
  loadModule("app/sharing.js"),
  loadStyles("waiting"),
]);

/** For a table with no deal. @param {State} state @param {Data} data */
export function waitingCover(state, data) {
  if (!state.names.includes(null))
    return state.me !== null && absenceSheet(state, data, words.absence.title(nameOf(state, 1 - state.me)));
  if (state.me === null) return joinForm(state, data);
  return data.invitation ? invitationSheet(data.invitation, state.rules, data.added.underLink) : h("div");
}

/** @param {import("../../app/api.js").Invitation} invitation @param {Rules} rules
 * @param {HTMLElement} [underLink] */
function invitationSheet({ url, reach = "as_given", qr, public: isPublic }, rules, underLink) {
  const { invite } = words;
  const isLocal = reach === "this_machine";
  const title = isPublic ? invite.publicTitle : invite.title;
  return h(
    "section.sheet.invitation",
    { "data-key": "invitation", "data-clock": rules.clock, tabindex: 0, "aria-label": title },
    qr && !isLocal && qrCode(qr, invite.qr),
    h(
      "div",
      {},
      h("h2", {}, title),
      rulesLine(rules),
      rules.clock && h("p", {}, adviceToHost(rules)),
      isPublic && h("p", {}, invite.isListed),
      !(isPublic && reach === "as_given") && h("p", { "data-reach": reach }, invite.reach[reach]),
      isLocal && h("code", {}, "--host 0.0.0.0"),
      linkToSend(url),
      underLink,
    ),
  );
}

/** @param {string} url */
export function linkToSend(url) {
  const { invite } = words;
  return [
    h("input", { type: "text", readonly: true, value: url, "aria-label": invite.link, id: "invitation" }),
    h(
      "div.actions",
      {},
      button("copy", invite.copy, { class: "primary", value: url }),
      "share" in navigator && button("share", invite.share, { value: url }),
    ),
  ];
}

/** @param {Rules} rules */
export function rulesLine(rules) {
  const brief = rulesInBrief(rules);
  return brief && h("p.house-rules", {}, brief);
}

/** The clock starts when the seat is taken, whether or not the host is there. @param {Rules} rules */
function adviceToHost(rules) {
  const [{ invite }, time] = [words, duration(rules.clock ?? 0)];
  if (!isSlow(rules)) return invite.stay(time);
  return `${isForTabOnly() ? invite.forTabOnly : invite.mayClose} ${invite.comeBack(time)}`;
}

/** @param {State} state @param {Data} data */
function joinForm(state, { table, presence }) {
  const [{ invite }, host] = [words, state.names[0] === null ? 1 : 0];
  const [name, { clock }] = [nameOf(state, host), state.rules];
  return h(
    "form.sheet.join",
    { method: "dialog", "data-clock": clock },
    h("h2", {}, invite.invites(name)),
    h("p.house-rules", {}, rulesInBrief(state.rules) || words.house.standard),
    clock && h("p", {}, isSlow(state.rules) && `${invite.atLeisure} `, invite.missedTurns),
    presence.away.includes(host) &&
      h("p", {}, clock ? invite.hostAwayOnClock(name, duration(clock)) : invite.hostAway(name)),
    isForTabOnly() && h("p", {}, invite.forTabOnly),
    nameField(),
    button("join", invite.join, { class: "primary", type: "submit" }),
    otherWays(table),
  );
}

/** @param {string} table */
export function otherWays(table) {
  return h(
    "div.other-ways",
    {},
    h("a", { href: `/watch/${table}` }, words.invite.justWatch),
    h("a", { href: `/key?then=/t/${table}` }, words.invite.isMine),
  );
}

/** Every seat is taken, and the deal waits for someone. @param {State} state @param {Data} data @param {string} title */
export function absenceSheet(state, { isReconnecting }, title) {
  const [{ absence, invite }, { rules }] = [words, state];
  // On a short clock, to leave is to miss the game.
  const mayLeave = isSlow(rules) ? absence.mayLeaveSlow : rules.clock ? absence.stay : absence.mayLeave;
  return h(
    "section.sheet.absence.after-a-moment",
    { hidden: isReconnecting },
    h("h2", {}, title),
    rulesLine(rules),
    h("p", {}, rules.clock && `${absence.closes} `, absence.about),
    h("p", {}, isForTabOnly() ? invite.forTabOnly : mayLeave),
  );
}

/** @param {string} url */
export function shareLink(url) {
  // Newer API: the button is there only if this is.
  navigator.share({ title: "Fifteen Two", text: words.invite.message, url }).catch(() => {});
}

/** @param {string} url */
export async function copyLink(url) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("invitation"));
  toast((await copyText(url, () => field.select())) ? words.invite.copied : words.invite.copyByHand);
}
