import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LEVELS, placeOnScale } from "../../client/coach/scale.js";
import { faultOf, tidied } from "../../client/screens/players/handle-check.js";
import { plotOf } from "../../client/screens/players/plot.js";

const plot = (values, games = values.length) =>
  plotOf({ ratings: values.map((rating, index) => [index + 1, rating]), games, since: 0 });

test("a chart starts at 1500 while it has every game, and holds every rating between round ticks", () => {
  const { points, ticks } = plot([1526]);
  assert.deepEqual(ticks, [1530, 1520, 1510, 1500, 1490]);
  assert.deepEqual(points, [
    { at: 0, rating: 1500, game: 0, x: 0, y: 0.25 },
    { at: 1, rating: 1526, game: 1, x: 1, y: 0.9 },
  ]);
  const rising = Array.from({ length: 200 }, (_, index) => 1600 + index);
  const newest = plot(rising, 260).points;
  assert.deepEqual([newest.length, newest[0].game, newest[0].rating, newest[199].game], [200, 61, 1600, 260]);
  for (const values of [[1500], [1474, 1500], rising, [900, 2400], [-50, 9000]]) {
    const { points, ticks } = plot(values);
    assert.ok(ticks.length >= 2 && ticks.length <= 5, `${ticks}`);
    for (const { y } of points) assert.ok(y > 0 && y <= 1, `${values}`);
  }
});

test("an accuracy is like a level, between two, or below them all", () => {
  const [easy, classic] = LEVELS.map(({ loss }) => loss);
  const places = [1, easy * 1.3, easy, (easy + classic) / 2, classic * 1.01, classic / 2, 0].map(
    placeOnScale,
  );
  assert.deepEqual(
    places.map(({ levels }) => levels.join()),
    ["", "", "easy", "easy,classic", "classic", "classic,expert", "expert"],
  );
  assert.deepEqual(
    places.slice(2).map(({ at }) => Math.round(at * 6)),
    [1, 2, 3, 4, 5],
  );
  assert.ok(places[0].at > 0);
});

test("the scale has the figures that were measured", () => {
  const docs = readFileSync(new URL("../../docs/ratings.md", import.meta.url), "utf8");
  const rows = docs.split("Given up in a decision")[1].matchAll(/^\| `(\w+)` \| [\d.]+% \| ([\d.]+)/gm);
  assert.deepEqual(
    LEVELS.map(({ level, loss }) => [level, (loss * 100).toFixed(2)]),
    [...rows].map(([, level, percent]) => [level, Number(percent).toFixed(2)]),
  );
});

test("a handle is read as it was typed or pasted, and its fault is named", () => {
  for (const typed of [" @Zoé\u00a0", "@ Zoe\u0301", "\u200eZoé\u200b\n", "＠Zoé"])
    assert.equal(tidied(typed), "Zoé");
  const handles = {
    undefined: ["Ann_7-b", "さくら桜ー7", "हिन्दी", "שרה2", "Ａｎｎ＿", "𠮷".repeat(20), "easy1"],
    short: ["", "Al", "𠮷𠮷"],
    long: ["W".repeat(21)],
    space: ["Ann Lee", "山田\u3000太郎"],
    symbol: ["Ann!", "O’Neil", "a@b", "😀😀😀"],
    mixed: ["Pаul", "Annさくら"],
    level: ["Expert", "éasy"],
  };
  for (const [fault, each] of Object.entries(handles))
    for (const handle of each) assert.equal(`${faultOf(handle)}`, fault, handle);
});
