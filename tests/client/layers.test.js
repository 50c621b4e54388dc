import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, MODULES, mentionedIn, withImports } from "./source.js";

const LAYERS = [
  "model",
  "session",
  "art",
  "words",
  "app",
  "table",
  "coach",
  "push",
  "safety",
  "screens",
  "main.js",
  "embed.js",
  "start.js",
  "service-worker.js",
];
const OF_THE_BROWSER =
  /(?<![.#\w])(window|globalThis|self|document|location|history|navigator|localStorage|sessionStorage|fetch|WebSocket|Date|performance|crypto|setTimeout|setInterval|requestAnimationFrame|addEventListener|Math\.random)\b/;

const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);
const inLayers = (...layers) => MODULES.filter((path) => layers.includes(LAYERS[layerOf(path)]));

test("imports point one way", () => {
  assert.deepEqual(new Set(MODULES.map((path) => LAYERS[layerOf(path)])), new Set(LAYERS));
  for (const path of MODULES) {
    for (const other of mentionedIn(path)) {
      assert.ok(MODULES.includes(other) && layerOf(other) <= layerOf(path), `${path} imports ${other}`);
    }
  }
});

test("no screen imports another", () => {
  const screenOf = (path) => path.match(/^screens\/([^/]+)/)?.[1];
  for (const path of inLayers("screens")) {
    for (const other of mentionedIn(path).filter(screenOf))
      assert.equal(screenOf(other), screenOf(path), path);
  }
});

test("what a table downloads late imports nothing more, so it can be tried again", () => {
  const atHand = withImports("main.js", "screens/live/open.js");
  const late = atHand.flatMap((path) => [...codeOf(path).matchAll(/loadModule\("(.+?)"/g)]);
  assert.ok(late.length > 0);
  for (const [, path] of late) {
    const lacking = withImports(path).filter((other) => other !== path && !atHand.includes(other));
    assert.deepEqual(lacking, [], path);
  }
});

test("an embed has no router, and nothing that moves, takes the focus or asks for my tables", () => {
  const forPlayers =
    /^(main|push\/.*|app\/(my-tables|turns|nights)|table\/controls|screens\/live\/(actions|extras))\.js/;
  assert.ok(withImports("main.js", "screens/live/open.js").some((path) => forPlayers.test(path)));
  assert.deepEqual(
    withImports("embed.js").filter((path) => forPlayers.test(path)),
    [],
  );
});

test("the model and the session touch no page, storage, network, clock or chance", () => {
  for (const path of inLayers("model", "session"))
    assert.equal(codeOf(path).match(OF_THE_BROWSER)?.[0], undefined, path);
});

test("what draws a table cannot send, fetch or navigate", () => {
  const acting = /^(session\/|app\/(api|browser|navigation)\.js)/;
  assert.deepEqual(
    withImports(...inLayers("table")).filter((path) => acting.test(path)),
    [],
  );
  for (const path of inLayers("table"))
    assert.equal(codeOf(path).match(/(?<![.#\w])(fetch|WebSocket|location|history)\b/)?.[0], undefined, path);
});
