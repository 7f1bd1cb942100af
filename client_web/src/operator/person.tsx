import text from "#text/operator";
import { downloadData } from "../account/own-data";
import type { PersonShown } from "../generated/protocol";
import { server } from "../net/server";
import { notify, perform } from "../state/notice";
import { Answer } from "../ui/asking";
import { Box } from "../ui/box";
import { Button, ConfirmedButton } from "../ui/button";
import { Toggle } from "../ui/fields";
import { Title } from "../ui/title";
import { accountOf, nameOf, Places } from "./parts";
import { PersonActions } from "./person-actions";

function Shown({ shown, askAgain }: { shown: PersonShown; askAgain(): void }) {
  const { person } = shown;
  const approve = (approved: boolean) =>
    perform({ type: "approve_director", person: person.id, approved }, askAgain);
  const download = () =>
    downloadData(`vorhand-${person.id.slice(0, 6)}.json`, (cursor) =>
      server.ask({ type: "export_person", person: person.id, cursor }),
    );
  function erased() {
    notify(text.erased);
    askAgain();
  }
  const erase = () => perform({ type: "erase_person", person: person.id }, erased);
  return (
    <>
      <Title>{nameOf(person)}</Title>
      <p class="hint">{[accountOf(person), ...person.names.slice(1)].join(" · ")}</p>
      <PersonActions person={person.id} onChange={askAgain} />
      <div class="columns">
        <Box title={text.data}>
          <Button onClick={download}>{text.export}</Button>
          <ConfirmedButton label={text.erase} hint={text.eraseHint} look="caution" onYes={erase} />
        </Box>
        <div class="paper box">
          <Toggle
            label={text.mayRate}
            hint={text.mayRateHint}
            value={shown.approved}
            onChange={approve}
          />
        </div>
      </div>
      <Places places={shown.places} />
    </>
  );
}

export function PersonPage({ id }: { id: string }) {
  return (
    <Answer to={{ type: "get_person", person: id }}>
      {(shown, askAgain) => <Shown shown={shown} askAgain={askAgain} />}
    </Answer>
  );
}
