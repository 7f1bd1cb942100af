import rulesText from "#text/house-rules";
import sentences from "#text/room/acts";
import anytimeText from "#text/room/anytime";
import logText from "#text/room/log";
import roomText from "#text/room/room";
import setupText from "#text/room/setup";
import type { ActLine, RoomSettings } from "../../generated/protocol";
import { dotted } from "../../text/common";
import { money } from "../../text/figures";
import { points } from "../figures";
import { shortName } from "../parts/short-name";

export function actInWords({ kind, entrant, other, points, count, table }: ActLine): string {
  const [who = "", second = ""] = [entrant, other].map((named) => (named ? shortName(named) : ""));
  return sentences[kind]({ who, other: second, points: points ?? 0, count: count ?? 0, table });
}

function labelOf(setting: string): string {
  const labels: Record<keyof RoomSettings | "name", string> = {
    name: setupText.name,
    format: setupText.format,
    start_at: setupText.start,
    series: setupText.series,
    rounds: setupText.rounds,
    time_limit: setupText.timeLimit,
    clock: setupText.clock,
    time_bank: setupText.timeBank,
    grace: setupText.grace,
    break_time: setupText.breakTime,
    rules: rulesText.houseRules,
    seating: setupText.seating,
    team_size: setupText.teams,
    check_in: setupText.checkIn,
    rated: setupText.rated,
    entry_fee: setupText.entryFee,
    lost_game_fees: setupText.lostGameFees,
    prize_shares: setupText.prizeShares,
    pot: setupText.pot,
    public: setupText.isPublic,
    deals: anytimeText.deals,
    closes_at: anytimeText.closes,
    opponents: anytimeText.opponents,
  };
  return labels[setting as keyof typeof labels];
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
