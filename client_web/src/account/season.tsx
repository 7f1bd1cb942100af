import commonText from "#text/common";
import listText from "#text/list";
import text from "#text/season";
import type { SeasonTable } from "../generated/protocol";
import { downloadCsv } from "../platform/download";
import { perform } from "../state/notice";
import { go, urlOf } from "../state/route";
import { language } from "../state/settings";
import { Answer } from "../ui/asking";
import { Button, ConfirmedButton } from "../ui/button";
import { IntoGroupLink } from "../ui/group-links";
import { SharedLink } from "../ui/link";
import { Opener } from "../ui/opener";
import { Title } from "../ui/title";
import { SeasonForm } from "./season-form";
import { Legend, Standings } from "./season-table";

function save(season: string): void {
  const request = { type: "export_season", season, language: language.value } as const;
  void perform(request, ({ csv }) => downloadCsv("vorhand-season.csv", csv));
}

function Editing({ id, table, onSaved }: { id: string; table: SeasonTable; onSaved(): void }) {
  const remove = () => perform({ type: "delete_season", season: id }, () => go({ page: "groups" }));
  return (
    <>
      <Answer to={{ type: "get_my_seasons" }}>
        {({ rooms }) => {
          const others = rooms.filter(({ room }) => !table.plan.rooms.includes(room));
          const offered = [...others, ...[...table.rooms].reverse()];
          return <SeasonForm season={id} plan={table.plan} offered={offered} onSaved={onSaved} />;
        }}
      </Answer>
      <ConfirmedButton look="quiet" label={text.remove} hint={text.removeHint} onYes={remove} />
    </>
  );
}

function Season({ id, table, onChange }: { id: string; table: SeasonTable; onChange(): void }) {
  const { plan } = table;
  const link = urlOf({ page: "season", season: id });
  return (
    <>
      <Title>{plan.name}</Title>
      <p class="hint">{text.rules[plan.method](plan.count)}</p>
      <div class="wrapping">
        <Opener look="small" label={commonText.share}>
          {() => <SharedLink url={link} label={text.link} hint={text.linkHint} />}
        </Opener>
        <Button look="small" onClick={() => print()}>
          {listText.print}
        </Button>
        <Button look="small" onClick={() => save(id)}>
          CSV
        </Button>
        {table.yours && (
          <Opener look="small" label={text.edit} onDone={onChange}>
            {(_, done) => <Editing id={id} table={table} onSaved={done} />}
          </Opener>
        )}
      </div>
      <Standings {...table} />
      <Legend {...table} />
      {table.yours && (
        <div class="wrapping">
          <IntoGroupLink kind="season" source={id} />
        </div>
      )}
    </>
  );
}

export function SeasonPage({ id }: { id: string }) {
  return (
    <Answer to={{ type: "get_season", season: id }}>
      {(table, askAgain) => <Season id={id} table={table} onChange={askAgain} />}
    </Answer>
  );
}
