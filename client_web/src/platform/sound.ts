// Synthesised, so that sound costs no download.
const TUNES = {
  card: { pitches: [190], seconds: 0.07, wave: "triangle" },
  turn: { pitches: [587, 880], seconds: 0.28, wave: "sine" },
  result: { pitches: [523, 659, 784], seconds: 0.35, wave: "sine" },
} as const;
const NOTE_GAP_SECONDS = 0.11;

let audio: AudioContext | undefined;

/** Browsers let sound start only during a tap or a key press. */
export function unlockSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function playSound(name: keyof typeof TUNES): void {
  if (audio?.state !== "running") return;
  const { pitches, seconds, wave } = TUNES[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(audio, { frequency, type: wave });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
