import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import practiceText from "#text/practice";
import refusals from "#text/record-refusals";
import text from "#text/replay";
import type { RecordedGame, RecordLine } from "../generated/protocol";
import { MAX_RECORD_BYTES, MAX_RECORDS, MAX_RECORDS_BYTES } from "../generated/rules";
import { upload } from "../net/upload";
import { useAnswer } from "../net/use-answer";
import { hrefOf } from "../state/route";
import { listed } from "../text/common";
import { playerName } from "../text/names";
import { explain } from "../text/refusals";
import { headlineOf } from "../text/result";
import { FileButton } from "../ui/file-button";
import { ListingBox } from "../ui/listing";
import { Pager } from "../ui/pager";
import { ReplayScreen, TopBar } from "./screen";

const MAX_MEGABYTES = MAX_RECORDS_BYTES / 1e6;
const PER_PAGE = 10;

interface Line {
  number: number;
  game: RecordedGame;
}

// Kept outside the component, so that the file is still loaded after a visit to a table.
const lines = signal<Line[]>([]);
const firstShown = signal(0);

/** Returns what is wrong with the file, if anything. */
async function open(file: File): Promise<string | null> {
  lines.value = [];
  firstShown.value = 0;
  const answer = await upload<{ records: RecordLine[] }>("/records", {
    body: file,
    mostBytes: MAX_RECORDS_BYTES,
  });
  if ("reason" in answer) {
    const { reason } = answer;
    if (reason.type !== "bad_list") return explain(reason, refusals);
    if (reason.problem === "damaged") return text.fileDamaged;
    return text.fileTooLarge(MAX_MEGABYTES, MAX_RECORDS);
  }
  lines.value = answer.records.map(({ line, record }) => ({
    number: line,
    game: { type: "recorded_game", record },
  }));
  return lines.value.length === 0 ? text.fileEmpty : null;
}

function Unread({ number, why }: { number: number; why: string }) {
  return (
    <p class="listing">
      <span>
        <b>{text.line(number)}</b> <small class="own-line">{why}</small>
      </span>
    </p>
  );
}

function Checked({ number, game }: Line) {
  const replay = useAnswer({ type: "get_replay", game }).answer;
  if (replay === null) return <Unread number={number} why={commonText.loading} />;
  if (replay.type === "error")
    return <Unread number={number} why={explain(replay.reason, refusals)} />;
  const names = replay.review.row.playing.map((player) => playerName(replay, player));
  return (
    <ListingBox
      href={hrefOf({ page: "records", line: `${number}` })}
      title={headlineOf(replay, replay.review)}
      detail={`${text.line(number)} · ${listed(names)}`}
    />
  );
}

function Entry(line: Line) {
  if (new Blob([line.game.record]).size <= MAX_RECORD_BYTES) return <Checked {...line} />;
  return <Unread number={line.number} why={text.lineTooLong(MAX_RECORD_BYTES)} />;
}

function Entries() {
  const [all, first] = [lines.value, firstShown.value];
  const shown = all.slice(first, first + PER_PAGE);
  function turnTo(offset: number) {
    firstShown.value = offset;
  }
  return (
    <>
      <ol>
        {shown.map((line) => (
          <li key={line.number}>
            <Entry {...line} />
          </li>
        ))}
      </ol>
      <Pager offset={first} limit={PER_PAGE} count={all.length} turnTo={turnTo} />
    </>
  );
}

function FilePage() {
  const [problem, setProblem] = useState<string | null>(null);
  const choose = async (file: File) => setProblem(await open(file));
  return (
    <main class="records">
      <div class="felt">
        <TopBar
          back={{ href: hrefOf({ page: "home" }), label: commonText.home }}
          title={practiceText.records}
        />
      </div>
      <div class="stack">
        <p>{text.fileHint(MAX_MEGABYTES)}</p>
        <FileButton label={text.chooseFile} look="primary" onChoose={choose} />
        {problem && <p role="alert">{problem}</p>}
        {lines.value.length > 0 && <Entries />}
      </div>
    </main>
  );
}

export function RecordsPage({ line }: { line?: string }) {
  const chosen = lines.value.find(({ number }) => `${number}` === line);
  if (!chosen) return <FilePage />;
  const back = { href: hrefOf({ page: "records" }), label: commonText.back };
  return <ReplayScreen key={line} game={chosen.game} back={back} />;
}
