/** The instruments. A sound is a list of layers, which `perform` plays on any audio context. */

/**
 * @typedef {object} Layer
 * @property {OscillatorType | "noise"} wave
 * @property {number} at seconds after the start
 * @property {number} length seconds
 * @property {number} from hertz; for noise, the middle of its band
 * @property {number} to
 * @property {number} volume
 * @property {number} [swell] seconds to full volume
 */

/** @param {number} semitones Above middle C. */
const hertz = (semitones) => 261.63 * 2 ** (semitones / 12);

/** @type {(wave: OscillatorType, at: number, length: number, from: number, to: number, volume: number, swell?: number) => Layer[]} */
export const slide = (wave, at, length, from, to, volume, swell) => [
  { wave, at, length, from: hertz(from), to: hertz(to), volume, swell },
];

/** @type {(at: number, length: number, from: number, to: number, volume: number, swell?: number) => Layer[]} */
export const noise = (at, length, from, to, volume, swell) => [
  { wave: "noise", at, length, from, to, volume, swell },
];

/** @typedef {(at: number, pitch: number, length?: number) => Layer[]} Instrument */

/** @type {Instrument} A wooden bar, whose overtone two octaves up dies first. */
export const wood = (at, pitch, length = 0.3) => [
  ...slide("sine", at, length, pitch, pitch, 0.3),
  ...slide("sine", at, length / 4, pitch + 24, pitch + 24, 0.1),
];

/** @type {Instrument} */
export const bell = (at, pitch, length = 0.7) => [
  ...slide("sine", at, length, pitch, pitch, 0.18),
  ...slide("sine", at, length / 2, pitch + 12.1, pitch + 12.1, 0.06),
  ...slide("sine", at, length / 4, pitch + 17.6, pitch + 17.6, 0.04),
];

/** @type {Instrument} Two voices a little out of tune sound like a section. */
export const horn = (at, pitch, length = 0.3) => [
  ...slide("sawtooth", at, length, pitch - 0.2, pitch + 0.06, 0.1, 0.03),
  ...slide("sawtooth", at, length, pitch, pitch - 0.08, 0.1, 0.04),
];

/** @type {Instrument} The triangle is what a phone's small speaker can play of it. */
export const drum = (at, pitch, length = 0.3) => [
  ...slide("sine", at, length, pitch, pitch - 18, 0.36),
  ...slide("triangle", at, length / 2, pitch + 12, pitch - 6, 0.2),
  ...noise(at, 0.05, 1400, 500, 0.3),
];

/** @type {(instrument: Instrument, at: number, gap: number, pitches: number[], last?: number) => Layer[]} */
export const tune = (instrument, at, gap, pitches, last = 0.5) =>
  pitches.flatMap((pitch, i) =>
    instrument(at + i * gap, pitch, i === pitches.length - 1 ? last : undefined),
  );

/** @type {(instrument: Instrument, at: number, pitches: number[], length: number) => Layer[]} */
export const chord = (instrument, at, pitches, length) =>
  pitches.flatMap((pitch, i) => instrument(at + i * 0.008, pitch, length));

/** @typedef {{context: BaseAudioContext, input: GainNode, hiss: AudioBuffer}} Studio */

/**
 * A small room to play in, with a limiter for when many sounds come together.
 * @param {BaseAudioContext} context
 */
export function studio(context) {
  let seed = 1;
  /** @type {(seconds: number, fade: number) => AudioBuffer} */
  const hissing = (seconds, fade) => {
    const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) {
      seed = (seed * 16807) % 2147483647;
      samples[i] = (seed / 2 ** 30 - 1) * (1 - i / samples.length) ** fade;
    }
    return buffer;
  };
  const input = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 20,
    attack: 0.001,
  });
  input
    .connect(limiter)
    .connect(new GainNode(context, { gain: 0.7 }))
    .connect(context.destination);
  input
    .connect(new ConvolverNode(context, { buffer: hissing(0.5, 4) }))
    .connect(new GainNode(context, { gain: 0.5 }))
    .connect(limiter);
  return { context, input, hiss: hissing(1, 0) };
}

/**
 * @param {Studio} studio
 * @param {Layer[]} layers
 * @param {number} when on the context's clock
 * @param {number} gain
 */
export function perform({ context, input, hiss }, layers, when, gain) {
  for (const { wave, at, length, from, to, volume, swell = 0.004 } of layers) {
    const [start, end] = [when + at, when + at + length];
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
        : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, {
      type: wave === "noise" ? "bandpass" : "lowpass",
      frequency: Math.min(Math.max(from, to) * 6, 9000),
    });
    const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * gain, start + swell)
      .exponentialRampToValueAtTime(volume * gain * 0.02, end)
      .linearRampToValueAtTime(0, end + 0.01);
    source.connect(filter).connect(envelope).connect(input);
    source.start(start);
    source.stop(end + 0.01);
  }
}
