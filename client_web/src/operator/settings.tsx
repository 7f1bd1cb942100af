import { useState } from "preact/hooks";
import text from "#text/operator";
import type { MemberInvited, OperatorSettings, SetSwitch } from "../generated/protocol";
import { server } from "../net/server";
import { perform } from "../state/notice";
import { urlOf } from "../state/route";
import { day, dayAndTime } from "../text/figures";
import { Answer } from "../ui/asking";
import { Box } from "../ui/box";
import { Button, ConfirmedButton } from "../ui/button";
import { Toggle } from "../ui/fields";
import { Title } from "../ui/title";
import { LinkDialog, PersonEntry } from "./parts";

interface Props {
  settings: OperatorSettings;
  askAgain(): void;
}

function Switches({ settings, askAgain }: Props) {
  const names = Object.keys(text.switches) as SetSwitch["switch"][];
  const set = (name: SetSwitch["switch"], on: boolean) =>
    perform({ type: "set_switch", switch: name, on }, askAgain);
  return (
    <Box title={text.switchesTitle}>
      {names.map((name) => (
        <Toggle
          key={name}
          {...text.switches[name]}
          value={settings.switches[name]}
          onChange={(on) => set(name, on)}
        />
      ))}
    </Box>
  );
}

function Invitations({ settings, askAgain }: Props) {
  const [invited, setInvited] = useState<MemberInvited | null>(null);
  function show(answer: MemberInvited) {
    setInvited(answer);
    askAgain();
  }
  const invite = () => perform({ type: "invite_member" }, show);
  const withdraw = () => perform({ type: "withdraw_invitations" }, askAgain);
  return (
    <Box title={text.invitations}>
      <p>{text.unused(settings.invitations)}</p>
      <div class="wrapping">
        <Button onClick={invite}>{text.invite}</Button>
        {settings.invitations > 0 && <Button onClick={withdraw}>{text.withdraw}</Button>}
      </div>
      {invited && (
        <LinkDialog
          url={urlOf({ page: "sign-up", key: invited.key })}
          label={text.invite}
          hint={text.inviteHint(day(invited.until))}
          onClose={() => setInvited(null)}
        />
      )}
    </Box>
  );
}

function Access({ settings, askAgain }: Props) {
  const end = (of: "own" | "others", onDone: () => void) =>
    perform({ type: "end_operator_access", of }, onDone);
  function leave() {
    server.isOperator.value = false;
  }
  const others = settings.other_accesses;
  return (
    <Box title={text.access}>
      <p>
        {text.accessUntil(dayAndTime(settings.access_until))}{" "}
        {others > 0 && text.otherAccesses(others)}
      </p>
      <div class="wrapping">
        {others > 0 && <Button onClick={() => end("others", askAgain)}>{text.endOthers}</Button>}
        <ConfirmedButton
          label={text.endOwn}
          hint={text.endOwnHint}
          onYes={() => end("own", leave)}
        />
      </div>
    </Box>
  );
}

function Approved({ settings: { approved } }: Pick<Props, "settings">) {
  return (
    <Box title={text.approved}>
      <ul class="entries">
        {approved.map((person) => (
          <PersonEntry key={person.id} person={person} />
        ))}
      </ul>
      <p class="hint">
        {approved.length === 0 && text.nobody} {text.approvedHint}
      </p>
    </Box>
  );
}

export function SettingsPage() {
  return (
    <>
      <Title>{text.settings}</Title>
      <Answer to={{ type: "get_operator_settings" }}>
        {(settings, askAgain) => (
          <div class="columns">
            <Switches settings={settings} askAgain={askAgain} />
            <div class="stack">
              {!settings.switches.sign_ups && (
                <Invitations settings={settings} askAgain={askAgain} />
              )}
              <Approved settings={settings} />
              <Access settings={settings} askAgain={askAgain} />
            </div>
          </div>
        )}
      </Answer>
    </>
  );
}
