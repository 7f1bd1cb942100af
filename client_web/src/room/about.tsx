import optionsText from "#text/options";
import practiceText from "#text/practice";
import anytimeText from "#text/room/anytime";
import roomText from "#text/room/room";
import text from "#text/room/setup";
import type { Fees, RoomView } from "../generated/protocol";
import { dotted, listed } from "../text/common";
import { dayAndTime, money } from "../text/figures";
import { safeName } from "../text/names";
import { Definitions } from "../ui/definitions";
import { RulesInWords } from "../ui/rules/in-words";
import { duration } from "./figures";
import { Panel } from "./parts/panel";
import { useRoom } from "./state/context";

type Fact = [string, string | number | false | null];

/** A fee as it stood in the first series, and each change since. */
function feeInWords({ fees, settings, phase }: RoomView, amountsOf: (fees: Fees) => number[]) {
  const hasMoreToCome = phase !== "finished" && fees.length < settings.series;
  const bySeries = [...fees, ...(hasMoreToCome ? [settings] : [])].map((each) =>
    dotted(...amountsOf(each).map((amount) => money(amount))),
  );
  if (!bySeries.some(Boolean)) return null;
  return bySeries
    .flatMap((words, index) => {
      if (words === bySeries[index - 1]) return [];
      return (index > 0 ? `${text.fromSeries(index + 1)}: ` : "") + (words || money(0));
    })
    .join("; ");
}

/** The terms of the tournament, for reading before one enters. */
export function About() {
  const { view, hasRealCards, isAnytime } = useRoom();
  const { settings } = view;
  const directors: Fact = [
    roomText.directedBy,
    listed(view.directors.map(safeName).filter(Boolean)),
  ];
  const factsOfAnytime: Fact[] = [
    [text.start, view.phase === "entry" && settings.start_at && dayAndTime(settings.start_at)],
    [anytimeText.closes, settings.closes_at && dayAndTime(settings.closes_at)],
    [anytimeText.deals, settings.deals],
    [anytimeText.opponents, practiceText.levels[settings.opponents]],
  ];
  const facts: Fact[] = [
    [text.start, settings.start_at && dayAndTime(settings.start_at)],
    [text.length, text.lengthOf(settings.series, optionsText.rounds(settings.rounds))],
    [text.timeLimit, settings.time_limit && duration(settings.time_limit)],
    [text.clock, !hasRealCards && duration(settings.clock)],
    [text.timeBank, !hasRealCards && settings.time_bank && duration(settings.time_bank)],
    [text.seating, settings.series > 1 && text.seatings[settings.seating]],
    [text.teams, settings.team_size && text.teamSize(settings.team_size)],
    [text.entryFee, feeInWords(view, ({ entry_fee }) => (entry_fee ? [entry_fee] : []))],
    [text.lostGameFees, feeInWords(view, (fees) => fees.lost_game_fees)],
    [text.prizeShares, dotted(...settings.prize_shares.map((share) => `${share}\u00a0%`))],
    [text.pot, settings.pot && money(settings.pot)],
  ];
  const shown = [...(isAnytime ? factsOfAnytime : facts), directors];
  return (
    <Panel title={roomText.about}>
      <p>
        {text.formatHints[settings.format]}{" "}
        {view.counts ? `${text.rated}.` : settings.rated && text.notCounted}
      </p>
      <Definitions look="terms" terms={shown.filter(([, value]) => value)} />
      <RulesInWords rules={settings.rules} />
    </Panel>
  );
}
