import { useState } from "preact/hooks";
import text from "#text/operator";
import type { Lobby, Place, ServerStatus } from "../generated/protocol";
import { language } from "../state/settings";
import { dayAndTime, figure } from "../text/figures";
import { Answer } from "../ui/asking";
import { Figure } from "../ui/box";
import { Button } from "../ui/button";
import { Title } from "../ui/title";
import { ListSection, PersonEntry, Places } from "./parts";

function megabytes(bytes: number): string {
  return `${figure(bytes / 1e6, { maximumFractionDigits: bytes < 1e7 ? 1 : 0 })} MB`;
}

function Warning({ words, detail }: { words: string; detail?: string }) {
  return (
    <div role="alert" class="refusal">
      <p>{words}</p>
      {detail && (
        <p>
          <small>
            {text.technicalDetail}: <span lang="en">{detail}</span>
          </small>
        </p>
      )}
    </div>
  );
}

function Status({ status }: { status: ServerStatus }) {
  const { troubles, silent, store_size: size, last_backup: backup, people, online } = status;
  const backupDay = (at: number) =>
    new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "short" });
  return (
    <>
      {troubles.length > 0 && <Warning words={text.takesNoMoves} detail={troubles.join(" ")} />}
      {silent > 0 && <Warning words={text.silent(silent)} />}
      {status.alarms.map(({ at, code, message }) => (
        <Warning key={message} words={`${dayAndTime(at)}: ${text.alarms[code]}`} detail={message} />
      ))}
      <dl class="figures">
        <Figure
          label={text.store}
          value={troubles.length > 0 ? text.paused : text.healthy}
          detail={text.processes(status.processes)}
        />
        <Figure label={text.online} value={figure(people)} />
        <Figure label={text.size} value={size === null ? "–" : megabytes(size)} />
        <Figure
          label={text.lastBackup}
          value={backup !== null ? backupDay(backup) : size === null ? "–" : text.never}
          detail={backup === null ? undefined : dayAndTime(backup)}
        />
      </dl>
      <ListSection title={text.whoIsOnline}>
        {online.map((each) => (
          <PersonEntry key={each.person.id} {...each} />
        ))}
      </ListSection>
      {people > online.length && <p class="hint">{text.andMore(people - online.length)}</p>}
    </>
  );
}

function placesIn({ open, playing }: Lobby): Place[] {
  return [...open, ...playing].map(({ table, seats }) => {
    const names = seats.flatMap((player) => (player?.name ? [player.name] : []));
    return { kind: "table", id: table, name: names.join(", ") };
  });
}

export function StatusPage() {
  const [round, setRound] = useState(0);
  return (
    <Answer to={{ type: "get_server_status" }} about={round}>
      {(status) => (
        <>
          <div class="beside">
            <Title>{text.status}</Title>
            <Button onClick={() => setRound(round + 1)}>{text.refresh}</Button>
          </div>
          <Status status={status} />
          {status.store_size !== null && (
            <Answer to={{ type: "get_lobby" }} about={round}>
              {(lobby) => <Places title={text.publicTables} places={placesIn(lobby)} />}
            </Answer>
          )}
        </>
      )}
    </Answer>
  );
}
