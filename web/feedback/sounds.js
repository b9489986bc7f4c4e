// The table's sounds, made of a few sine waves each, and the vibration that goes with them.
import { reducedMotion } from "../view/camera.js";

const VOLUME = 0.16;
const TOO_LATE = 600; // milliseconds after which a sound would no longer be taken for its move's

// Overtones, each as [times the pitch, loudness, seconds for which it rings].
const WOOD = [[1, 1, 0.09], [2.7, 0.5, 0.05], [6.1, 0.2, 0.02]];
const BAR = [[1, 0.6, 0.35], [4, 0.12, 0.08]];
const BELL = [[1, 0.55, 0.9], [2, 0.16, 0.5], [3, 0.05, 0.25]];

// Notes are [seconds from the start, semitones above A 440]. `buzz` is on and off, in milliseconds.
const SOUNDS = {
  move: { voice: WOOD, notes: [[0, -7]], seconds: 0.12, buzz: [10] },
  score: { voice: BAR, notes: [[0, 10], [0.07, 15], [0.14, 19]], seconds: 0.35, buzz: [12, 60, 12] },
  turn: { voice: BELL, notes: [[0, -2], [0.14, 3]], seconds: 0.4, buzz: [35, 90, 35] },
  win: {
    voice: BELL,
    notes: [[0, 3], [0.13, 7], [0.26, 10], [0.45, 3], [0.45, 7], [0.45, 15]],
    seconds: 1.4,
    buzz: [30, 100, 30, 100, 120],
  },
  loss: { voice: BELL, notes: [[0, 3], [0.22, -2], [0.44, -5], [0.44, -9]], seconds: 1.4, buzz: [60] },
};

let audio;

function strike(time, semitones, voice) {
  for (const [times, loudness, seconds] of voice) {
    const wave = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) * times });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, time);
    level.gain.linearRampToValueAtTime(VOLUME * loudness, time + 0.004);
    level.gain.exponentialRampToValueAtTime(0.0001, time + seconds);
    wave.connect(level).connect(audio.destination);
    wave.start(time);
    wave.stop(time + seconds);
  }
}

/** One after another. A browser allows neither sound nor vibration before the first tap. */
export async function playSounds(names) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const [sounds, asked] = [names.map((name) => SOUNDS[name]), performance.now()];
  if (!reducedMotion.matches) navigator.vibrate?.(sounds.at(-1).buzz);
  audio ??= new AudioContext();
  await audio.resume();
  if (performance.now() - asked > TOO_LATE) return;
  let start = audio.currentTime;
  for (const { voice, notes, seconds } of sounds) {
    for (const [delay, semitones] of notes) strike(start + delay, semitones, voice);
    start += seconds;
  }
}
