// The game that follows the lesson: a strip that says what is going on, and what to look for.

import { h, onAction } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { saved, saveSeat } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { loadWords, words } from "../../app/words.js";
import { held, isShow, myAction } from "../../model/state.js";

/** @import {State} from "../../model/state.js" */

const CROSS = "M6 6l12 12M18 6 6 18";

await Promise.all([loadWords(["guide"]), loadStyles("guide")]);

/** @type {import("./types.js").Attach} */
export function attach({ table, view, narrator }) {
  onAction(view.frame, {
    "hide-tips": () => {
      saveSeat(table, { hasTips: false });
      narrator.say(words.guide.hidden);
    },
  });
  return ({ state, hint }) => {
    if (!saved.seats[table]?.hasTips || state.result || state.closed) return {};
    const tip = words.guide.tips[hint ? "hinted" : topicOf(state)](words.levels.easy.name);
    return {
      notice: [h("p.tip", {}, tip), iconButton("hide-tips", words.guide.hide, CROSS)],
      news: { tip: myAction(state) && !hint ? tip : "" },
    };
  };
}

/** @param {State} state */
function topicOf(state) {
  const action = myAction(state);
  if (isShow(state)) return action ? topicOfShow(state) : "show";
  if (!state.rows.length) return "deal";
  if (!state.crib.some(({ owner }) => owner === state.me))
    return state.dealer === state.me ? "myCrib" : "theirCrib";
  if (action) return topicOfTurn(state);
  if (state.goes.includes(state.me ?? 0)) return "myGo";
  if (state.laid.length) return "play";
  return state.starter?.[0] === "J" ? "heels" : "starter";
}

/** @param {State} state */
function topicOfTurn(state) {
  const { count, goes, turn, laid, starter } = state;
  const [playable, left] = [turn?.playable?.length, held(state, state.me ?? 0).length];
  if (!laid.length && starter?.[0] === "J") return "heels";
  if (goes.length) return "theirGo";
  if (left === 1) return "lastCard";
  if (!count) return "lead";
  if (playable !== left) return "dimmed";
  if (count >= 5 && count < 15) return "fifteen";
  return count > 20 ? "thirtyOne" : "pairOrRun";
}

/** The lesson has neither nobs nor a flush, so they are explained when they come. @param {State} state */
function topicOfShow({ shown }) {
  const kinds = shown.flatMap(({ items }) => items.map(({ kind }) => kind));
  return ["flush", "nobs"].find((kind) => kinds.includes(kind)) ?? "counted";
}
