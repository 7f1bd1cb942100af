import rulesText from "#text/house-rules";
import anytimeText from "#text/room/anytime";
import setupText from "#text/room/setup";
import type { RoomSettings } from "../../generated/protocol";

/** What the form and the log call a setting. */
export function labelOf(setting: string): string {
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
