// A table of a club night: it follows the night, and acts on the buttons that `night-panels.js` draws.

import { onAction } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { showDialog } from "../../app/widgets.js";

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../app/nights.js"), typeof import("../../push/call.js"), typeof import("./people.js"),
 *   typeof import("./night-panels.js")]} */
const [{ followNight }, { drawCallHere }, people, { additionsOf, standingsDialog }] = await Promise.all([
  loadModule("app/nights.js"),
  loadModule("push/call.js"),
  loadModule("screens/live/people.js"),
  loadModule("screens/live/night-panels.js"),
]);

/** @type {import("./types.js").Attach} */
export function attach(parts) {
  const { table, session, view, signal } = parts;
  const { state } = session.snapshot();
  const id = state.tournament ?? "";
  const usual = people.attach(parts);
  const feed = followNight(id, signal, () => session.refresh());
  // The next table may open while the last hands are still being counted here.
  const isOver = () => Boolean(state.result || state.closed);
  let updateCall = state.me === null ? undefined : drawCallHere(id, signal, isOver);

  onAction(view.frame, { standings: () => showDialog(() => standingsDialog({ table, state, feed })) });

  return (data) => {
    if (isOver()) {
      updateCall?.();
      updateCall = undefined;
    }
    const [added, others] = [additionsOf({ table, state, feed }, data), usual(data)];
    return { ...others, ...added, notice: others.notice || added.notice };
  };
}
