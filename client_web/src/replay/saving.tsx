import text from "#text/replay";
import type { Replay, TableGame } from "../generated/protocol";
import { server } from "../net/server";
import { download } from "../platform/download";
import { notify, notifyRefusal } from "../state/notice";
import { Button } from "../ui/button";
import { SharedLink } from "../ui/link";
import { Opener } from "../ui/opener";

function save(name: string, records: string[]): void {
  download(`${name}.sgf`, records.map((record) => `${record}\n`).join(""), "text/plain");
}

async function saveAll(game: TableGame): Promise<void> {
  const records: string[] = [];
  let leftOut = 0;
  for (let number: number | null = 1; number !== null; ) {
    const first: TableGame = { ...game, number };
    const page = await server.ask({ type: "export_games", game: first });
    if (page.type === "error") return notifyRefusal(page.reason);
    records.push(...page.records);
    leftOut += page.left_out;
    number = page.next;
  }
  if (records.length > 0) save("skat-games", records);
  if (leftOut > 0) notify(text.leftOut(leftOut));
}

export function Saving({ game, replay: { record } }: { game: TableGame; replay: Replay }) {
  const hint = game.key ? text.linkHint : text.ownLinkHint;
  return (
    <section class="stack">
      <h2>{text.keep}</h2>
      <Opener icon="link" label={text.link}>
        {() => <SharedLink url={location.href} label={text.link} hint={hint} />}
      </Opener>
      {record ? (
        <Button icon="download" onClick={() => save(`skat-game-${game.number}`, [record])}>
          {text.download}
        </Button>
      ) : (
        <p class="hint">{text.notRecordable}</p>
      )}
      <Button icon="download" onClick={() => saveAll(game)}>
        {text.downloadAll}
      </Button>
    </section>
  );
}
