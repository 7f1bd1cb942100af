import { signal } from "@preact/signals";
import type { Open, QuickMatch, ReplayDeal } from "../generated/protocol";
import { server } from "../net/server";
import { notifyRefusal } from "../state/notice";
import { go } from "../state/route";
import { settings } from "../state/settings";
import { ownName } from "../ui/fields";
import { rememberTerms } from "./agreement";

export const isOpeningTable = signal(false);

type Opening = Omit<Open, "id"> | Omit<QuickMatch, "id"> | Omit<ReplayDeal, "id">;

export async function openTable(request: Opening): Promise<void> {
  if (isOpeningTable.value) return;
  isOpeningTable.value = true;
  const answer = await server.ask(request);
  isOpeningTable.value = false;
  if (answer.type === "error") return notifyRefusal(answer.reason);
  if (request.type === "open" && request.options) rememberTerms(answer.table, request.options);
  go({ page: "t", table: answer.table, key: answer.key ?? undefined });
}

export function playComputers(): void {
  void openTable({ type: "open", name: ownName(), computers: 2, level: settings.value.level });
}
