/** Optional sound and vibration. */
import { computed, effect, untracked } from "@preact/signals";
import { isOn } from "../store/settings.js";
import { table } from "./session.js";

const TUNES = { move: [523], win: [523, 659, 784, 1047] };

/** @type {AudioContext | undefined} */
let audio;

/** A screen lock or a call stops the audio, and it stays stopped. A refusal is tried again at the next tap. */
function resumeAudio() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}
// iOS allows it only as a finger lifts, and a move can be made before that.
addEventListener("touchend", resumeAudio);

/** @param {keyof typeof TUNES} event */
function play(event) {
  if (isOn("vibration")) navigator.vibrate?.(event === "win" ? [30, 60, 30, 60, 80] : 8);
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  resumeAudio();
  for (const [beat, frequency] of TUNES[event].entries()) {
    const start = audio.currentTime + beat * 0.09;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.18);
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.2);
  }
}

const current = computed(() => table.value?.run);
let before = current.peek();
effect(() => {
  const [was, now] = [before, current.value];
  before = now;
  if (!now || now.id !== was?.id) return;
  if (now.won && !was.won) untracked(() => play("win"));
  else if (now.cursor !== was.cursor) untracked(() => play("move"));
});
