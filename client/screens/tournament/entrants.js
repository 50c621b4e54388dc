// Before the start: the list of entrants, and the panel in which I enter or wait.

import { explain } from "../../app/api.js";
import { button, h } from "../../app/dom.js";
import { entrantName } from "../../app/night-words.js";
import { isForTabOnly } from "../../app/storage.js";
import { icon } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { callOptions } from "../../push/call.js";

/** @import {Facts} from "./types.js" */
/** @typedef {{name: string, problem: Error | undefined, wasRemoved: boolean}} Draft */

const MOST_ENTRANTS = 128;

/** @param {Facts} facts @param {Draft} draft @param {boolean} isJoining */
export function myEntry(facts, draft, isJoining) {
  const { night, you } = facts;
  const { join, entered } = words.entry;
  const isIn = you.entrant !== null;
  const isFull = night.entrants.length >= MOST_ENTRANTS;
  const invitation = isFull ? join.full : you.is_organiser ? join.organiserTitle : join.title;
  const title = isIn ? entered.title(entrantName(night, you.entrant)) : invitation;
  return h(
    "section.panel.my-entry",
    { "data-key": "mine", "data-entered": isIn },
    h("h2", { id: "my-entry-title", tabindex: -1 }, title),
    h("p.problem", { "data-key": "removed", role: "alert" }, draft.wasRemoved && join.removed),
    isIn
      ? waiting(facts)
      : isFull
        ? h("p", {}, words.entry.problems.tournament_full)
        : joinForm(facts, draft, isJoining),
  );
}

/** @param {Facts} facts */
function waiting({ you }) {
  const { entered } = words.entry;
  return h(
    "div",
    {},
    !you.is_organiser && [h("p.lead", {}, entered.wait), h("p", {}, entered.about)],
    callOptions(),
    isForTabOnly() && h("p.problem", {}, entered.forTabOnly),
    button("entry-leave", words.entry.leave.yes, { class: "quiet" }),
  );
}

/** @param {Facts} facts @param {Draft} draft @param {boolean} isJoining */
function joinForm({ you }, { name, problem }, isJoining) {
  const { join, problems } = words.entry;
  const input = h("input", {
    type: "text",
    id: "entrant-name",
    value: name,
    maxlength: 40,
    dir: "auto",
    autocomplete: "name",
    enterkeyhint: "go",
    "aria-invalid": ["bad_request", "name_taken"].includes(problem?.message ?? "") && "true",
    "aria-describedby": "entrant-problem",
  });
  const reason = problem && (problems[problem.message] ?? explain(problem));
  const press = {
    type: "submit",
    class: !you.is_organiser && "primary large",
    "aria-busy": isJoining && "true",
  };
  return h(
    "form",
    { novalidate: true },
    h("p", {}, you.is_organiser ? join.organiser : join.about),
    h("label.field", {}, join.name, input),
    h("p.problem", { id: "entrant-problem", role: "alert" }, reason),
    button("entry-join", join.enter, press),
    !you.is_organiser && h("a", { href: "/key" }, join.elsewhere),
  );
}

/** @param {Facts} facts */
export function entrantList({ night, you, live, isOffline }) {
  const { list } = words.entry;
  const here = new Set(live.here);
  const rows = night.entrants.map(({ entrant }) => {
    const [name, isMe] = [entrantName(night, entrant), entrant === you.entrant];
    const presence = isOffline ? "unknown" : here.has(entrant) ? "here" : "away";
    const note = isMe ? words.you : presence !== "unknown" && list[presence];
    const removal = {
      class: "quiet round",
      value: entrant,
      "aria-label": list.remove(name),
      title: list.remove(name),
    };
    return h(
      "li",
      { "data-key": entrant, "data-presence": presence, "data-me": isMe },
      h("div", {}, h("bdi", {}, name), " ", h("small", {}, note)),
      you.is_organiser && !isMe && button("entry-remove", icon("close"), removal),
    );
  });
  const present = night.entrants.filter(({ entrant }) => here.has(entrant)).length;
  return h(
    "section.panel.entrants",
    { "data-key": "entrants" },
    h(
      "header",
      {},
      h("h2", { id: "entrants-title", tabindex: -1 }, list.title(rows.length)),
      h("p", {}, rows.length > 0 && !isOffline && list.present(present)),
    ),
    rows.length ? h("ul", {}, rows) : h("p.nobody", {}, list.nobody),
  );
}

/** @param {Facts} facts */
export function leaveQuestion({ you }) {
  return you.entrant !== null && words.entry.leave;
}
