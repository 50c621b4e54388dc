import assert from "node:assert/strict";
import { test } from "node:test";

let loads = 0;

/** The module, as a newly loaded page has it. `disk.text` is what the browser keeps. */
function load(disk, query = "") {
  const browser = {
    localStorage: { getItem: () => disk.text ?? null, setItem: (_, text) => Object.assign(disk, { text }) },
    navigator: { languages: ["de-DE", "ro-RO"] },
    location: { href: `http://localhost/${query}` },
    history: { replaceState() {} },
    addEventListener() {},
  };
  for (const [name, value] of Object.entries(browser))
    Object.defineProperty(globalThis, name, { value, configurable: true });
  return import(`../../client/app/storage.js?${loads++}`);
}

test("a first visit keeps a key, in format 1, and takes the browser's language", async () => {
  const disk = {};
  const { saved } = await load(disk);
  assert.match(saved.player, /^[0-9a-f]{32}$/);
  assert.deepEqual([JSON.parse(disk.text), saved.lang], [{ version: 1, player: saved.player }, "ro"]);
});

test("a choice in the address is remembered, if it is one", async () => {
  const disk = {};
  await load(disk, "?lang=fr&speed=warp");
  const { saved } = await load(disk);
  assert.deepEqual([saved.lang, saved.speed], ["fr", "normal"]);
});

test("a value of the wrong type is ignored, and an unknown field is kept", async () => {
  const disk = { text: '{"seats": 5, "name": null, "later": [1]}' };
  const { saved, save } = await load(disk);
  save({ sound: false });
  assert.deepEqual([saved.seats, saved.name, JSON.parse(disk.text).later], [{}, "", [1]]);
});

test("two tabs do not lose each other's seats, and the newest hundred are kept", async () => {
  const disk = {};
  const tabs = [await load(disk), await load(disk)];
  for (let table = 0; table <= 100; table++) tabs[table % 2].saveSeat(`t${table}`, { seat: 0 });
  const kept = Object.keys(JSON.parse(disk.text).seats);
  assert.deepEqual([kept.length, kept[0]], [100, "t1"]);
});
