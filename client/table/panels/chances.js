// Each seat's chance of winning, which only a spectator is shown.

import { h } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { words } from "../../app/words.js";
import { who } from "./phrases.js";

await loadStyles("chances");

/** @param {import("../../model/state.js").State} state @param {number[]} chances */
export function chanceBar(state, chances) {
  const [first, second] = chances.map((chance) =>
    chance.toLocaleString(document.documentElement.lang, { style: "percent" }),
  );
  const label = `${words.chance}: ${who(state, 0).name} ${first}, ${who(state, 1).name} ${second}`;
  const bar = h("span", { style: `--chance:${Math.round(chances[0] * 100)}%` });
  return h("div.chances", { role: "img", "aria-label": label, title: label }, first, bar, second);
}
