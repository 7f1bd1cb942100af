import { useState } from "preact/hooks";
import text from "#text/sanctions";
import type { Sanctioned } from "../generated/protocol";
import { MAX_CHAT } from "../generated/rules";
import { SanctionDetails } from "../moderation/sanctions";
import { server } from "../net/server";
import { perform } from "../state/notice";
import { Answer, RequestForm } from "../ui/asking";
import { Box } from "../ui/box";
import { Button } from "../ui/button";
import { Segments, Toggle } from "../ui/fields";
import { Input, NameInput } from "../ui/input";
import { Opener } from "../ui/opener";

type Act = "rename" | "silence" | "ban";
const ACTS: Act[] = ["rename", "silence", "ban"];
const LIFTINGS = { ban: "unban", silence: "unsilence", renaming: "allow_names" } as const;
export const KINDS = ["ban", "silence", "renaming"] as const;

function ActForm({ act, person, onDone }: { act: Act; person: string; onDone(): void }) {
  const [name, setName] = useState(text.plainName);
  const [days, setDays] = useState<number | null>(7);
  const [reason, setReason] = useState("");
  const [remove_chat, setRemoveChat] = useState(false);
  const ask = () =>
    server.ask(
      act === "rename"
        ? { type: act, person, name, reason }
        : { type: act, person, days, reason, remove_chat },
    );
  return (
    <RequestForm ask={ask} onAnswer={onDone} label={text[act]} look="caution">
      <p>{text.hints[act]}</p>
      {act === "rename" ? (
        <NameInput label={text.newName} value={name} onChange={setName} />
      ) : (
        <Segments
          label={text.duration}
          value={days}
          options={[1, 7, 30, null]}
          show={text.days}
          onChange={setDays}
        />
      )}
      <Input label={text.reason} maxLength={MAX_CHAT} value={reason} onChange={setReason} />
      {act !== "rename" && (
        <Toggle label={text.removeChat} value={remove_chat} onChange={setRemoveChat} />
      )}
    </RequestForm>
  );
}

function InForce({ person, sanctions, addresses, onLifted }: Sanctioned & { onLifted(): void }) {
  const lift = (type: (typeof LIFTINGS)[keyof typeof LIFTINGS]) =>
    perform({ type, person: person.id }, onLifted);
  return (
    <>
      {KINDS.filter((kind) => sanctions[kind]).map((kind) => (
        <div key={kind} class="in-force beside">
          <div>
            <b>{text.states[kind]}</b>
            <SanctionDetails {...sanctions[kind]} />
          </div>
          <Button look="small" onClick={() => lift(LIFTINGS[kind])}>
            {text[LIFTINGS[kind]]}
          </Button>
        </div>
      ))}
      {addresses > 0 && <p class="hint">{text.addresses(addresses)}</p>}
    </>
  );
}

export function PersonActions({ person, onChange }: { person: string; onChange(): void }) {
  const [acts, setActs] = useState(0);
  function changed() {
    setActs(acts + 1);
    onChange();
  }
  return (
    <Box title={text.conduct}>
      <Answer to={{ type: "get_sanctions", person }} about={acts}>
        {({ people: [own] }, askAgain) => (
          <>
            {own ? <InForce {...own} onLifted={askAgain} /> : <p class="hint">{text.nothing}</p>}
            <div class="wrapping stretched">
              {ACTS.map((act) => (
                <Opener key={act} label={text[act]} onDone={changed}>
                  {(_, done) => <ActForm act={act} person={person} onDone={done} />}
                </Opener>
              ))}
            </div>
          </>
        )}
      </Answer>
    </Box>
  );
}
