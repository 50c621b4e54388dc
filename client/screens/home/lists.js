// The home page's lists, in their order. A newcomer downloads them only if a public table is open.

import { keepTrying, loadModule } from "../../app/downloads.js";
import { hasPlayedPerson, keepsTurns, mine } from "../../app/my-tables.js";
import { isKeyAtRisk, saved } from "../../app/storage.js";
import { insistOnReload, isOutdated } from "../../app/updates.js";
import { words } from "../../app/words.js";

/** @import {Listing} from "../../app/api.js" */

/** @type {typeof import("./rows.js")} An import could not be tried again: see `loadModule`. */
const { computerRow, list, loadWhatRowsNeed, publicRow, row } = await loadModule("screens/home/rows.js");

export class Lists {
  /** @type {typeof import("./friends.js") | null | undefined} Null while it is on its way. */
  #friends;
  /** @type {typeof import("./nights.js") | null | undefined} The same. */
  #nights;
  /** @type {() => HTMLElement | false} */
  #keyNotice = () => false;
  #changed;
  #closing;

  /** @param {() => void} changed @param {AbortSignal} closing */
  constructor(changed, closing) {
    this.#changed = changed;
    this.#closing = closing;
    if (isKeyAtRisk()) this.#loadKeyNotice().catch(() => {});
  }

  /** What I can act on, the most pressing first. */
  awaiting() {
    this.#loadFriends();
    this.#loadNights();
    const againstComputer = mine.unfinished.filter((each) => !keepsTurns(each));
    return [
      this.#nights?.underWay(),
      this.#friends?.yourTurn(),
      this.#friends?.rematchOffers(),
      this.#friends?.endedGames(),
      list("mine", words.lists.myGames, againstComputer.map(computerRow)),
      dailyFive(),
    ];
  }

  /** What waits on others, and their tables. @param {Listing[]} publicTables */
  rest(publicTables) {
    const others = publicTables.filter(({ table }) => !mine.unfinished.some((own) => own.table === table));
    loadWhatRowsNeed([...mine.unfinished, ...mine.ended, ...others], this.#changed);
    return [
      this.#keyNotice(),
      this.#friends?.waitingForOthers(),
      this.#nights?.atRest(),
      list("public", words.lists.publicTables, others.map(publicRow)),
    ];
  }

  isLive() {
    return this.#friends?.isLive();
  }

  /** @param {string} kind of list */
  dismiss(kind) {
    this.#friends?.dismiss(kind);
  }

  async #loadFriends() {
    if (this.#friends !== undefined || !(hasPlayedPerson() || mine.unfinished.some(keepsTurns))) return;
    this.#friends = null;
    this.#friends = await needed(() => loadModule("screens/home/friends.js"));
    if (!this.#closing.aborted) this.#friends?.countDown(this.#changed, this.#closing);
  }

  async #loadNights() {
    if (this.#nights !== undefined || !mine.nights.length) return;
    this.#nights = null;
    this.#nights = await needed(() => loadModule("screens/home/nights.js"));
    this.#changed();
  }

  async #loadKeyNotice() {
    this.#keyNotice = await (await loadModule("app/key-notice.js")).keyNotice();
    this.#changed();
  }
}

/** Null if the site has been updated, and the file is gone. @template T @param {() => Promise<T>} download */
function needed(download) {
  return keepTrying(download, isOutdated).catch(() => {
    insistOnReload();
    return null;
  });
}

function dailyFive() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const { title, name, about, play } = words.lists.daily;
  return saved.daily < today && list("today", title, [row("/daily", name, about, false, play)]);
}
