// What a table needs only at some stage, or only for some players. Each is fetched when it is first wanted.

import { request } from "../../app/api.js";
import { saved } from "../../app/storage.js";
import { checkDeals } from "../../model/fairness.js";
import { scoresAtDeal } from "../../model/state.js";
import { fetchInvitation } from "./invitation.js";

export class Extras {
  /** @type {import("./invitation.js").Invitation | null} */
  invitation = null;
  /** @type {typeof import("../../coach/reasons.js") | null} to word a hint */
  reasons = null;
  /** @type {number[] | null} each seat's chance of winning, for a spectator */
  chances = null;
  /** @type {import("../../model/fairness.js").Verdict | null} */
  fairness = null;
  #begun = new Set();
  #session;

  /** @param {import("./live-table.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  fetchWhatIsDue() {
    const { state, options, events } = this.#session;
    const [isSeated, deal] = [state.me !== null, state.rows.length];
    this.#once("invitation", isSeated && state.seq > 0 && state.names.includes(null), async () => {
      this.invitation = await fetchInvitation(options.table);
    });
    this.#once(`chances ${deal}`, !isSeated && deal > 0 && !state.result, async () => {
      const standing = { scores: scoresAtDeal(state), dealer: state.dealer, target: state.target };
      this.chances = (await request("chance", standing).catch(() => null))?.chances;
    });
    this.#once("fairness", Boolean(state.result) && deal > 0, async () => {
      this.fairness = await checkDeals(events, state.me, options.seat && saved.seats[options.table]);
    });
  }

  /** @param {string} name @param {boolean} isDue @param {() => Promise<void>} fetch */
  #once(name, isDue, fetch) {
    if (!isDue || this.#begun.has(name)) return;
    this.#begun.add(name);
    fetch().then(() => this.#session.render());
  }
}
