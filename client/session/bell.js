// When an entrant who is not at their table is to be called aloud.

/** @import {NextGame} from "../model/night.js" */

export class Bell {
  /** @type {Map<string, {stage: string, hasRung: boolean}>} By table. */
  #tables = new Map();

  /**
   * It rings when the table opens, when time is short, and when the cards are dealt to someone who came and went.
   * @param {NextGame} next
   * @param {{isAtTable: boolean, isShort: boolean}} situation
   * @returns {{ringsNow: boolean, hasRung: boolean}} whether it has rung for the stage that the game is at
   */
  follow({ stage: given, pairing: { table } }, { isAtTable, isShort }) {
    if (!table || given === "open") return { ringsNow: false, hasRung: false };
    const stage = given === "called" && isShort ? "late" : given;
    const before = this.#tables.get(table);
    const isDue = given === "called" || (given === "playing" && before?.stage === "seated");
    const ringsNow = isDue && stage !== before?.stage && !isAtTable;
    const hasRung = !isAtTable && (ringsNow || (stage === before?.stage && before.hasRung));
    this.#tables.set(table, { stage, hasRung });
    return { ringsNow, hasRung };
  }
}
