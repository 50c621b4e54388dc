// A club night from its start on.

import { explain, request } from "../../app/api.js";
import { button, h, onAction, toast } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { navigate } from "../../app/navigation.js";
import { entrantName } from "../../app/night-words.js";
import { saved } from "../../app/storage.js";
import { icon, showDialog } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { pairingsOf } from "../../model/night.js";
import { coachReport } from "./coach-figures.js";
import { focusIfLost } from "./focus.js";
import { Folds } from "./folds.js";
import { gamesPanel, progress, resultsPanel } from "./games.js";
import { nextGamePart } from "./next-game.js";
import { bestHandsPanel, paintCards, podiumPanel } from "./podium.js";
import { printout } from "./printout.js";
import { isProjected, projectorPart } from "./projector.js";
import { forfeitsNote, scorecard, standingInBrief } from "./scorecard.js";
import { standingsPanel } from "./standings.js";
import { askToWithdraw, withdrawButton } from "./withdrawal.js";

/** @import {Facts} from "./types.js" */

await Promise.all(["hall", "hall-standings", "hall-podium", "hall-projector", "hall-print"].map(loadStyles));

const SCREEN_ICON = "M3 5h18v11H3zM12 16v4m-4 0h8";

/** @type {import("./types.js").Part} */
export function hallPart(screen) {
  const { id, root, signal, render } = screen;
  const [nextGame, projector, folds] = [nextGamePart(screen), projectorPart(screen), new Folds(screen)];
  /** @type {Facts} */
  let facts;
  let hasPrintout = false; // It holds every scorecard, which is too much to draw at each change of score.
  let round = 1;

  async function openNext() {
    try {
      const { tournament } = await request(`tournaments/${id}/next`, { player: saved.player });
      if (!signal.aborted) navigate(`/tournament/${tournament}`);
    } catch (error) {
      toast(error instanceof Error && error.message === "too_many" ? words.prizes.tooMany : explain(error));
    }
  }

  /** @param {string} entrant */
  function withdraw(entrant) {
    askToWithdraw(() => facts, Number(entrant));
  }

  /** @param {number} entrant */
  function showScorecard(entrant) {
    const dialog = showDialog(() => [
      words.scorecard.of(entrantName(facts.night, entrant)),
      h("p.aside", {}, standingInBrief(facts.night, entrant)),
      ...scorecardWithButton(facts, entrant),
    ]);
    onAction(dialog, { withdraw });
    // The button that opened it is a new one if its row has moved since.
    dialog.addEventListener("close", () => focusIfLost(root, `[data-action=scorecard][value="${entrant}"]`));
  }

  /** @param {boolean} isWanted */
  function setPrintout(isWanted) {
    hasPrintout = isWanted;
    render();
  }

  onAction(root, {
    withdraw,
    scorecard: (entrant) => showScorecard(Number(entrant)),
    round(value) {
      round = Number(value);
      render();
    },
    print: () => print(),
    "open-next": openNext,
  });

  addEventListener("beforeprint", () => setPrintout(true), { signal });
  // Android is still printing when it says that it has finished.
  addEventListener("afterprint", () => setPrintout(facts?.night.status === "finished"), { signal });

  return (latest) => {
    facts = latest;
    queueMicrotask(() => paintCards(root));
    const content = isProjected() ? projector(facts) : hall(facts, nextGame(facts), folds, round);
    return [content, hasPrintout && printout(facts.night)].flat();
  };
}

/** @param {Facts} facts @param {import("../../app/dom.js").Child} nextGame @param {Folds} folds
 * @param {number} round whose results are shown at the end */
function hall(facts, nextGame, folds, round) {
  const { night, you } = facts;
  const isOver = night.status === "finished";

  const mine = you.entrant !== null && myScorecard(facts, you.entrant);
  return h(
    "div.hall",
    { "data-key": "hall" },
    nextGame,
    isOver
      ? h(
          "div.prizes",
          { "data-key": "prizes" },
          podiumPanel(night, afterwards(facts)),
          bestHandsPanel(night),
        )
      : h("div.going-on", { "data-key": "progress" }, progress(night), projectButton(), advice(you)),
    h(
      "div.floor",
      {},
      standingsPanel(facts, folds),
      h("div.beside", {}, isOver ? [mine, resultsPanel(facts, round)] : [gamesPanel(facts, folds), mine]),
    ),
  );
}

/** For the organiser, and for someone who has come too late. @param {Facts["you"]} you */
function advice({ entrant, is_organiser }) {
  if (is_organiser) return h("p.aside", {}, words.hall.organiser);
  const way = h("a", { href: "/key" }, words.hall.elsewhere);
  return entrant === null && h("p.late", {}, words.hall.begun, " ", way);
}

function projectButton() {
  return button("project", [icon("project", SCREEN_ICON), words.projector.open]);
}

/** @param {Facts} facts */
function afterwards({ id, night, you }) {
  const { prizes } = words;
  const csv = `/api/tournaments/${id}/standings.csv?lang=${document.documentElement.lang}`;
  return h(
    "div.afterwards",
    {},
    night.next
      ? h("a.button.primary", { href: `/tournament/${night.next}` }, prizes.goToNext)
      : you.is_organiser && button("open-next", prizes.openNext, { class: "primary" }),
    button("print", prizes.print),
    h("a.button", { href: csv, download: true }, prizes.csv),
    projectButton(),
  );
}

/** @param {Facts} facts @param {number} me */
function myScorecard(facts, me) {
  return h(
    "section.panel.my-scorecard",
    { "data-key": "mine" },
    h("header", {}, h("h2", {}, words.scorecard.mine), h("p.aside", {}, standingInBrief(facts.night, me))),
    scorecardWithButton(facts, me),
  );
}

/** @param {Facts} facts @param {number} entrant */
function scorecardWithButton(facts, entrant) {
  const { night, you } = facts;
  return [
    scorecard(night, entrant, { me: you.entrant }),
    forfeitsNote(pairingsOf(night, entrant)),
    coachReport(night, entrant),
    withdrawButton(facts, entrant),
  ];
}
