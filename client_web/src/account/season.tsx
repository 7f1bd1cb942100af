import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/season";
import type { SeasonTable } from "../generated/protocol";
import { server } from "../net/server";
import { download } from "../platform/download";
import { report } from "../state/notice";
import { question } from "../state/question";
import { go, urlOf } from "../state/route";
import { language } from "../state/settings";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { SharedLink } from "../ui/link";
import { Answer, isError, patiently } from "./asking";
import { Title } from "./frame";
import { SeasonForm } from "./season-form";
import { Legend, Standings } from "./season-table";

async function downloadCsv(season: string): Promise<void> {
  const request = { type: "export_season", season, language: language.value } as const;
  const answer = await patiently(() => server.ask(request));
  if (isError(answer)) report(answer.reason);
  else download("vorhand-season.csv", answer.csv, "text/csv");
}

function askToDelete(season: string): void {
  async function onYes() {
    const answer = await server.ask({ type: "delete_season", season });
    if (isError(answer)) report(answer.reason);
    else go({ page: "regulars", path: "seasons" });
  }
  question.value = { title: text.remove, detail: text.removeHint, yes: text.remove, onYes };
}

function Season({ id, table, onChange }: { id: string; table: SeasonTable; onChange(): void }) {
  const [dialog, setDialog] = useState<"share" | "edit" | null>(null);
  const close = () => setDialog(null);
  const { plan } = table;
  function saved() {
    close();
    onChange();
  }
  return (
    <>
      <Title>{plan.name}</Title>
      <p class="hint">{text.rules[plan.method](plan.count)}</p>
      <div class="button-row">
        <Button look="small" onClick={() => setDialog("share")}>
          {commonText.share}
        </Button>
        <Button look="small" onClick={() => print()}>
          {text.print}
        </Button>
        <Button look="small" onClick={() => downloadCsv(id)}>
          CSV
        </Button>
        {table.yours && (
          <Button look="small" onClick={() => setDialog("edit")}>
            {text.edit}
          </Button>
        )}
      </div>
      <Standings {...table} />
      <Legend {...table} />
      {dialog === "share" && (
        <Dialog title={commonText.share} onClose={close}>
          <SharedLink
            url={urlOf({ page: "regulars", path: `season/${id}` })}
            label={text.link}
            hint={text.linkHint}
          />
        </Dialog>
      )}
      {dialog === "edit" && (
        <Dialog title={text.edit} onClose={close}>
          <Answer ask={() => server.ask({ type: "get_my_seasons" })}>
            {({ rooms }) => {
              const others = rooms.filter(({ room }) => !plan.rooms.includes(room));
              const offered = [...others, ...[...table.rooms].reverse()];
              return <SeasonForm season={id} plan={plan} offered={offered} onSaved={saved} />;
            }}
          </Answer>
          <Button look="quiet" onClick={() => askToDelete(id)}>
            {text.remove}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function SeasonPage({ id }: { id: string }) {
  return (
    <Answer ask={() => server.ask({ type: "get_season", season: id })}>
      {(table, askAgain) => <Season id={id} table={table} onChange={askAgain} />}
    </Answer>
  );
}
