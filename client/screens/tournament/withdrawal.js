// Leaving a club night that has begun, and removing someone from it.

import { request, showError } from "../../app/api.js";
import { button } from "../../app/dom.js";
import { entrantName } from "../../app/night-words.js";
import { saved } from "../../app/storage.js";
import { words } from "../../app/words.js";
import { currentPairing, pairingsOf } from "../../model/night.js";
import { ask } from "./question.js";

/** @import {Facts} from "./types.js" */

/** With no game left, a withdrawal would only cost them their rank. @param {Facts} facts @param {number} entrant */
export function withdrawButton({ night, you }, entrant) {
  const isMe = entrant === you.entrant;
  if (!(isMe || you.is_organiser) || !currentPairing(night, entrant)) return null;
  return button("withdraw", isMe ? words.withdrawal.leave : words.withdrawal.remove, { value: entrant });
}

/** @param {() => Facts} latest @param {number} entrant */
export function askToWithdraw(latest, entrant) {
  const { id, you } = latest();
  const isMe = entrant === you.entrant;

  function wording() {
    const [{ night }, { withdrawal }] = [latest(), words];
    const left = pairingsOf(night, entrant).filter(({ spreads }) => !spreads);
    if (!left.length) return false;
    const warning = (isMe ? withdrawal.leaveWarning : withdrawal.removeWarning)(
      left.length,
      Boolean(left[0].table),
    );
    const question = isMe ? withdrawal.leaveQuestion : withdrawal.removeQuestion(entrantName(night, entrant));
    const [yes, no] = isMe ? [withdrawal.leave, withdrawal.stay] : [withdrawal.remove, withdrawal.keep];
    return { question, warning, yes, no };
  }

  const body = { player: saved.player, entrant: isMe ? undefined : entrant };
  ask("withdraw", wording, () => request(`tournaments/${id}/withdraw`, body).catch(showError));
}
