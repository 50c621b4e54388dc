// The game that follows the lesson: a strip that says what is going on, and what to look for.

import { h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { saved, saveSeat } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { loadWords, words } from "../../app/words.js";
import { myAction } from "../../model/state.js";

const CROSS = "M6 6l12 12M18 6 6 18";

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("./tips.js"), unknown, unknown]} */
const [{ topicOf }] = await Promise.all([
  loadModule("screens/live/tips.js"),
  loadWords(["guide"]),
  loadStyles("guide"),
]);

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
