// Which tip fits the table as it stands. Each is the key of a sentence in the words `guide`.

import { held, isShow, myAction } from "../../model/state.js";

/** @import {State} from "../../model/state.js" */

/** @param {State} state */
export function topicOf(state) {
  const { rows, scores, target, crib, dealer, goes, laid } = state;
  const [me, action] = [state.me ?? 0, myAction(state)];
  if (scores.includes(target)) return "lastHole";
  if (isShow(state)) return action ? topicOfShow(state) : "show";
  if (!rows.length) return "deal";
  if (!crib.some(({ owner }) => owner === me)) return dealer === me ? "myCrib" : "theirCrib";
  // It stays until my first card, or the computer's lead would take it away unread.
  if (state.starter?.[0] === "J" && !laid.some(({ owner }) => owner === me)) return "heels";
  if (action) return topicOfTurn(state, held(state, me).length);
  if (goes.includes(me)) return "myGo";
  if (!held(state, me).length) return "allLaid";
  return laid.length ? "play" : "starter";
}

/** @param {State} state @param {number} left the cards in my hand */
function topicOfTurn({ count, goes, turn, laid }, left) {
  if (goes.length) return "theirGo";
  if (!count) return laid.length ? "newCount" : "lead";
  if (left === 1) return "lastCard";
  if (turn?.playable?.length !== left) return "dimmed";
  if (count >= 5 && count < 15) return "fifteen";
  return count > 20 ? "thirtyOne" : "pairOrRun";
}

/** The lesson has neither nobs nor a flush, so they are explained when they come. @param {State} state */
function topicOfShow({ shown }) {
  const kinds = shown.flatMap(({ items }) => items.map(({ kind }) => kind));
  return ["flush", "nobs"].find((kind) => kinds.includes(kind)) ?? "counted";
}
