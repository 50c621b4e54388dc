// /club: sets up a club night.

import { explain, request } from "../app/api.js";
import { button, h, onAction, patch } from "../app/dom.js";
import { loadStyles } from "../app/downloads.js";
import { navigate, setTitle } from "../app/navigation.js";
import { randomKey, saved } from "../app/storage.js";
import { icon, radios, topBar } from "../app/widgets.js";
import { duration, words } from "../app/words.js";
import { CLOCKS_TO_ARRIVE } from "../model/state.js";

/** @typedef {{name: string, games: number, clock: string, target: string, counting: string}} Draft */

const MOST_GAMES = 15;
const CLOCKS = [30, 60, 120, 300];
/** @type {Record<string, number>} A guess, by the target, with the wait for a slower table. */
const MINUTES_A_GAME = { "": 15, 61: 10 };

await loadStyles("club");

/** @type {import("../app/navigation.js").Opener} */
export async function openClub(root) {
  /** @type {Draft} */
  const draft = { name: "", games: 9, clock: "60", target: "", counting: "" };
  // With it, a second press leads to the same night, if the answer or the night's page failed to come.
  const nonce = randomKey();
  let [isSending, isClosed] = [false, false];
  /** @type {Error | undefined} */
  let problem;

  function render() {
    const { title, about } = words.club;
    setTitle({ subject: title });
    const heading = h("header", {}, h("h1", { tabindex: -1 }, title), h("p", {}, about));
    const main = h("main", {}, heading, form(draft, isSending, problem), howItWorks());
    patch(root, h("div.club", {}, h("header.bar", {}, topBar()), main));
  }

  async function create() {
    if (isSending) return;
    [isSending, problem] = [true, undefined];
    render();
    try {
      const created = await createNight(draft, nonce);
      if (!isClosed) navigate(`/tournament/${created}`, { replace: true });
    } catch (error) {
      problem = /** @type {Error} */ (error);
    }
    isSending = false;
    if (isClosed) return;
    render();
    if (isAboutName(problem)) root.querySelector("input")?.focus();
  }

  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    Object.assign(draft, { [target.name]: target.value });
    if (target.name === "name") problem = undefined;
    render();
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    create();
  });
  onAction(root, {
    games(step) {
      draft.games = Math.min(MOST_GAMES, Math.max(1, draft.games + Number(step)));
      render();
    },
  });
  render();
  return {
    render,
    close() {
      isClosed = true;
    },
  };
}

/** @param {Draft} draft @param {string} nonce @returns {Promise<string>} */
async function createNight({ name, games, clock, target, counting }, nonce) {
  if (!name.trim()) throw new Error("bad_request");
  const rules = {
    clock: Number(clock),
    target: Number(target) || undefined,
    counting: counting || undefined,
  };
  const body = { player: saved.player, name: name.trim(), games, rules, nonce };
  return (await request("tournaments", body)).tournament;
}

/** The name is all that the form lets anyone get wrong. @param {Error | undefined} problem */
function isAboutName(problem) {
  return problem?.message === "bad_request";
}

/** @param {Draft} draft @param {boolean} isSending @param {Error | undefined} problem */
function form(draft, isSending, problem) {
  const { club, house, houseRules } = words;
  const clocks = CLOCKS.map((clock) => [`${clock}`, tile(duration(clock))]);
  const targets = [
    ["", house.to(121)],
    ["61", house.to(61)],
  ];
  const reason =
    problem && !isAboutName(problem) && (problem.message === "too_many" ? club.tooMany : explain(problem));
  return h(
    "form.panel",
    { novalidate: true },
    nameField(draft.name, isAboutName(problem)),
    gamesField(draft),
    explained(
      radios(club.clock, clocks, draft.clock, { name: "clock" }),
      club.aboutClock(duration(CLOCKS_TO_ARRIVE * Number(draft.clock))),
    ),
    radios(houseRules.length, targets, draft.target, { name: "target" }),
    explained(
      radios(houseRules.counting, Object.entries(house.countings), draft.counting, { name: "counting" }),
      houseRules.countingAbout[draft.counting],
    ),
    h(
      "div",
      {},
      button("create-night", club.create, {
        type: "submit",
        class: "primary large",
        "aria-busy": isSending && "true",
      }),
      h("p.problem", { role: "alert" }, reason),
      h("p", {}, club.notYet),
    ),
  );
}

/** @param {string} name @param {boolean} isWrong */
function nameField(name, isWrong) {
  const { club } = words;
  const input = h("input", {
    type: "text",
    name: "name",
    value: name,
    maxlength: 40,
    dir: "auto",
    autocomplete: "off",
    placeholder: club.example,
    "aria-invalid": isWrong && "true",
    "aria-describedby": "name-problem",
  });
  return h(
    "div",
    {},
    h("label.field", {}, club.name, input),
    h("p.problem", { id: "name-problem", role: "alert" }, isWrong && club.noName),
  );
}

/** @param {Draft} draft */
function gamesField({ games, target }) {
  const { club } = words;
  /** It is not `disabled` at the limit, which would lose the focus.
   * @param {number} value @param {string} label @param {string} strokes @param {number} limit */
  const step = (value, label, strokes, limit) =>
    button("games", icon("", strokes), {
      value,
      "aria-label": label,
      "aria-disabled": games === limit && "true",
    });
  const stepper = h(
    "div.stepper",
    {},
    step(-1, club.fewer, "M5 12h14", 1),
    h("output", {}, games),
    step(1, club.more, "M5 12h14M12 5v14", MOST_GAMES),
  );
  return explained(
    h("fieldset", {}, h("legend", {}, club.games), stepper),
    club.allow(duration(games * MINUTES_A_GAME[target] * 60)),
  );
}

/** @param {HTMLElement} field @param {string} about */
function explained(field, about) {
  return h("div", {}, field, h("p", { "aria-live": "polite" }, about));
}

/** @param {string} time a number and its unit */
function tile(time) {
  const [number, ...unit] = time.split(/\s/);
  return [h("b", {}, number), " ", h("small", {}, unit.join(" "))];
}

function howItWorks() {
  const { title, steps, scoring } = words.club.how;
  const items = steps.map(([step, about]) => h("li", {}, h("strong", {}, step), h("p", {}, about)));
  return h("section.how", {}, h("h2", {}, title), h("ol", {}, items), h("p", {}, scoring));
}
