// Which hand comes next: harder after right answers, easier after misses, and the kinds that were missed again.

/** @import {Progress, Task, Verdict} from "./types.js" */

/** The kinds of hand that each level deals. The server knows how much a hand of each level holds. */
const BELOW_THE_TOP = [
  ["fifteen", "pair"],
  ["run", "fifteen", "pair"],
  ["long_fifteen", "nobs"],
  ["double_run", "flush", "triple"],
  ["false_flush", "false_run", "nineteen", "flush"],
];
export const KINDS = [...new Set(BELOW_THE_TOP.flat())];
export const LEVELS = [...BELOW_THE_TOP, KINDS.filter((kind) => kind !== "nineteen")];
export const RIGHT_TO_RISE = 3;
const WRONG_TO_FALL = 2;
const OWED_FOR_A_MISS = 2;
const MOST_OWED = 3;

/** Storage may hold anything. @param {Record<string, unknown>} stored @returns {Progress} */
export function progressFrom(stored) {
  const owed = KINDS.map((kind) => [kind, within(Object(stored.owed)[kind], 0, MOST_OWED)]);
  return {
    level: within(stored.level, 1, LEVELS.length),
    run: within(stored.run, 1 - WRONG_TO_FALL, RIGHT_TO_RISE),
    owed: Object.fromEntries(owed.filter(([, hands]) => hands)),
  };
}

/** Every other hand at most is brought back, so that its kind cannot be counted on.
 * @param {Progress} progress @param {Task | undefined} last @param {() => number} random @returns {Task} */
export function nextTask({ level, owed }, last, random) {
  const due = Object.entries(owed).flatMap(([kind, hands]) => Array(hands).fill(kind));
  const isBack = due.length > 0 && !last?.isBack;
  const kinds = isBack ? due : LEVELS[level - 1].filter((kind) => kind !== last?.kind);
  return { level, kind: kinds[Math.floor(random() * kinds.length)], isBack };
}

/** @param {Progress} progress @param {Task} task @param {Pick<Verdict, "isRight" | "toPractise">} verdict */
export function afterHand(progress, task, { isRight, toPractise }) {
  const owed = { ...progress.owed };
  if (isRight && owed[task.kind]) owed[task.kind]--;
  for (const kind of toPractise) owed[kind] = (owed[kind] ?? 0) + OWED_FOR_A_MISS;
  // Another tab may have changed the level since this hand was dealt.
  if (task.level !== progress.level) return progressFrom({ ...progress, owed });
  const run = isRight ? Math.max(progress.run, 0) + 1 : Math.min(progress.run, 0) - 1;
  const step = Number(run >= RIGHT_TO_RISE) - Number(run <= -WRONG_TO_FALL);
  const level = within(progress.level + step, 1, LEVELS.length);
  return progressFrom({ level, run: level === progress.level ? run : 0, owed });
}

/** @param {unknown} value @param {number} least @param {number} most */
function within(value, least, most) {
  return Math.max(least, Math.min(most, Number.isInteger(value) ? Number(value) : 0));
}
