// What the coach's pages share.

import { h, patch } from "../app/dom.js";
import { loadStyles } from "../app/downloads.js";
import { setTitle } from "../app/navigation.js";
import { inkedCards, topBar } from "../app/widgets.js";
import { words } from "../app/words.js";
import { figure, percent, signedFigure } from "./figures.js";

/** @import {Child} from "../app/dom.js" */
/** @import {Option} from "../model/events.js" */

await loadStyles("coach");

/** The heading takes the focus on a change of screen, and would lose it with its `tabindex`.
 * @param {HTMLElement} root @param {string} title @param {Child[]} content */
export function drawPage(root, title, ...content) {
  drawPageUnder(root, title, h("h1", { tabindex: -1 }, title), ...content);
}

/** @param {HTMLElement} root @param {string} title the tab's @param {Child} heading @param {Child[]} content */
export function drawPageUnder(root, title, heading, ...content) {
  setTitle({ subject: title });
  patch(root, h("div.page", {}, h("header.bar", {}, topBar()), h("main", {}, heading, ...content)));
}

/** Moves side by side, with the points and the chance of each. `name` takes the place of a row's cards,
 * and `note` goes under it.
 * @param {{option: Option, label?: string, name?: Child, note?: string}[]} rows @param {string} heading of the first column
 * @param {Child} [caption] */
export function optionsTable(rows, heading, caption) {
  const isDiscard = rows[0].option.cards.length > 1;
  const { columns } = words;
  const headings = [
    heading,
    ...(isDiscard ? [columns.hand, columns.crib] : [columns.atOnce]),
    columns.play,
    columns.win,
  ];
  const body = rows.map(
    ({ option: { cards, hand = 0, crib = 0, points = 0, play, chance }, label, name }) => {
      const figures = [
        ...(isDiscard ? [figure(hand), figure(crib)] : [points]),
        signedFigure(play),
        percent(chance),
      ];
      return [name ?? [label && h("small", {}, label), inkedCards(cards)], ...figures];
    },
  );
  return figuresTable(
    headings,
    body,
    caption,
    rows.map(({ note }) => note),
  );
}

/** @param {string[]} headings @param {Child[][]} rows each with its name first @param {Child} [caption]
 * @param {(string | undefined)[]} [notes] to go under the rows */
export function figuresTable(headings, rows, caption, notes = []) {
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  const body = rows.flatMap(([name, ...figures], index) => [
    h("tr", {}, h("th", { scope: "row" }, name), ...figures.map((text) => h("td", {}, text))),
    notes[index] && h("tr.why", { "data-key": index }, h("td", { colspan: headings.length }, notes[index])),
  ]);
  return h(
    "table.figures",
    {},
    caption && h("caption", {}, caption),
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, body),
  );
}

/**
 * A line on a chart that stretches to any width. Points run from 0 to 1, upwards and to the right.
 * @param {{x: number, y: number}[]} points
 * @param {number} base the height that the area is filled from
 * @param {string} label
 */
export function lineChart(points, base, label) {
  const line = points.map(({ x, y }) => `${(x * 100).toFixed(2)} ${((1 - y) * 100).toFixed(2)}`).join("L");
  const floor = (1 - base) * 100;
  return h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    h("path.area", { d: `M${points[0].x * 100} ${floor}L${line}V${floor}z` }),
    h("path.base", { d: `M0 ${floor}H100` }),
    h("path.line", { d: `M${line}` }),
  );
}
