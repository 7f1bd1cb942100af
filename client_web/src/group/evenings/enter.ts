import refusals from "#text/group/refusals";
import type { EveningEntered, StartEvening } from "../../generated/protocol";
import { server } from "../../net/server";
import { hrefIn } from "../../room/state/paths";
import { accepted } from "../../state/notice";
import { go } from "../../state/route";
import { changeSettings } from "../../state/settings";
import { openDialog } from "../../table/context";
import { rememberTerms } from "../../table-setup/agreement";
import type { Group } from "../session";

export type Start = Omit<StartEvening, "type" | "id" | "group" | "evening">;

function goTo({ kind, source, key }: EveningEntered): void {
  if (kind === "table") go({ page: "t", table: source, key: key ?? undefined });
  else if (kind === "sheet") go({ page: "sheet", sheet: source, key: key ?? undefined });
  else location.hash = key ? hrefIn(source, "join", key) : hrefIn(source, "");
}

/** Also stores the member's name, so that the forms for sitting down or entering offer it. */
function goToPlay(entered: EveningEntered): void {
  if (entered.kind !== "sheet") changeSettings({ name: entered.name });
  goTo(entered);
}

export async function startEvening(group: Group, start: Start): Promise<void> {
  const { next_evening: evening, settings } = group.view;
  const question = { type: "start_evening", group: group.id, evening, ...start } as const;
  const entered = accepted(await server.ask(question), refusals);
  if (!entered) return;
  if (entered.kind === "table") rememberTerms(entered.source, start.table ?? settings.table);
  goToPlay(entered);
}

export async function enterWeeklyDeals(group: Group): Promise<void> {
  const entered = accepted(
    await server.ask({ type: "enter_weekly_deals", group: group.id }),
    refusals,
  );
  if (entered) goTo(entered);
}

export async function enterEvening(group: Group, evening: number, to: "play" | "read") {
  const question = { type: "enter_evening", group: group.id, evening } as const;
  const entered = accepted(await server.ask(question), refusals);
  if (!entered) return;
  if (to === "play") return goToPlay(entered);
  if (entered.kind === "table") openDialog({ name: "list", series: entered.series });
  goTo(entered);
}
