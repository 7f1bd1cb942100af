import commonText from "#text/common";
import { Button } from "./button";

export function Problem({ text }: { text: string }) {
  return (
    <main class="felt lone">
      <div class="paper slip stack">
        <h1>Vorhand</h1>
        <p role="alert">{text}</p>
        <div class="pair">
          <Button onClick={() => location.reload()}>{commonText.reload}</Button>
          <a class="button primary" href={location.pathname}>
            {commonText.home}
          </a>
        </div>
      </div>
    </main>
  );
}
