import assert from "node:assert/strict";
import { test } from "node:test";
import { standInBrowser } from "./browser.js";

standInBrowser();
const { save } = await import("../../client/app/storage.js");
const { loadWords, rulesInBrief, showChosenLanguage } = await import("../../client/app/words.js");

const CLOCKS = [1, 60, 120, 5400, 86_401, 604_800];
const READINGS = {
  en: ["1 second", "60 seconds", "2 minutes", "1 hour 30 minutes", "1 day 1 second", "7 days"],
  fr: ["1 seconde", "60 secondes", "2 minutes", "1 heure 30 minutes", "1 jour 1 seconde", "7 jours"],
  ro: ["1 secundă", "60 de secunde", "2 minute", "1 oră 30 de minute", "1 zi 1 secundă", "7 zile"],
};
const PER_TURN = { en: "a turn", fr: "par tour", ro: "pe mutare" };

for (const [lang, readings] of Object.entries(READINGS)) {
  test(`any clock is read out exactly, in ${lang}`, async () => {
    save({ lang });
    await loadWords(["common"]);
    await showChosenLanguage();
    assert.deepEqual(
      CLOCKS.map((clock) => rulesInBrief({ clock }).replace(/\s/g, " ")),
      readings.map((time) => `${time} ${PER_TURN[lang]}`),
    );
  });
}
