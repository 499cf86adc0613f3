// Calls a player back to the table when their move comes.

import { recall, remember } from "./keys.js";

/** @type {AudioContext | undefined} */
let audio;

export const chime = {
  on: recall("localStorage", "sound") !== "off",
  toggle() {
    chime.on = !chime.on;
    remember("localStorage", "sound", chime.on ? "on" : "off");
    ring();
  },
};

// Browsers allow sound only from a tap on.
addEventListener("click", () => {
  if (!chime.on || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

function ring() {
  if (!chime.on || audio?.state !== "running") return;
  for (const [i, frequency] of [659, 988].entries()) {
    const start = audio.currentTime + i * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function signalMyMove() {
  ring();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
}

/** Keeps a shared screen lit, where the browser allows it. */
export function stayAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
