// Who played a game between people, as they are now, and the way to report them.

import { request } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { handleMark, profileAddress } from "../../app/handles.js";
import { saved } from "../../app/storage.js";
import { explainFailedDownload } from "../../app/updates.js";
import { nameOf, words } from "../../app/words.js";
import { isBetweenPeople } from "../../model/state.js";
import { pegMark } from "../../table/panels/phrases.js";

/** @import {State} from "../../model/state.js" */
/** @typedef {{handle: string, change: {before: number, after: number} | null}} Seated */

/** The handle that a seat played under, with its mark. My own plate says "You". @param {State} state @param {number} seat */
export function handleAt(state, seat) {
  const isHandle = state.rated !== null && Boolean(state.names[seat]);
  return isHandle && seat !== state.me && handleMark(nameOf(state, seat));
}

export class Players {
  /** @type {{rated: boolean, players: (Seated | null)[]} | null} only for a table from the pool */
  #standing = null;
  /** @type {string | undefined} A link may choose `state.me`, and this browser may not hold my seat. */
  #myHandle;
  #table;
  #changed;

  /** @param {HTMLElement} root @param {string} table @param {() => void} changed */
  constructor(root, table, changed) {
    this.#table = table;
    this.#changed = changed;
    onAction(root, { report: (seat) => this.#report(seat).catch(explainFailedDownload) });
  }

  /** Without the answer, the game as a whole can still be reported. */
  async load() {
    const asked = [
      request(`tables/${this.#table}/players`),
      request("my/profile/peek", { player: saved.player }),
    ];
    const [standing, mine] = await Promise.all(asked.map((answer) => answer.catch(() => null)));
    [this.#standing, this.#myHandle] = [standing, mine?.profile?.handle];
    this.#changed();
  }

  /** @param {State} state */
  panel(state) {
    const { rated, unrated, reportGame } = words.review.players;
    if (!isBetweenPeople(state) && !state.departures.length) return null;
    if (!this.#standing) return button("report", reportGame, { class: "quiet" });
    const rows = this.#standing.players.map((player, seat) => this.#row(state, player, seat));
    return h("section.seated", {}, h("h2", {}, this.#standing.rated ? rated : unrated), h("ul", {}, rows));
  }

  /** @param {State} state @param {Seated | null} player @param {number} seat */
  #row(state, player, seat) {
    const { report, gone } = words.review.players;
    if (!player)
      return h("li", {}, pegMark(seat), h("p", {}, h("bdi", {}, nameOf(state, seat)), h("small", {}, gone)));
    const { handle, change } = player;
    const link = h(
      "a",
      { href: profileAddress(handle) },
      handleMark(handle),
      change && h("small", {}, `${words.handles.rating(change.before)} → ${change.after}`),
    );
    const attributes = { value: seat, class: "quiet", "aria-label": words.labelled(report, handle) };
    return h(
      "li",
      {},
      pegMark(seat),
      link,
      handle !== this.#myHandle && button("report", report, attributes),
    );
  }

  /** @param {string} chosen a seat, or the empty text for the whole game */
  async #report(chosen) {
    /** @type {typeof import("../../safety/dialogs.js")} */
    const { showReport } = await loadModule("safety/dialogs.js");
    const seat = chosen ? Number(chosen) : undefined;
    showReport({ table: this.#table, seat, name: this.#standing?.players[seat ?? -1]?.handle });
  }
}
