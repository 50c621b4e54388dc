// The words that all who follow a club night need.

/** @import {Counted} from "../types.js" */

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export default {
  night: {
    title: "Club night",
    /** @type {Counted} For an entrant whose name has been erased. */
    erased: (number) => `Entrant ${number}`,
    computer: "Classic (computer)",
    /** @type {Counted} */
    place: (rank) => `${rank}${SUFFIXES[ORDINALS.select(rank)]}`,
    /** @type {Counted} */
    round: (round) => `Round\u00a0${round}`,
    /** @type {(round: number, games: number) => string} */
    roundOf: (round, games) => `Round\u00a0${round} of\u00a0${games}`,
    /** @type {Counted} */
    games: (games) => `${games}\u00a0game${games === 1 ? "" : "s"}`,
    /** @type {Counted} */
    points: (points) => `${points}\u00a0game point${points === 1 ? "" : "s"}`,
    gamePoints: "Game points",
    spread: "Spread",
    standings: "Standings",
    watch: "Watch",
  },
};
