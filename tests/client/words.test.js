// The type checker compares the keys of each language's parts. These check what it cannot see.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIENT, codeOf, MODULES, withImports } from "./source.js";

const partsOf = (lang) => MODULES.flatMap((path) => path.match(`^words/${lang}/(.+)\\.js`)?.[1] ?? []).sort();
const LANGUAGES = codeOf("app/storage.js")
  .match(/LANGUAGES = {(.+?)}/s)[1]
  .match(/\w+(?=:)/g);

// These modules use that key only at a table of three or four, which is not drawn until it has the words.
const AT_THREE_OR_FOUR = {
  "screens/live/actions.js": "leaving",
  "screens/live/claims.js": "takeover",
  "screens/live/clocks.js": "takeover",
  "screens/live/live-table.js": "sides",
};

async function keysOf(parts) {
  const modules = await Promise.all(parts.map((part) => import(new URL(`words/en/${part}.js`, CLIENT))));
  return modules.flatMap((module) => Object.keys(module.default));
}

/** As `words.key` or `const { key } = words`. */
function keysUsedIn(path) {
  const uses = codeOf(path).matchAll(/(?<![/\w-])words\.(\w+)|{([\w\s,]+)} = words;/g);
  return [...uses].flatMap(([, key, keys]) => key ?? keys.match(/\w+/g));
}

test("every language has every part, and none imports anything", () => {
  assert.ok(LANGUAGES.length > 2);
  for (const lang of LANGUAGES) {
    assert.deepEqual(partsOf(lang), partsOf("en"), lang);
    // An import would cost a round trip, and could not be tried again if it failed.
    for (const part of partsOf(lang)) assert.doesNotMatch(codeOf(`words/${lang}/${part}.js`), /^import /m);
  }
});

test("no two parts have the same key", async () => {
  const keys = await keysOf(partsOf("en"));
  assert.deepEqual(keys, [...new Set(keys)]);
});

test("each screen loads the words that its modules use", async () => {
  const listed = [...codeOf("main.js").matchAll(/parts: (\[.*?\]),\s+load: .*?import\("\.\/(.+?)"/gs)];
  assert.equal(listed.length, codeOf("main.js").match(/\bimport\(/g).length);
  const screens = [
    ...listed.map(([, parts, path]) => [path, JSON.parse(parts)]),
    ["main.js", []],
    ["embed.js", ["table", "time", "embed"]],
    ["screens/menu.js", ["menu"]],
    ["screens/settings.js", ["menu"]],
    ["screens/share.js", ["embed"]],
    ["screens/home/nights.js", ["night", "turns"]],
    ["screens/live/outcome.js", ["table"]],
    ["screens/live/waiting.js", ["waiting"]],
    ["screens/live/claims.js", ["table", "time"]],
    ["screens/live/clocks.js", ["table", "time"]],
    ["table/panels/show.js", ["table"]],
    ["table/panels/show-room.js", ["table"]],
    ["table/panels/confetti.js", ["table"]],
    ["table/panels/chances.js", ["table"]],
    ["table/variants/prompts.js", ["table", "variants"]],
    ["table/variants/round-seats.js", ["table", "variants"]],
    ["table/variants/round-frame.js", ["variants"]],
    ["table/panels/result.js", ["table"]],
    ["table/ending-sentences.js", ["table"]],
    ["screens/home/options.js", ["home", "rules", "options"]],
    ["screens/home/setup.js", ["home", "rules", "options", "setup"]],
    ["screens/home/rows.js", ["lists", "turns"]],
    ["screens/home/lists.js", ["lists"]],
    ["screens/home/group-rows.js", ["seating"]],
    ["screens/live/group.js", ["table", "seating"]],
    ["screens/live/give-seat.js", ["seating", "options"]],
    ["screens/live/five-card.js", ["seating"]],
    ["screens/live/group-sheet.js", ["table", "waiting", "seating"]],
    ["screens/home/friends.js", ["turns"]],
    ["screens/live/other-games.js", ["turns"]],
    ["app/seeking.js", ["seek"]],
    ["screens/live/meanwhile.js", ["table", "seek"]],
    ["screens/live/guide.js", ["guide"]],
    ["screens/live/people.js", ["table", "people"]],
    ["screens/live/way-to-seat.js", ["people"]],
    ["screens/live/pool.js", ["table", "pool"]],
    ["screens/live/pool-panels.js", ["table", "pool", "handles"]],
    ["screens/help.js", ["help"]],
    ["table/variants/outcome.js", ["table", "sides"]],
    ["table/variants/narration.js", ["table", "sides"]],
    ["table/variants/names.js", ["table", "sides"]],
    ["table/variants/head-start.js", ["table", "sides"]],
    ["table/variants/prompts.js", ["table", "variants"]],
    ["table/variants/round-frame.js", ["variants"]],
    ["table/variants/round-seats.js", ["table", "variants"]],
    ["screens/live/counting.js", ["table"]],
    ["screens/live/days.js", ["table", "days"]],
    ["app/key-notice.js", ["key"]],
    ["coach/explanation.js", ["advice"]],
    ["push/notifications.js", ["push"]],
    ["push/call.js", ["night"]],
    ["push/call-panels.js", ["night"]],
    ["screens/live/night.js", ["table", "night"]],
    ["screens/live/night-panels.js", ["table", "night"]],
    ["push/panels.js", ["push"]],
    ["safety/dialogs.js", ["safety"]],
  ];
  for (const [screen, parts] of screens) {
    // A table waits for its endings before it uses them.
    const loaded = await keysOf(["common", ...parts, ...(parts.includes("table") ? ["endings"] : [])]);
    for (const path of withImports(screen)) {
      if (path === "app/handles.js") loaded.push("handles"); // It loads its own.
      for (const key of keysUsedIn(path))
        assert.ok([...loaded, AT_THREE_OR_FOUR[path]].includes(key), `${screen} lacks ${key}, for ${path}`);
    }
  }
});
