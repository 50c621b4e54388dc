// A rating over time. Any point can be read: by pointing, or with the keys of a slider that lies unseen over it.

import { h } from "../../app/dom.js";
import { dateOf, words } from "../../app/words.js";
import { lineChart } from "../../coach/page.js";
import { count } from "./pieces.js";
import { plotOf } from "./plot.js";

const MOST_DOTS = 25;

/** @param {import("./types.js").Profile} profile @param {number} [chosen] the point to read, if not the last */
export function ratingChart(profile, chosen) {
  const { chart } = words.profile;
  const { points, ticks } = plotOf(profile);
  const last = points.length - 1;
  const index = chosen ?? last;
  const { at, rating, game, x } = points[index];
  const when = game ? `${chart.game(count(game))} · ${dateOf(at)}` : chart.start;
  const ratings = points.map((point) => point.rating);
  const summary = chart.summary(ratings[0], ratings[last], Math.min(...ratings), Math.max(...ratings));
  const place = (/** @type {{x: number, y: number}} */ point) =>
    `left:${point.x * 100}%;bottom:${point.y * 100}%`;
  const slider = { type: "range", min: 0, max: last, value: last, "aria-label": chart.title };
  const days = new Set([points[0], points[last]].map((point) => dateOf(point.at)));
  return h(
    "div.rating-chart",
    {},
    h("p.reading", { "aria-hidden": "true" }, h("span", {}, when), h("b", {}, rating)),
    h(
      "div.chart",
      {},
      ticks.map((tick, row) => {
        return h("span.tick", { style: `--at:${row / (ticks.length - 1)}`, "aria-hidden": "true" }, tick);
      }),
      ticks.map((_, row) => h("span.rule", { style: `--at:${row / (ticks.length - 1)}` })),
      lineChart(points, 0, summary),
      points.length <= MOST_DOTS && points.map((point) => h("span.dot", { style: place(point) })),
      h("span.cursor", { style: `left:${x * 100}%` }),
      h("span.mark", { style: place(points[index]) }),
      h("input", { ...slider, "aria-valuetext": words.labelled(when, rating) }),
    ),
    h(
      "p.days",
      { "aria-hidden": "true" },
      [...days].map((day) => h("span", {}, day)),
    ),
  );
}

/** @param {HTMLElement} root @param {(index: number) => void} onChosen */
export function followChart(root, onChosen) {
  /** @param {Event} event */
  function choose(event) {
    const slider = event.target instanceof Element && event.target.closest(".chart")?.querySelector("input");
    if (!slider) return;
    // Safari on a phone moves a slider only by its thumb, and no browser does for a mouse that just passes.
    if (event instanceof PointerEvent) {
      const { left, width } = slider.getBoundingClientRect();
      slider.valueAsNumber = Math.round(((event.clientX - left) / width) * Number(slider.max));
    }
    onChosen(slider.valueAsNumber);
  }
  for (const type of ["input", "pointerdown", "pointermove"]) root.addEventListener(type, choose);
}
