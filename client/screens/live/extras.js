// What only some tables need, or only at some stage, and so is not downloaded until then.

import { fetchChances, fetchInvitation } from "../../app/api.js";
import { keepTrying, loadModule } from "../../app/downloads.js";
import { keepsTurns } from "../../app/my-tables.js";
import { saved } from "../../app/storage.js";
import { insistOnReload, isOutdated } from "../../app/updates.js";
import { loadWords } from "../../app/words.js";
import { isBetweenPeople, isSlow, isThreeOrFour, isUndealt, scoresAtDeal } from "../../model/state.js";
import { loadEndings } from "../../table/endings.js";
import { loadVariants } from "../../table/variants.js";

/** @import {Fetched, Options} from "./types.js" */

export class Extras {
  /** @type {Fetched} */
  fetched = {};
  #requested = new Set();
  #options;
  #arrived;

  /** @param {Options} options @param {(fetched: Fetched) => void} arrived */
  constructor(options, arrived) {
    this.#options = options;
    this.#arrived = arrived;
  }

  /** @param {import("../../session/session.js").Snapshot} snapshot */
  fetchWhatIsDue({ state, events, choice }) {
    const [{ table, mayJoin, offer }, isSeated, deal] = [this.#options, state.me !== null, state.rows.length];
    const isWithPerson = isSeated && state.seq && keepsTurns(state);
    const isOver = state.result || state.closed;
    if (choice.lifted.length || state.starter || (state.seq && isBetweenPeople(state)) || isOver)
      this.#once("endings", async () => {
        const download = () => Promise.all([loadModule("screens/live/outcome.js"), loadEndings()]);
        return { outcome: (await withRetries(download))?.[0] };
      });
    if (opensVariant(events[0]))
      this.#once("variant", async () => {
        const hasGroup = "players" in events[0] && events[0].players.length > 2;
        const download = () => Promise.all([loadVariants(), hasGroup && loadModule("screens/live/group.js")]);
        return { hasVariant: Boolean(await withRetries(download)) };
      });
    if (
      offer ||
      (mayJoin && isBetweenPeople(state) && isUndealt(state) && state.rated === null && !state.tournament)
    )
      this.#once("waiting", async () => {
        const download = () => Promise.all([loadModule("screens/live/waiting.js"), loadWords(["waiting"])]);
        return { waiting: (await withRetries(download))?.[0] };
      });
    if (state.rules.clock || isWithPerson)
      this.#once("time", async () => {
        const load = () =>
          state.rules.clock ? loadModule("screens/live/clocks.js") : loadModule("screens/live/claims.js");
        const download = () => Promise.all([load(), loadWords(["time"])]);
        return { timeModule: (await withRetries(download))?.[0] };
      });
    if (opensSlowTable(events[0]))
      this.#once("days", async () => ({
        daysModule: await withRetries(() => loadModule("screens/live/days.js")),
      }));
    if (isWithPerson) {
      this.#once("other games", async () => {
        const download = async () => {
          const { otherGames } = await loadModule("screens/live/other-games.js");
          return otherGames(table, { state, events }, () => this.#arrived({}));
        };
        return { others: await optional(download) };
      });
      this.#once("push", async () => ({ push: await optional(() => loadModule("push/notifications.js")) }));
    }
    if (state.seq) this.#once("addition", async () => ({ addition: await additionFor(state, table) }));
    if (isSeated && state.seq && state.names.includes(null))
      this.#once("invitation", async () => ({ invitation: await fetchInvitation(table) }));
    if (!isSeated && deal && !state.result && !state.rules.variant)
      this.#once(`chances ${deal}`, async () => {
        const { dealer, target } = state;
        const chances = await fetchChances({ scores: scoresAtDeal(state), dealer, target });
        return { chances, odds: await optional(() => loadModule("table/panels/chances.js")) };
      });
    if (isSeated && state.rules.counting)
      this.#once("counting", async () => ({
        counting: await withRetries(() => loadModule("screens/live/counting.js")),
      }));
    if (deal > 1)
      this.#once("the check of the deals", async () => {
        await loadModule("model/fairness.js").catch(() => {}); // now, in case the server is away at the end
        return {};
      });
    if (state.result)
      this.#once("verdict", async () => {
        /** @type {typeof import("../../model/fairness.js") | undefined} */
        const fairness = await withRetries(() => loadModule("model/fairness.js"));
        const seat = state.me ?? state.formerSeat;
        const notes = seat === null ? undefined : saved.seats[table];
        return { verdict: await fairness?.checkDeals(events, seat, notes, crypto.subtle) };
      });
  }

  /** @param {string} name @param {() => Promise<Fetched>} fetch */
  async #once(name, fetch) {
    if (this.#requested.has(name)) return;
    this.#requested.add(name);
    const fetched = await fetch();
    Object.assign(this.fetched, fetched);
    this.#arrived(fetched);
  }
}

/** @param {import("../../model/events.js").GameEvent} [event] */
export function opensSlowTable(event) {
  return event?.type === "table_opened" && isSlow(event.rules);
}

/** @param {import("../../model/events.js").GameEvent} [event] */
export function opensVariant(event) {
  return event?.type === "table_opened" && Boolean(event.rules.variant);
}

/** @param {import("../../model/state.js").State} state @param {string} table */
function additionFor(state, table) {
  if (state.tournament) return withRetries(() => loadModule("screens/live/night.js"));
  if (state.rated !== null) return withRetries(() => loadModule("screens/live/pool.js"));
  if (isThreeOrFour(state)) return withRetries(() => loadModule("screens/live/group.js"));
  if (state.rules.variant && isBetweenPeople(state))
    return optional(() => loadModule("screens/live/five-card.js"));
  if (state.me === null || isBetweenPeople(state))
    return optional(() => loadModule("screens/live/people.js"));
  if (history.state?.seeks) return withRetries(() => loadModule("screens/live/meanwhile.js"));
  if (saved.seats[table]?.hasTips) return optional(() => loadModule("screens/live/guide.js"));
}

/** It gives up only if a deploy has taken the file away. @template T @param {() => Promise<T>} download */
async function withRetries(download) {
  try {
    return await keepTrying(download, isOutdated);
  } catch {
    insistOnReload();
  }
}

/** The game goes on without it. @template T @param {() => Promise<T>} download */
function optional(download) {
  return keepTrying(download, isOutdated).catch(() => {});
}
