// Soft sounds, made on the spot with Web Audio.

import { saved } from "../app/storage.js";
import { sideOf } from "../model/state.js";
import { endings } from "./endings.js";

/** @type {AudioContext | undefined} */
let audio;

// Safari may start it only during a touch or a key press.
for (const type of ["click", "keydown"]) addEventListener(type, wake, { capture: true });

/** @param {import("../model/events.js").GameEvent} event @param {import("../model/state.js").State} state
 * @param {HTMLElement} table */
export function playEffects(event, state, table) {
  const { me } = state;
  prepareSound();
  switch (event.type) {
    case "shuffled": // The deal now waits for a player who is in another tab.
      if (document.hidden && me !== null && event.seat !== me) callOver();
      break;
    case "dealt":
      for (let card = 0; card < 6; card++) swish(card * 0.08);
      break;
    case "discarded":
    case "starter_cut":
    case "card_played":
      swish(0);
      break;
    case "go":
      chime([196, 196], 0.11, 0.08);
      break;
    case "pegs_moved":
      chime(
        Array.from({ length: Math.min(event.to - event.from, 8) }, (_, hole) => 620 + hole * 45),
        0.06,
        0.05,
      );
      break;
    case "hand_shown":
      endings.cheerHand(table, event.points);
      break;
    case "game_won": {
      const isHappy = me === null || sideOf(state, event.seat).includes(me);
      chime(isHappy ? [523, 659, 784, 1047] : [392, 330, 262], 0.13, 0.6);
      if (isHappy && event.reason.startsWith("reached")) endings.cheerWin(table, event.skunk);
    }
  }
}

export function callOver() {
  chime([523, 784], 0.13, 0.5);
}

export function prepareSound() {
  if (saved.sound && navigator.userActivation?.hasBeenActive !== false && window.AudioContext) {
    audio ??= new AudioContext();
    wake();
  }
}

/** Sound waits for the player's first touch. Safari stops it again for a call or a locked screen. */
function wake() {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

/** Sounds made while it is stopped would all come at once when it starts. */
function audioContext() {
  return saved.sound && audio?.state === "running" ? audio : null;
}

/** @param {number[]} pitches in Hz @param {number} gap @param {number} length both in seconds */
export function chime(pitches, gap, length) {
  const context = audioContext();
  if (!context) return;
  pitches.forEach((frequency, index) => {
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    sound(note, note, index * gap, length, 0.07);
  });
}

/** A card on felt: a breath of filtered noise. @param {number} delay in seconds */
function swish(delay) {
  const context = audioContext();
  if (!context) return;
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  sound(
    noise,
    noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 1900 })),
    delay,
    0.1,
    0.16,
  );
}

/**
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output the source, or the last filter after it
 * @param {number} delay @param {number} length @param {number} volume
 */
function sound(source, output, delay, length, volume) {
  const { context } = source;
  const [start, fade] = [context.currentTime + delay, new GainNode(context, { gain: 0 })];
  fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  fade.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}
