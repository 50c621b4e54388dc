import assert from "node:assert/strict";
import { test } from "node:test";
import { likeliest, readKey, tableToReturnTo } from "../../client/screens/key/reading.js";
import { standInBrowser } from "./browser.js";

standInBrowser();
const { saved } = await import("../../client/app/storage.js");
const { adopt, FORMER_KEYS_KEPT, forget, hasRoomFor } = await import("../../client/screens/key/keyring.js");

const KEY = "8208f9770e750f3b22c3df2ee190e2e7";
const LINK = `https://cards.example/key#${KEY}`;

test("a key or its link is read as people type and paste it", () => {
  for (const text of [
    KEY.toUpperCase(),
    ` ${KEY}.\n`,
    `“${KEY}”`,
    KEY.replace(/.{4}/g, "$& "),
    KEY.replace(/.{8}/g, "$&-\r\n"),
    `\u200b${KEY.slice(0, 9)}\u00ad${KEY.slice(9)}`,
    KEY.replaceAll("0", "O").replace("1", "l"),
    KEY.replace("8", "８"),
    `Ma clé de cribbage : ${KEY.replace(/.{4}/g, "$& ")}`,
    `my key is ${KEY}, keep it`,
    `<${LINK}>.`,
    `${LINK}%20`,
    LINK.toUpperCase(),
    LINK.replace("#", "%23"),
    LINK.replace("#", "?fbclid=IwAR0#"),
    `cards.example/key/#${KEY}`,
    `Open this link.\n\n${LINK.slice(0, 44)}\n${LINK.slice(44)}\nSent from my phone`,
    `${LINK.slice(0, 23)}\n${LINK.slice(23)}`,
  ])
    assert.equal(likeliest(readKey(text).keys), KEY, text);
});

test("any key that the server takes is tried first as it stands", () => {
  for (const key of [KEY.toUpperCase(), KEY.slice(1), "MyOwnKeyForCribbage", "Z".repeat(64)]) {
    assert.equal(readKey(` ${key} `).keys[0], key);
    assert.equal(readKey(`https://cards.example/key#${key}`).keys[0], key);
  }
});

test("what holds no key gives none, and says why", () => {
  assert.deepEqual(readKey("8208 f977."), { keys: [], length: 8, isOtherLink: false });
  assert.deepEqual(readKey(KEY.repeat(3)), { keys: [], length: 96, isOtherLink: false });
  assert.deepEqual(readKey("é".repeat(32)).keys, []);
  for (const link of [
    "https://cards.example/t/mkdsg8s5zqxj5zwp",
    "cards.example/key",
    "https://cards.example",
  ])
    assert.deepEqual(readKey(link), { keys: [], length: 0, isOtherLink: true });
});

test("the screen goes on only to a table of this site", () => {
  assert.equal(tableToReturnTo("?then=%2Ft%2Fmkdsg8s5zqxj5zwp"), "mkdsg8s5zqxj5zwp");
  for (const then of ["", "/", "//other.example/t/abc", "https://other.example/t/abc", "/t/../api", "/t/a/b"])
    assert.equal(tableToReturnTo(`?then=${then}`), undefined);
});

test("a former key is set aside with its seats, and has them again when it comes back", () => {
  const [former, seats] = ["a".repeat(32), { t1: { seat: 1, token: "abc", nonce: "n" } }];
  Object.assign(saved, { player: former, seats, name: "Ada" });
  adopt(KEY, "Robin", true);
  assert.deepEqual(
    [saved.player, saved.name, saved.seats, saved.formerPlayers],
    [KEY, "Robin", {}, [former]],
  );
  adopt(former, "Ada", true);
  assert.deepEqual([saved.seats, saved.formerPlayers, saved.formerSeats], [seats, [KEY], { [KEY]: {} }]);
  forget(KEY);
  assert.deepEqual([saved.formerPlayers, saved.formerSeats], [[], {}]);
});

test("a key with no games is not kept, and none with games is pushed out", () => {
  const formerPlayers = Array.from({ length: FORMER_KEYS_KEPT }, (_, index) => `${index}`.padEnd(32, "b"));
  Object.assign(saved, { player: "a".repeat(32), seats: {}, formerPlayers });
  assert.deepEqual(
    [hasRoomFor(KEY, true), hasRoomFor(formerPlayers[3], true), hasRoomFor(KEY, false)],
    [false, true, true],
  );
  adopt(KEY, "", false);
  assert.deepEqual(saved.formerPlayers, formerPlayers);
});
