import sentences from "#text/room/acts";
import logText from "#text/room/log";
import roomText from "#text/room/room";
import type { ActLine } from "../../generated/protocol";
import { dotted } from "../../text/common";
import { money } from "../../text/figures";
import { points } from "../figures";
import { shortName } from "../parts/short-name";
import { labelOf } from "../setup/labels";

export function actInWords({ kind, entrant, other, points, count, table }: ActLine): string {
  const [who = "", second = ""] = [entrant, other].map((named) => (named ? shortName(named) : ""));
  return sentences[kind]({ who, other: second, points: points ?? 0, count: count ?? 0, table });
}

export function detailsOfAct({ series, table, game, before, after, settings }: ActLine): string {
  const show = settings.length > 0 ? money : points;
  const scores = (all: number[]) => all.map((figure) => show(figure)).join(" / ");
  return dotted(
    settings.map(labelOf).join(", "),
    series !== null && (settings.length > 0 ? logText.repriced : roomText.series(series)),
    table !== null && roomText.table(table),
    game !== null && roomText.game(game),
    before.length + after.length > 0 && `${scores(before)} → ${scores(after)}`,
  );
}
