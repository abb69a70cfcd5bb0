import { settings } from "../settings";

let context: AudioContext | undefined;

/** A sine wave that dies away. */
function ring(audio: AudioContext, hertz: number, delay: number, seconds: number, volume: number) {
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  wave.connect(envelope).connect(audio.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

/** Wood on wood: a few partials that are not harmonics, the higher the briefer. */
function knock(audio: AudioContext, hertz: number, delay = 0) {
  for (const [index, ratio] of [0.45, 1, 1.83, 2.76, 4.1, 6.3].entries()) {
    ring(audio, hertz * ratio, delay, 0.13 / (1 + index * 0.6), 0.2 / (1 + index * 0.5));
  }
}

/** Notes in semitones above the A of 440 Hz. */
const chime =
  (...notes: number[]) =>
  (audio: AudioContext) => {
    for (const [index, note] of notes.entries()) ring(audio, 440 * 2 ** (note / 12), 0.08 + index * 0.11, 0.7, 0.11);
  };

const SOUNDS = {
  move: (audio: AudioContext) => knock(audio, 470),
  capture: (audio: AudioContext) => {
    knock(audio, 720);
    knock(audio, 400, 0.055);
  },
  check: chime(14),
  start: chime(0, 7),
  success: chime(7, 12),
  error: chime(-9, -10),
  win: chime(3, 7, 10, 15),
  lose: chime(0, -2, -5),
  draw: chime(3, 3),
  lowTime: chime(19, 19, 19),
};

export type Sound = keyof typeof SOUNDS;

/** Plays a synthesized sound, if the user wants sounds. */
export function playSound(sound: Sound) {
  // Before the first gesture a browser would queue the sounds and then play them all at once.
  if (!settings.sound.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  SOUNDS[sound](context);
}
