// The dialogs that block a player and report a name or a game. See docs/safety.md.
// A table downloads this late, so it imports only what a table already has.

import { explain, request } from "../app/api.js";
import { button, h, onAction, toast } from "../app/dom.js";
import { loadStyles } from "../app/downloads.js";
import { KEY_CHANGED, saved } from "../app/storage.js";
import { refreshDialog, showDialog } from "../app/widgets.js";
import { loadWords, nameOf, words } from "../app/words.js";

/** @import {Child} from "../app/dom.js" */

/** @typedef {{handle: string} | {table: string, seat?: number, name?: string | null}} Subject */
/** @typedef {{reason: string, note: string}} Draft */
/**
 * @typedef {object} Question What a dialog asks before it sends a request.
 * @property {string} title
 * @property {Child[]} body
 * @property {string} yes the button's label
 * @property {string} [no] the other's, if it is not Cancel
 * @property {string} [look] its class
 * @property {Record<string, string>} problems by the error's code, where the common words will not do
 */

const LONGEST_NOTE = 300;
const REASONS = /** @type {const} */ (["name", "cheating", "stalling", "other"]);

await Promise.all([loadWords(["safety"]), loadStyles("safety")]);

/** Unsent reports, by subject. The clock's warning closes any dialog, and must not cost what was typed.
 * @type {Map<string, Draft>} */
const drafts = new Map();
addEventListener(KEY_CHANGED, () => drafts.clear());

/** @param {Subject} subject a player, a seat at a table, or a whole game */
export function showReport(subject) {
  const about =
    "handle" in subject ? { handle: subject.handle } : { table: subject.table, seat: subject.seat };
  const draft = drafts.get(JSON.stringify(about)) ?? { reason: "", note: "" };
  drafts.set(JSON.stringify(about), draft);

  const dialog = showQuestion(
    "send-report",
    () => reportForm(subject, draft),
    async () => {
      if (!draft.reason) throw new Error("no_reason");
      const note = draft.note.replace(/[\s\p{Cc}]+/gu, " ").trim();
      await request("reports", {
        player: saved.player,
        ...about,
        reason: draft.reason,
        note: note || undefined,
      });
      drafts.delete(JSON.stringify(about));
      toast(words.safety.report.sent);
    },
  );
  dialog.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) draft.note = target.value;
    if (target instanceof HTMLInputElement) draft.reason = target.value;
    refreshDialog();
  });
}

/**
 * Asks whether to block a player, or to unblock one who is blocked.
 * @param {string} handle
 * @param {boolean} isBlocked
 * @param {(isBlocked: boolean) => void} [onChanged] called once the server has it
 */
export function showBlock(handle, isBlocked, onChanged) {
  const change = isBlocked ? "unblock" : "block";
  return showQuestion(
    `confirm-${change}`,
    () => {
      const { title, effects, yes, problems } = words.safety[change];
      const body = [points(effects)];
      return {
        title: title(inSentence(handle)),
        body,
        yes,
        problems,
        look: isBlocked ? "primary" : "danger",
      };
    },
    async () => {
      await request("my/blocks", { player: saved.player, [change]: handle });
      toast(words.safety[change].done(inSentence(handle)));
      onChanged?.(!isBlocked);
    },
  );
}

/**
 * A dialog that stays open until its request has succeeded, and says why it has not.
 * @param {string} action of the button that sends
 * @param {() => Question} question
 * @param {() => Promise<void>} send
 */
export function showQuestion(action, question, send) {
  let isSending = false;
  /** @type {Error | null} */
  let failure = null;
  const problem = () => failure && (question().problems[failure.message] ?? explain(failure));

  const dialog = showDialog(() => {
    const { title, body, yes, no = words.safety.cancel, look = "primary" } = question();
    const answers = [
      // Closing cannot call back a request that is on its way.
      button("cancel", isSending ? words.close : no, { "data-closes": true }),
      button(action, isSending ? words.safety.sending : yes, {
        class: look,
        "aria-disabled": `${isSending}`,
      }),
    ];
    const ending = [h("p.problem", { role: "alert" }, problem()), h("div.actions", {}, answers)];
    return [title, ...body, h("footer", {}, ending)];
  });
  dialog.classList.add("question");

  async function sendOnce() {
    if (isSending) return;
    [isSending, failure] = [true, null];
    refreshDialog();
    try {
      await send();
      dialog.close();
    } catch (error) {
      [isSending, failure] = [false, /** @type {Error} */ (error)];
      if (dialog.open) refreshDialog();
      else toast(problem() ?? "");
    }
  }

  onAction(dialog, { [action]: sendOnce });
  // Whatever the player does next may make it untrue.
  const dropFailure = () => {
    failure = null;
  };
  for (const type of ["input", "click"]) dialog.addEventListener(type, dropFailure, { capture: true });
  return dialog;
}

/** @param {(string | Node | (string | Node)[])[]} sentences */
export function points(sentences) {
  return h(
    "ul.points",
    {},
    sentences.map((sentence) => h("li", {}, sentence)),
  );
}

/** @param {Subject} subject @param {Draft} draft @returns {Question} */
function reportForm(subject, draft) {
  const { report } = words.safety;
  const reasons = REASONS.map((value) => {
    const input = h("input", { type: "radio", name: "reason", value, checked: draft.reason === value });
    return h("label", {}, input, report.reasons[value]);
  });
  const field = { id: "note", rows: 2, maxlength: LONGEST_NOTE, dir: "auto", "aria-describedby": "length" };
  const note = h(
    "div.field.note-field",
    {},
    h("label", { for: "note" }, report.note),
    h("span", { id: "length" }, `${draft.note.length}/${LONGEST_NOTE}`),
    h("textarea", field, draft.note),
  );
  return {
    title: titleOf(subject),
    body: [
      h("fieldset.reasons", {}, h("legend", {}, report.why), h("div", {}, reasons)),
      note,
      h("p.small-print", {}, report.about),
    ],
    yes: report.yes,
    problems: { ...report.problems, not_found: "handle" in subject ? report.noPlayer : report.noTable },
  };
}

/** @param {Subject} subject */
function titleOf(subject) {
  const { report } = words.safety;
  if ("handle" in subject) return report.title(inSentence(subject.handle));
  if (subject.seat === undefined) return report.titleOfGame;
  // `nameOf` needs a table, to number a name that is empty or could mislead.
  const names = [...Array(subject.seat).fill(""), subject.name ?? ""];
  return report.title(nameOf({ players: names.map(() => "human"), names }, subject.seat));
}

/** A handle may be written from right to left. @param {string} handle */
function inSentence(handle) {
  return nameOf({ players: ["human"], names: [handle] }, 0);
}
