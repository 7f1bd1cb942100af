import text from "#text/operator";
import { server } from "../net/server";
import { RequestForm } from "../ui/asking";
import { Title } from "../ui/title";
import { linkTo } from "./links";

/** Entering takes a tap, so that a messenger's preview does not use up the one-time link. */
export function Entrance({ secret }: { secret: string }) {
  function goIn() {
    server.isOperator.value = true;
    location.replace(linkTo(""));
  }
  return (
    <section class="paper slip stack">
      <Title>{text.title}</Title>
      <RequestForm
        ask={() => server.ask({ type: "become_operator", key: secret })}
        onAnswer={goIn}
        label={text.enter}
      >
        <p>{text.enterHint}</p>
      </RequestForm>
    </section>
  );
}

export function WayIn() {
  return (
    <section class="paper slip stack">
      <Title>{text.title}</Title>
      <p>{text.howToEnter}</p>
      <code>vorhand operator --url {location.origin}</code>
    </section>
  );
}
