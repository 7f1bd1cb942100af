import commonText from "#text/common";
import { Button } from "./button";
import { MessagePage } from "./frame";

export function Problem({ text }: { text: string }) {
  return (
    <MessagePage>
      <p role="alert">{text}</p>
      <div class="pair">
        <Button onClick={() => location.reload()}>{commonText.reload}</Button>
        <a class="button primary" href={location.pathname}>
          {commonText.home}
        </a>
      </div>
    </MessagePage>
  );
}
