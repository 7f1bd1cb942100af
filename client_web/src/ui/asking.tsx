import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import type * as P from "../generated/protocol";
import { isError, type Question, type RequestType } from "../net/server";
import { useAnswer } from "../net/use-answer";
import type { Wording } from "../text/en/refusals";
import { explain } from "../text/refusals";
import { Button } from "./button";
import { binding, Form } from "./fields";

interface AnswerProps<T extends RequestType> {
  to: Question<T>;
  /** Asks again when this changes. */
  about?: unknown;
  wording?: Wording;
  children(answer: P.Answers[T], askAgain: () => void): ComponentChildren;
}

/** Shows the answer to a question, or that it is loading, or why it was refused. */
export function Answer<T extends RequestType>({ to, about, wording, children }: AnswerProps<T>) {
  const [attempt, setAttempt] = useState(0);
  const { latest } = useAnswer<T>(to, about, attempt);
  if (latest === null) return <p class="hint">{commonText.loading}</p>;
  if (isError(latest)) return <p role="alert">{explain(latest.reason, wording)}</p>;
  return <>{children(latest, () => setAttempt((count) => count + 1))}</>;
}

interface RequestFormProps<T> {
  ask(): Promise<T | P.Error>;
  onAnswer(answer: T): void;
  label: string;
  look?: string;
  wording?: Wording;
  children: ComponentChildren;
}

/** A refusal stays in view, next to the fields that it is about. */
export function RequestForm<T extends { type: string }>(props: RequestFormProps<T>) {
  const [isWaiting, setIsWaiting] = useState(false);
  const [refusal, setRefusal] = useState<P.Error | null>(null);
  async function submit() {
    if (isWaiting) return;
    setIsWaiting(true);
    setRefusal(null);
    const answer = await props.ask();
    setIsWaiting(false);
    if (isError(answer)) setRefusal(answer);
    else props.onAnswer(answer);
  }
  return (
    <Form onSubmit={submit}>
      {props.children}
      {refusal && (
        <p role="alert" class="refusal">
          {explain(refusal.reason, props.wording)}
        </p>
      )}
      <Button type="submit" look={props.look ?? "primary"} aria-busy={isWaiting}>
        {props.label}
      </Button>
    </Form>
  );
}

/**
 * A form's values, and their `binding`. They are a signal, so that a password manager that fills
 * the form and sends it in one go sends what it has filled in.
 */
export function useFields<T extends object>(initial: T) {
  const fields = useSignal(initial);
  function change(part: Partial<T>) {
    fields.value = { ...fields.value, ...part };
  }
  return [fields, binding(fields.value, change)] as const;
}
