import type { ComponentChildren } from "preact";
import commonText from "#text/common";
import { Button } from "./button";

export function Problem({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <MessagePage>
      <p role="alert">{text}</p>
      {children}
      <div class="pair">
        <Button onClick={() => location.reload()}>{commonText.reload}</Button>
        <a class="button primary" href={location.pathname}>
          {commonText.home}
        </a>
      </div>
    </MessagePage>
  );
}

/** A page that is one short message, in the middle of the screen. */
export function MessagePage(props: { title?: string; children: ComponentChildren }) {
  return (
    <main class="felt lone">
      <div class="paper slip stack">
        <h1>{props.title ?? "Vorhand"}</h1>
        {props.children}
      </div>
    </main>
  );
}

export function LoadingPage() {
  return (
    <main class="felt lone">
      <h1>{commonText.loading}</h1>
    </main>
  );
}
