// Forget me: the question, the request, and clearing this browser.

import { explain, request } from "../../app/api.js";
import { button, h, onAction, toast } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { NAVIGATED } from "../../app/navigation.js";
import { randomKey, save, saved } from "../../app/storage.js";
import { refreshDialog } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { points, showQuestion } from "../../safety/dialogs.js";
import { downloadGames } from "./download.js";

/** A new key opens the screen afresh, which must then say what happened. */
let isJustForgotten = false;
for (const type of [NAVIGATED, "popstate"]) {
  addEventListener(type, () => {
    isJustForgotten = false;
  });
}

export function forgottenNotice() {
  const { done, doneAbout } = words.forgetting;
  return isJustForgotten && h("section.panel.forgotten", {}, h("h2", {}, done), h("p", {}, doneAbout));
}

/** @param {() => boolean} mayHaveGames finished ones, to download */
export function confirmForgetMe(mayHaveGames) {
  const { player } = saved;
  /** @type {Promise<boolean> | null} whether the download in hand succeeds */
  let downloading = null;
  let downloadNews = () => "";
  let hasDownloadFailed = false;
  let mayBeDone = false;

  function question() {
    const { title, effects, otherKeys, download, yes, problems } = words.forgetting;
    const body = [
      mayHaveGames() &&
        h(
          "div.offer-download",
          {},
          button("download-first", download, { "aria-disabled": `${Boolean(downloading)}` }),
          h("p", { role: "status", class: hasDownloadFailed ? "problem" : "small-print" }, downloadNews()),
        ),
      points(effects.map(([lead, rest]) => [h("strong", {}, lead), ` ${rest}`])),
      saved.formerPlayers.length > 0 && h("p.small-print", {}, otherKeys),
    ];
    return { title, body, yes, no: mayBeDone ? words.close : undefined, problems, look: "danger" };
  }

  async function download() {
    hasDownloadFailed = false;
    downloadNews = () => words.forgetting.downloading;
    try {
      const hasGames = await downloadGames();
      downloadNews = () => words.forgetting[hasGames ? "downloaded" : "noGames"];
      return true;
    } catch (error) {
      hasDownloadFailed = true;
      downloadNews = () => `${words.forgetting.notDownloaded} ${explain(error)}`;
      return false;
    } finally {
      downloading = null;
      refreshDialog();
    }
  }

  const dialog = showQuestion("confirm-forget-me", question, async () => {
    // Forgetting would cut the download short.
    if (downloading && !(await downloading)) throw new Error("no_download");
    await request("my/forget", { player }).catch((error) => {
      if (error.message === "rate_limited") throw error;
      mayBeDone = true;
      throw new Error("unconfirmed");
    });
    clearBrowser(player);
  });
  onAction(dialog, {
    "download-first"() {
      downloading ??= download();
      refreshDialog();
    },
  });
}

/** Settings stay, and so do other keys. Every tab follows the new key. @param {string} player */
function clearBrowser(player) {
  save({}); // Another tab may have changed the key meanwhile, and set this one aside.
  const { [player]: _, ...formerSeats } = saved.formerSeats;
  const keyring = { formerSeats, formerPlayers: saved.formerPlayers.filter((key) => key !== player) };
  toast(words.forgetting.done);
  if (saved.player !== player) return save(keyring);

  const hadPush = saved.push.isOn || saved.push.held;
  isJustForgotten = true;
  const blank = { seats: {}, name: "", push: {}, lesson: {}, drill: {}, daily: "", remindOfKey: true };
  save({ ...keyring, ...blank, player: randomKey() });
  // Newer API: it is called only if it is there.
  navigator.clearAppBadge?.().catch(() => {});
  if (hadPush)
    loadModule("push/notifications.js").then(
      ({ unsubscribe }) => unsubscribe(),
      () => {},
    );
}
