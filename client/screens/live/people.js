// The button in the top bar that says who is at a table, and lets a player or a spectator report them.

import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { explainFailedDownload } from "../../app/updates.js";
import { icon, showDialog } from "../../app/widgets.js";
import { loadWords, nameOf, words } from "../../app/words.js";
import { pegMark } from "../../table/panels/phrases.js";
import { variants } from "../../table/variants.js";

/** @import {Child} from "../../app/dom.js" */
/** @import {State} from "../../model/state.js" */

const TWO_PEOPLE = "M9 5a3 3 0 1 0 .01 0M3 19c0-7 12-7 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14q3 1.3 3 5";

/** @type {[typeof import("./way-to-seat.js"), unknown, unknown]} An import could not be tried again: see `loadModule`. */
export const [{ seatNotice }] = await Promise.all([
  loadModule("screens/live/way-to-seat.js"),
  loadWords(["people"]),
  loadStyles("people"),
]);

/** For a table that is not from the pool. @type {import("./types.js").Attach} */
export function attach(parts) {
  const { table, session, view } = parts;
  const notice = seatNotice(parts);
  const { state } = session.snapshot();
  const row = (/** @type {number} */ seat) =>
    personRow(seat, h("bdi", {}, personName(state, seat)), reportButton(seat));
  const content = () => [h("p", {}, words.people.typed), otherPeople(state).map(row)];
  onAction(view.frame, { people: () => showPeople(content, { report: reporter(table, state) }) });
  return (data) => ({ tool: otherPeople(state).length > 0 && peopleButton(), notice: notice(data) });
}

/** The seats of the people here but me. One who has left can still be reported. @param {State} state */
export function otherPeople({ seats, players, names, me, formerSeat, gone, departures }) {
  const isPerson = (/** @type {number} */ seat) =>
    players[seat] === "human" || departures.some((left) => left.seat === seat);
  return seats.filter(
    (seat) => seat !== (me ?? formerSeat) && isPerson(seat) && names[seat] !== null && !gone.includes(seat),
  );
}

/** @param {State} state @param {number} seat */
function personName(state, seat) {
  return state.departures.length ? variants.person(state, seat).name : nameOf(state, seat);
}

/** @param {string} [caption] */
export function peopleButton(caption) {
  const label = caption ? words.labelled(words.people.title, caption) : words.people.title;
  const content = [icon("people", TWO_PEOPLE), caption && h("span", {}, caption)];
  return button("people", content, { class: "quiet round", "aria-label": label, title: label });
}

/** @param {() => Child[]} content @param {Record<string, (seat: string) => unknown>} handlers */
export function showPeople(content, handlers) {
  onAction(
    showDialog(() => [words.people.title, ...content()]),
    handlers,
  );
}

/** @param {number} seat @param {Child} name @param {Child} actions */
export function personRow(seat, name, actions) {
  return h("div.person", { "data-key": seat }, h("p", {}, pegMark(seat), name), h("div", {}, actions));
}

/** @param {number} seat */
export function reportButton(seat) {
  return button("report", words.people.report, { value: seat, class: "quiet" });
}

/** @param {string} table @param {State} state @returns {(seat: string) => unknown} */
export function reporter(table, state) {
  return (seat) =>
    withSafety(({ showReport }) =>
      showReport({ table, seat: Number(seat), name: personName(state, Number(seat)) }),
    );
}

/** @param {(dialogs: typeof import("../../safety/dialogs.js")) => unknown} show */
export function withSafety(show) {
  return loadModule("safety/dialogs.js").then(show, explainFailedDownload);
}
