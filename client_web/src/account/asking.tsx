import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import commonText from "#text/common";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import { explain } from "../text/refusals";
import { Button } from "../ui/button";
import { Form } from "../ui/fields";

const TRY_AGAIN_MS = 1000;

export function isError(answer: { type: string }): answer is P.Error {
  return answer.type === "error";
}

/** These pages ask for much at once, and a quick reader can outrun the socket's allowance. */
export async function patiently<T extends { type: string }>(ask: () => Promise<T>): Promise<T> {
  for (;;) {
    const answer = await ask();
    if (!isError(answer) || answer.reason.type !== "over_limit") return answer;
    // No wait helps against that one.
    if (answer.reason.limit === "sanctions") return answer;
    await new Promise((resolve) => setTimeout(resolve, TRY_AGAIN_MS));
  }
}

interface AnswerProps<T> {
  ask(): Promise<T | P.Error>;
  /** Asks anew when this changes. */
  about?: unknown;
  children(answer: T, askAgain: () => void): ComponentChildren;
}

/** Shows the answer to a question, and asks again when the browser becomes someone else. */
export function Answer<T extends { type: string }>({ ask, about, children }: AnswerProps<T>) {
  const [answer, setAnswer] = useState<T | P.Error | null>(null);
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isWanted = true;
    void patiently(ask).then((fresh) => isWanted && setAnswer(fresh));
    return () => {
      isWanted = false;
    };
  }, [about, round, server.secret.value]);
  if (answer === null) return <p class="hint">{commonText.loading}</p>;
  if (isError(answer)) return <p role="alert">{explain(answer.reason)}</p>;
  return <>{children(answer, () => setRound((count) => count + 1))}</>;
}

interface RequestFormProps<T> {
  ask(): Promise<T | P.Error>;
  onAnswer(answer: T): void;
  label: string;
  look?: string;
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
    const answer = await patiently(props.ask);
    setIsWaiting(false);
    if (isError(answer)) setRefusal(answer);
    else props.onAnswer(answer);
  }
  return (
    <Form onSubmit={submit}>
      {props.children}
      {refusal && (
        <p role="alert" class="refusal">
          {explain(refusal.reason)}
        </p>
      )}
      <Button type="submit" look={props.look ?? "primary"} aria-busy={isWaiting}>
        {props.label}
      </Button>
    </Form>
  );
}

export function askAccount() {
  return server.ask({ type: "get_account" });
}
