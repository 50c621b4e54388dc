// A club night before its start: what its presses do, and which panels each person sees.

import { explain, request, understands } from "../../app/api.js";
import { h, onAction, toast } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { navigate } from "../../app/navigation.js";
import { save, saved } from "../../app/storage.js";
import { words } from "../../app/words.js";
import { entrantList, leaveQuestion, myEntry } from "./entrants.js";
import { invitationPart } from "./invitation.js";
import { cancelQuestion, organiserNotes, removeQuestion, startPanel, startQuestion } from "./organiser.js";
import { ask } from "./question.js";

/** @import {Facts} from "./types.js" */

await loadStyles("entry");

/** @type {import("./types.js").Part} */
export function entryPart(screen) {
  const { id, root, signal, render } = screen;
  const invitation = invitationPart(screen);
  /** @type {import("./entrants.js").Draft} */
  const draft = { name: saved.name, problem: undefined, wasRemoved: false };
  /** @type {Facts} As last drawn. */
  let facts;
  /** @type {Set<string>} */
  const sending = new Set();
  /** @type {Record<string, Facts["night"]>} The night as it was before each request that has succeeded. */
  const nightBefore = {};
  /** @type {number | null} The entrant whom this page has asked to withdraw. */
  let leaving = null;

  /** The socket may tell of a change a second after the request is answered. @param {string} verb */
  const isBusy = (verb) => sending.has(verb) || (nightBefore[verb] === facts.night && !facts.isOffline);

  /** @param {string} verb @param {object} [body] */
  async function send(verb, body) {
    const { night } = facts;
    sending.add(verb);
    render();
    try {
      await request(`tournaments/${id}/${verb}`, { player: saved.player, ...body });
      nightBefore[verb] = night;
    } finally {
      sending.delete(verb);
      render();
    }
  }

  async function join() {
    if (isBusy("join")) return;
    const name = draft.name.trim();
    draft.problem = undefined;
    try {
      if (!name) throw new Error("bad_request");
      await send("join", { name, understands });
      save({ name });
    } catch (error) {
      draft.problem = /** @type {Error} */ (error);
      render();
      const field = root.querySelector("#entrant-name");
      if (field instanceof HTMLElement) field.focus();
      else showProblem(error);
    }
  }

  function leave() {
    leaving = facts.you.entrant;
    send("withdraw").catch((error) => {
      if (error.message === "forbidden") return; // It was done already.
      leaving = null;
      showProblem(error);
    });
  }

  /** @param {number} entrant */
  function remove(entrant) {
    // Its button is about to go, and the dialog would give the focus back to it.
    send("withdraw", { entrant }).then(() => focusOn("#entrants-title"), showProblem);
  }

  async function cancel() {
    await send("cancel");
    toast(words.entry.cancel.done);
    if (!signal.aborted) navigate("/", { replace: true });
  }

  /** @param {string} selector */
  function focusOn(selector) {
    /** @type {HTMLElement | null} */ (root.querySelector(selector))?.focus({ preventScroll: true });
  }

  /** Offline, the night may have started, and a withdrawal would then be for good.
   * @param {string} action @param {(facts: Facts) => false | import("./question.js").Question} question
   * @param {() => unknown} goAhead */
  function askWhileWaiting(action, question, goAhead) {
    if (facts.isOffline) return toast(words.errors.offline);
    ask(action, () => Boolean(root.querySelector(".entry")) && !facts.isOffline && question(facts), goAhead);
  }

  /** @param {Facts} next */
  function noteMyEntry({ you }) {
    if (!facts || facts.you.entrant === you.entrant) return;
    draft.problem = undefined;
    draft.wasRemoved = you.entrant === null && facts.you.entrant !== leaving;
    // The form and the button that leaves take each other's place.
    if (document.activeElement?.closest(".my-entry")) focusOn("#my-entry-title");
  }

  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.id !== "entrant-name") return;
    [draft.name, draft.problem] = [target.value, undefined];
    render();
  });
  root.addEventListener("submit", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".my-entry"))) return;
    event.preventDefault();
    join();
  });
  onAction(root, {
    "entry-leave": () => askWhileWaiting("leave", leaveQuestion, leave),
    "entry-remove": (value) =>
      askWhileWaiting(
        "remove",
        ({ night }) => removeQuestion(night, Number(value)),
        () => remove(Number(value)),
      ),
    "entry-start": () => askWhileWaiting("start", startQuestion, () => send("start").catch(showProblem)),
    "entry-cancel": () => askWhileWaiting("cancel", cancelQuestion, () => cancel().catch(showProblem)),
  });

  return (next) => {
    noteMyEntry(next);
    facts = next;
    const [mine, list] = [myEntry(facts, draft, isBusy("join")), entrantList(facts)];
    if (!facts.you.is_organiser) return h("div.entry", {}, mine, list, invitation(facts));
    const start = startPanel(facts, isBusy("start"));
    return h("div.entry.organising", {}, invitation(facts), mine, start, list, organiserNotes(facts));
  };
}

/** @param {unknown} error */
function showProblem(error) {
  toast((error instanceof Error && words.entry.problems[error.message]) || explain(error));
}
