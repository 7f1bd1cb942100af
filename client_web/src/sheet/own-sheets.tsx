import text from "#text/home";
import type { SheetListing } from "../generated/protocol";
import type { Ask } from "../net/use-answer";
import { load } from "../platform/storage";
import { hrefOf } from "../state/route";
import { listed } from "../text/common";
import { day } from "../text/figures";
import { playerName } from "../text/names";
import type { ListingProps } from "../ui/listing";
import { OwnList } from "../ui/own-list";

type RecentSheet = Pick<SheetListing, "sheet" | "names" | "lines" | "at"> & { key?: string };

/** The person's sheets, the latest first: at least `wanted`, if there are as many. */
async function recentSheets(ask: Ask, wanted: number): Promise<RecentSheet[]> {
  const sheets: RecentSheet[] = [];
  for (let more = true; more && sheets.length < wanted; ) {
    const answer = await ask({ type: "get_my_sheets", skip: sheets.length });
    more = answer.type === "my_sheets" && answer.more && answer.sheets.length > 0;
    if (answer.type === "my_sheets") sheets.push(...answer.sheets);
  }
  // Add the sheets that release 0.1.0 listed in the browser. The server lists them once reopened.
  const earlier = load<RecentSheet[]>("sheets") ?? [];
  const unknown = earlier.filter(({ sheet }) => !sheets.some((each) => each.sheet === sheet));
  return [...sheets, ...unknown].sort((one, other) => other.at - one.at);
}

async function readSheets(ask: Ask, wanted: number): Promise<ListingProps[]> {
  return (await recentSheets(ask, wanted)).map(({ sheet, key, names, lines, at }) => {
    const players = names.map((name) => ({ name, computer: false }));

    return {
      href: hrefOf({ page: "sheet", sheet, key }),
      title: listed(players.map((_, number) => playerName({ players }, number))),
      detail: `${day(at)} · ${text.lines(lines)}`,
    };
  });
}

export function OwnSheets({ atOnce }: { atOnce: number }) {
  return <OwnList title={text.sheets} atOnce={atOnce} read={readSheets} />;
}
