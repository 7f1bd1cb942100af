// Synthesised, so that sound costs no download. A card is a burst of filtered noise.

/** Noise around a pitch in hertz, which swells and dies away. Times are in seconds. */
type Rustle = [at: number, hertz: number, swell: number, fade: number, volume: number];

/** The slide through the air, the snap of the edge, and the thud on the table. */
const CARD: Rustle[] = [
  [0, 4200, 0.03, 0.03, 0.12],
  [0.04, 2300, 0.002, 0.05, 0.7],
  [0.042, 190, 0.003, 0.09, 2.2],
];
const flicks = (count: number, gap: number, volume: number) =>
  Array.from({ length: count }, (_, index): Rustle => [index * gap, 3200, 0.006, 0.05, volume]);

const RUSTLES = {
  card: CARD,
  deal: flicks(10, 0.13, 0.45),
  skat: flicks(2, 0.09, 0.4),
  gather: [
    [0, 1500, 0.12, 0.2, 0.25],
    [0.26, 240, 0.004, 0.07, 1.2],
  ],
} satisfies Record<string, Rustle[]>;
const CHIMES = { turn: [587, 880], result: [523, 659, 784] };
const NOTE_GAP_SECONDS = 0.11;
const NOTE_SECONDS = 0.5;
const SILENT = 0.001;

export type Sound = keyof typeof RUSTLES | keyof typeof CHIMES;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Browsers let sound start only during a tap or a key press. */
export function unlockSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

function envelope(
  context: AudioContext,
  start: number,
  swell: number,
  fade: number,
  volume: number,
) {
  const node = new GainNode(context, { gain: 0 });
  node.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + swell)
    .exponentialRampToValueAtTime(SILENT, start + swell + fade);
  node.connect(context.destination);
  return node;
}

function rustle(context: AudioContext, [at, hertz, swell, fade, volume]: Rustle): void {
  noise ??= whiteNoise(context);
  const start = context.currentTime + at;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  // No two cards sound quite alike.
  const frequency = hertz * (0.85 + 0.3 * Math.random());
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 }))
    .connect(envelope(context, start, swell, fade, volume));
  source.start(start, Math.random() / 2, swell + fade);
}

function chime(context: AudioContext, frequency: number, index: number): void {
  const start = context.currentTime + (index + 1) * NOTE_GAP_SECONDS;
  const tone = new OscillatorNode(context, { frequency });
  tone.connect(envelope(context, start, 0.01, NOTE_SECONDS, 0.12));
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}

export function playSound(name: Sound): void {
  if (audio?.state !== "running") return;
  if (name === "turn" || name === "result") {
    for (const [index, frequency] of CHIMES[name].entries()) chime(audio, frequency, index);
  } else {
    for (const each of RUSTLES[name]) rustle(audio, each);
  }
}
