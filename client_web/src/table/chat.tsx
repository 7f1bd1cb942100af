import { useLayoutEffect, useRef, useState } from "preact/hooks";
import text from "#text/chat";
import phrases from "#text/chat-phrases";
import moderationText from "#text/moderation";
import type { ChatLine } from "../generated/protocol";
import { MAX_CHAT } from "../generated/rules";
import { OperatorBadge } from "../moderation/badge";
import { ReportButton } from "../moderation/report";
import { choiceOfLine } from "../moderation/subjects";
import { server } from "../net/server";
import { settings } from "../state/settings";
import { wordsOf } from "../text/chat";
import type { Phrase } from "../text/en/chat-phrases";
import { speakerName } from "../text/names";
import { Button, IconButton } from "../ui/button";
import { Scroller } from "../ui/dialog";
import { Form, NameField, ownName, setting, Toggle } from "../ui/fields";
import { useTable } from "./context";
import { isInGame } from "./state/view-facts";

function Line({ line }: { line: ChatLine }) {
  const { id, view, chat } = useTable();
  const who = speakerName(view, line);
  const isOwn = line.player !== null && line.player === view.seats[view.seat ?? -1]?.player;
  return (
    <li>
      <p>
        {line.operator && <OperatorBadge />} <b>{who}:</b> <bdi>{wordsOf(line)}</bdi>{" "}
        {line.aside && <small>({text.aside})</small>}
      </p>
      {!isOwn && (
        <>
          <IconButton icon="mute" label={text.mute(who)} onClick={() => chat.toggleMute(line)} />
          <ReportButton
            label={moderationText.reportWho(who)}
            choices={() => [choiceOfLine(id, line, who)]}
          />
        </>
      )}
    </li>
  );
}

function Lines() {
  const { chat } = useTable();
  const list = useRef<HTMLUListElement>(null);
  const lines = chat.lines.value;
  useLayoutEffect(() => {
    chat.markRead();
    // A dialog has no size until it has opened.
    requestAnimationFrame(() =>
      list.current?.parentElement?.scrollTo(0, list.current.scrollHeight),
    );
  }, [lines.at(-1)?.id]);
  return (
    <Scroller class="chat-lines">
      {lines.length === 0 && (
        <p class="hint">{settings.value.muteChat ? text.muted : text.empty}</p>
      )}
      <ul ref={list} aria-label={text.messages}>
        {lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </ul>
    </Scroller>
  );
}

export function ChatPanel() {
  const { view, chat } = useTable();
  const [draft, setDraft] = useState("");
  const [hadNoName] = useState(settings.value.name.trim() === "");
  const isSpectator = view.seat === null;
  const name = isSpectator ? ownName() : undefined;
  async function send() {
    if (draft.trim() === "") return;
    setDraft("");
    if (!(await chat.say({ text: draft, name }))) setDraft((typedSince) => typedSince || draft);
  }
  const { silence } = server.sanctions.value;
  if (silence || (view.tournament && !isSpectator && isInGame(view))) {
    return (
      <div class="chat stack">
        <Lines />
        <p class="hint">{silence ? moderationText.silenced : text.quiet}</p>
      </div>
    );
  }
  return (
    <div class="chat stack">
      <Lines />
      {chat.muted.value.map((line) => (
        <Button key={line.id} look="quiet" onClick={() => chat.toggleMute(line)}>
          {text.unmute(speakerName(view, line))}
        </Button>
      ))}
      {isSpectator && isInGame(view) && <p class="hint">{text.asideHint}</p>}
      {isSpectator && hadNoName && !view.offers.includes("sit") && <NameField />}
      <div class="phrases wrapping">
        {(Object.keys(phrases) as Phrase[]).map((phrase) => (
          <Button key={phrase} look="small" onClick={() => chat.say({ phrase, name })}>
            {phrases[phrase]}
          </Button>
        ))}
      </div>
      {server.switches.value.free_chat && (
        <Form class="chat-form beside" onSubmit={send}>
          <input
            aria-label={text.message}
            placeholder={text.message}
            autocomplete="off"
            maxLength={MAX_CHAT}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <IconButton type="submit" look="round primary" icon="send" label={text.send} />
        </Form>
      )}
      <Toggle {...setting("muteChat")} label={text.muteAll} />
    </div>
  );
}
