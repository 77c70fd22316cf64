/** The game's sounds, synthesized on the spot: wooden notes in C major, and the rustle of cards. */

const STORAGE_KEY = "drawfour.muted";
/** A burst of events must not pile one sound on itself. */
const REPEAT_SECONDS = 0.05;

/** @type {{ context: AudioContext, out: GainNode, noise: AudioBuffer } | undefined} */
let audio;
let touched = false;
let muted = readMuted();
/** @type {Map<string, number>} */
const lastPlayed = new Map();

function readMuted() {
  try {
    return localStorage.getItem(STORAGE_KEY) === "true";
  } catch {
    return false;
  }
}

export function isMuted() {
  return muted;
}

/**
 * Turns sound and vibration off or on, and remembers that where the browser lets us.
 * @param {boolean} value
 */
export function setMuted(value) {
  muted = value;
  if (audio) audio.out.gain.value = muted ? 0 : 1;
  wake();
  try {
    localStorage.setItem(STORAGE_KEY, String(muted));
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}

/** Browsers allow audio only after a gesture, and phones suspend it again in the background. */
function wake() {
  if (muted || !touched || !window.AudioContext) return;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).forEach((_, i, samples) => {
      samples[i] = Math.random() * 2 - 1;
    });
    audio = { context, noise, out: context.createGain() };
    audio.out.connect(context.destination);
  }
  // With no output device this is refused, and the game goes on in silence.
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

for (const type of ["click", "keydown", "touchend"]) {
  addEventListener(
    type,
    (event) => {
      // Not every event counts as a gesture: Escape and the end of a scroll do not.
      touched ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted;
      wake();
    },
    { capture: true, passive: true },
  );
}

/**
 * Plays a source from `at` seconds ahead, swelling quickly and dying away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last The end of the source's chain.
 * @param {AudioParam} pitch
 * @param {{ at: number, length: number, volume: number, from: number, to: number, swell: number }} shape
 */
function sound(source, last, pitch, { at, length, volume, from, to, swell }) {
  if (!audio) return;
  const start = audio.context.currentTime + 0.01 + at;
  const envelope = new GainNode(audio.context, { gain: 0 });
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + swell)
    .exponentialRampToValueAtTime(0.001, start + length);
  last.connect(envelope).connect(audio.out);
  source.start(start);
  source.stop(start + length);
}

/** @param {number} semitones Above middle C. */
const hertz = (semitones) => 261.63 * 2 ** (semitones / 12);

/**
 * A note, which slides if `to` differs from `from`.
 * @param {number} at
 * @param {number} length
 * @param {number} from
 */
function note(at, length, from, to = from, volume = 0.2, swell = 0.006) {
  if (!audio) return;
  const voice = new OscillatorNode(audio.context, { type: "triangle" });
  sound(voice, voice, voice.frequency, {
    at,
    length,
    volume,
    swell,
    from: hertz(from),
    to: hertz(to),
  });
}

/**
 * Notes in a row, the last left to ring.
 * @param {number} gap
 * @param {...number} pitches
 */
function tune(gap, ...pitches) {
  pitches.forEach((pitch, i) => {
    note(i * gap, i === pitches.length - 1 ? 0.5 : 0.25, pitch);
  });
}

/**
 * Paper on paper: noise in a band that sweeps between two frequencies.
 * @param {number} at
 * @param {number} length
 * @param {number} from
 * @param {number} to
 */
function rustle(at, length, from, to, volume = 0.3) {
  if (!audio) return;
  const source = new AudioBufferSourceNode(audio.context, { buffer: audio.noise });
  const band = new BiquadFilterNode(audio.context, { type: "bandpass" });
  source.connect(band);
  sound(source, band, band.frequency, { at, length, volume, from, to, swell: length / 4 });
}

/**
 * @param {number} count
 * @param {number} gap
 */
function riffle(count, gap) {
  for (let i = 0; i < count; i++) rustle(i * gap, 0.06, 1800 + i * 120, 2600);
}

/** @type {Record<string, () => void>} */
const CUES = {
  deal: () => riffle(5, 0.085),
  play() {
    rustle(0, 0.07, 2200, 900);
    note(0.015, 0.09, -3, -12);
  },
  draw: () => rustle(0, 0.17, 900, 3000),
  shuffle: () => riffle(13, 0.035),
  turn: () => tune(0.1, 12, 19),
  skip() {
    note(0, 0.12, 12, 19);
    note(0.13, 0.2, 7, 0);
  },
  reverse: () => tune(0.055, 7, 12, 16, 12, 7),
  penalty: () => tune(0.1, 4, 0, -5),
  stack: () => tune(0.06, 2, 7, 14),
  wild: () => tune(0.05, 12, 16, 19, 21, 24),
  flip() {
    rustle(0, 0.5, 300, 3000);
    note(0, 0.45, -5, 14, 0.14, 0.2);
    note(0.36, 0.5, 19);
  },
  swap() {
    note(0, 0.35, 0, 12, 0.13, 0.1);
    note(0.08, 0.35, 19, 7, 0.13, 0.1);
  },
  whir() {
    for (let i = 0; i < 12; i++) note(i * 0.045, 0.08, i - 7, i - 4, 0.13);
  },
  fire() {
    note(0, 0.2, 12, -17, 0.28);
    riffle(6, 0.045);
  },
  blank: () => note(0, 0.25, 2, -7, 0.16),
  uno: () => tune(0.09, 7, 12, 16, 24),
  catch: () => tune(0.07, 21, 17, 21, 17),
  challenge: () => tune(0.16, 2, 2, 8),
  refuse() {
    note(0, 0.1, -5);
    note(0.11, 0.14, -6);
  },
  tick: () => note(0, 0.05, 21, 19, 0.12),
  win() {
    tune(0.11, 0, 4, 7, 12, 7, 12);
    for (const pitch of [12, 16, 19]) note(0.68, 0.9, pitch, pitch, 0.11);
  },
  lose: () => tune(0.18, 7, 4, 2, 0),
  chat: () => note(0, 0.12, 16, 23, 0.12),
};

/** @type {Record<string, number[]>} */
const BUZZES = {
  turn: [30],
  refuse: [15, 50, 15],
  win: [40, 60, 40, 60, 120],
  skip: [50],
  penalty: [90],
  fire: [90],
  catch: [50, 50, 50],
};

/**
 * Plays a cue. Does nothing when muted, before the first gesture, or for an unknown name.
 * @param {string} name
 * @param {boolean} aboutYou Whether it happened to this player, whose phone then vibrates too.
 */
export function cue(name, aboutYou = ["turn", "refuse", "win"].includes(name)) {
  if (muted || !touched || !Object.hasOwn(CUES, name)) return;
  const now = performance.now() / 1000;
  if (now - (lastPlayed.get(name) ?? -1) < REPEAT_SECONDS) return;
  lastPlayed.set(name, now);
  if (aboutYou && BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
  // Sounds queued on a suspended context would all come at once when it wakes.
  if (audio?.context.state === "running") CUES[name]();
}
