/** Some built-in browsers of messengers have no voice. */
export const canSpeak = "speechSynthesis" in globalThis;

let isUnlocked = false;

/** Safari speaks only after it has once spoken during a tap. */
export function unlockSpeech(): void {
  if (canSpeak && !isUnlocked) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  isUnlocked = true;
}

export function speak(words: string, lang: string, pitch: number): void {
  if (!canSpeak) return;
  // A voice that has fallen behind would call a bid that is already over.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang, pitch }));
}
