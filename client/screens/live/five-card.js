// What five-card between people adds to a table of two: its host can give the free seat to the computer.

import { button } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { words } from "../../app/words.js";

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("./people.js"), typeof import("./give-seat.js")]} */
const [people, { listenToHost }] = await Promise.all([
  loadModule("screens/live/people.js"),
  loadModule("screens/live/give-seat.js"),
]);

/** @type {import("./types.js").Attach} */
export function attach(parts) {
  const [withPeople, tellIfSeatTaken] = [people.attach(parts), listenToHost(parts)];
  return (data) => {
    tellIfSeatTaken();
    const value = data.state.names.indexOf(null);
    return {
      ...withPeople(data),
      underLink: button("seat-computer", words.seating.computer.instead, { value }),
    };
  };
}
