import { useEffect } from "preact/hooks";
import text from "#text/replay";
import { IconButton } from "../ui/button";

interface StepperProps {
  at: number;
  last: number;
  /** What happens at this step, for the slider to say. */
  words: string;
  onMove(to: (from: number) => number): void;
}

export function Stepper({ at, last, words, onMove }: StepperProps) {
  const moves = {
    Home: () => 0,
    ArrowLeft: (from: number) => Math.max(from - 1, 0),
    ArrowRight: (from: number) => Math.min(from + 1, last),
    End: () => last,
  };
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const move = moves[event.key as keyof typeof moves];
      // Fields and dialogs have their own use for these keys, and so has the browser with Alt.
      const isTaken = document.activeElement?.closest("input, select, dialog");
      if (!move || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onMove(move);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [last]);
  return (
    <div class="stepper beside">
      <IconButton icon="first" label={text.first} onClick={() => onMove(moves.Home)} />
      <IconButton icon="previous" label={text.previous} onClick={() => onMove(moves.ArrowLeft)} />
      <input
        type="range"
        aria-label={text.steps}
        aria-valuetext={words}
        max={last}
        value={at}
        onInput={({ currentTarget: { valueAsNumber } }) => onMove(() => valueAsNumber)}
      />
      <IconButton
        icon="next"
        look="round primary"
        label={text.next}
        onClick={() => onMove(moves.ArrowRight)}
      />
      <IconButton icon="last" label={text.last} onClick={() => onMove(moves.End)} />
    </div>
  );
}
