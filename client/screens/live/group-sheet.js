// The sheet of a table of three or four while a seat is free: who is where, and the link or the way to a seat.

import { button, h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { isForTabOnly } from "../../app/storage.js";
import { nameField } from "../../app/widgets.js";
import { duration, nameOf, words } from "../../app/words.js";
import { isSlow, nearSeat } from "../../model/state.js";

/** @import {State} from "../../model/state.js" */
/** @import {Data} from "./slots.js" */
/** @typedef {NonNullable<Data["waiting"]>} Waiting */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../app/seat-ring.js"), typeof import("../../model/seating.js")]} */
const [{ seatFace, seatRing }, { freeSeats, partnerOf, seatedPeople }] = await Promise.all([
  loadModule("app/seat-ring.js"),
  loadModule("model/seating.js"),
]);

/** @param {Data} data @param {number[]} away */
export function seatingSheet(data, away) {
  const { state, waiting, mayJoin } = data;
  if (!mayJoin) return false; // A spectator has the plates.
  if (!waiting) return h("div");
  const seats = state.seats.map((seat) =>
    state.names[seat] === null ? freeSeat(data, seat) : takenSeat(data, seat, away.includes(seat)),
  );
  const ring = seatRing(seats, {
    near: nearSeat(state),
    variant: state.rules.variant,
    label: words.seating.seats,
  });
  return state.me === null ? joinForm(data, waiting, ring, away) : invitationSheet(data, waiting, ring);
}

/** @param {Data} data @param {number} seat @param {boolean} isAway */
function takenSeat({ state, isReconnecting }, seat, isAway) {
  const role = roleOf(state, seat);
  if (seat === state.me) return h("div.seat.mine", {}, seatFace("person", { name: words.you }));
  const name = nameOf(state, seat);
  if (state.players[seat] !== "human")
    return h("div.seat", {}, seatFace("computer", { role, name, note: words.seating.isComputer }));
  const note = !isReconnecting && (isAway ? words.away : words.seating.here);
  return h("div.seat", { "data-here": note && `${!isAway}` }, seatFace("person", { role, name, note }));
}

/** A visitor can take it, and the host can give it to the computer. @param {Data} data @param {number} seat */
function freeSeat({ state }, seat) {
  const [{ seating }, [host]] = [words, seatedPeople(state)];
  const pressed = { class: "seat free", value: seat };
  if (state.me === null)
    return button("sit", seatFace("free", { name: seating.sit, note: companyAt(state, seat) }), pressed);
  const face = { role: roleOf(state, seat), name: words.freeSeat };
  if (state.me !== host) return h("div.seat.free", {}, seatFace("free", face));
  return button("seat-computer", seatFace("free", { ...face, note: seating.computer.use }), pressed);
}

/** What that seat is to me. @param {State} state @param {number} seat */
function roleOf(state, seat) {
  const partner = state.me === null ? null : partnerOf(state, state.me);
  return partner !== null && (seat === partner ? words.seating.partner : words.seating.opponent);
}

/** Whom a visitor would play with from that seat. @param {State} state @param {number} seat */
function companyAt(state, seat) {
  const [partner, [host]] = [partnerOf(state, seat), seatedPeople(state)];
  if (partner === null) return false;
  if (state.names[partner] === null) return words.seating.against(nameOf(state, host));
  return words.seating.with(nameOf(state, partner));
}

/** @param {Data} data @param {Waiting} waiting @param {HTMLElement} ring @param {number[]} away */
function joinForm({ state, table }, { otherWays, rulesLine }, ring, away) {
  const [{ invite, seating }, { rules }, [host]] = [words, state, seatedPeople(state)];
  const isLastSeat = freeSeats(state).length === 1;
  return h(
    "form.sheet.seating.visitor",
    { method: "dialog" },
    h("header", {}, h("h2", {}, invite.invites(nameOf(state, host))), rulesLine(rules)),
    nameField(),
    ring,
    h(
      "div.ways",
      {},
      rules.clock && h("p", {}, adviceToVisitor(rules, isLastSeat && away.length > 0)),
      isForTabOnly() && h("p", {}, invite.forTabOnly),
      // Enter in the name's field presses it.
      button("join", isLastSeat ? invite.join : seating.anySeat, { class: "primary", type: "submit" }),
      otherWays(table),
    ),
  );
}

/** @param {Data} data @param {Waiting} waiting @param {HTMLElement} ring */
function invitationSheet({ state, invitation }, { linkToSend, qrCode, rulesLine }, ring) {
  if (!invitation) return h("div");
  const [{ rules }, [host]] = [state, seatedPeople(state)];
  const [{ invite, seating }, { url, reach = "as_given", qr }] = [words, invitation];
  const [isLocal, [field, buttons]] = [reach === "this_machine", linkToSend(url)];
  const advice = rules.clock && h("p", {}, adviceToSeated(rules));
  return h(
    "section.sheet.seating",
    { "data-key": "invitation", tabindex: 0, "aria-label": seating.title },
    h("header", {}, h("h2", {}, seating.title), rulesLine(rules)),
    ring,
    h(
      "div.ways",
      {},
      !isSlow(rules) && advice, // Above the link, or a phone would hide it.
      h(
        "div.sending",
        {},
        qr && !isLocal && qrCode(qr, invite.qr),
        h("div", {}, h("p", {}, seating.sendLink), buttons),
      ),
      isSlow(rules) && advice,
      state.me !== host && h("p", {}, seating.computer.byHost(nameOf(state, host))),
      invitation.public && h("p", {}, seating.isPublic),
      reach !== "as_given" &&
        h("p", {}, invite.reach[reach], isLocal && [" ", h("code", {}, "--host 0.0.0.0")]),
      field,
    ),
  );
}

/** The clock starts when the last seat is taken, whoever is there. @param {State["rules"]} rules */
function adviceToSeated(rules) {
  const [{ invite, seating }, time] = [words, duration(rules.clock ?? 0)];
  if (!isSlow(rules)) return seating.stay(time);
  return `${isForTabOnly() ? invite.forTabOnly : seating.mayClose} ${seating.comeBack(time)}`;
}

/** A phone has room for one sentence, so the more urgent is given.
 * @param {State["rules"]} rules @param {boolean} startsWithoutSomeone joining starts the clock while someone is away */
function adviceToVisitor(rules, startsWithoutSomeone) {
  const { invite, seating } = words;
  if (isSlow(rules)) return `${invite.atLeisure} ${seating.missedTurns}`;
  return startsWithoutSomeone ? seating.othersMustCome(duration(rules.clock ?? 0)) : seating.missedTurns;
}
