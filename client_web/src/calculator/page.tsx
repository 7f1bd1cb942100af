import { useState } from "preact/hooks";
import text from "#text/calculator";
import gameFieldsText from "#text/game-fields";
import listText from "#text/list";
import refusals from "#text/sheet-refusals";
import type { Calculate, Calculated, Card, Odds } from "../generated/protocol";
import { TRUMPS_IN } from "../generated/rules";
import { useAnswer } from "../net/use-answer";
import { GameDetails, GameFields } from "../sheet/game-fields";
import { NumberField } from "../sheet/number-field";
import { useChoices } from "../sheet/state/choices";
import { gameToSend, hasBadNumber } from "../sheet/state/game-draft";
import { FIRST_GAME } from "../sheet/state/types";
import { Steps } from "../sheet/steps";
import { language } from "../state/settings";
import { contractName } from "../text/cards";
import { signed } from "../text/figures";
import { explain } from "../text/refusals";
import { CardToggles } from "../ui/cards";
import { Segments } from "../ui/fields";
import { HeadedTable } from "../ui/headed-table";
import { RulesEditor } from "../ui/rules/editor";
import { rulesOf } from "../ui/rules/rule-sets";
import { ToolFrame } from "../ui/tool-frame";

function oneDecimal(number: number, options: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return number.toLocaleString(language.value, { ...digits, ...options });
}

function Credits({ credits }: Pick<Calculated, "credits">) {
  const hasIdle = credits[0]?.sitting_out !== null;
  const headings = [listText.scoring, text.declarer, text.defender, hasIdle && text.sittingOut];
  return (
    <HeadedTable class="value-table" headings={headings}>
      <tbody>
        {credits.map(({ scoring, declarer, defender, sitting_out }) => (
          <tr key={scoring}>
            <th scope="row">{listText.scorings[scoring]}</th>
            <td>{signed(declarer, "+")}</td>
            <td>{signed(defender, "+")}</td>
            {sitting_out !== null && <td>{signed(sitting_out, "+")}</td>}
          </tr>
        ))}
      </tbody>
    </HeadedTable>
  );
}

function Thresholds({ odds }: { odds: Odds }) {
  return (
    <>
      <p>{text.stakes(`${odds.won}`, `${-odds.lost}`)}</p>
      <ul class="steps ruled">
        {(["tournament", "plain", "kontra"] as const).map((name) => (
          <li key={name}>
            {text[name]} <b>{oneDecimal(odds[name], { style: "percent" })}</b>
          </li>
        ))}
      </ul>
      <p class="hint">{text.oddsHint}</p>
    </>
  );
}

export function CalculatorPage() {
  const [game, setGame] = useState(FIRST_GAME);
  const [rules, setRules] = useState(rulesOf("tournament"));
  const [way, setWay] = useState<"number" | "cards">("number");
  const [held, setHeld] = useState<Card[]>([...TRUMPS_IN.grand.slice(0, 1)]);
  const [seats, setSeats] = useState<3 | 4 | 5>(3);
  const [percent, setPercent] = useState<number | null>(null);
  const choices = useChoices(rules);
  const trumps: readonly Card[] = TRUMPS_IN[game.contract.game];
  const toSend = choices && gameToSend(game, choices);
  const isMistyped = toSend !== null && hasBadNumber(toSend);
  const cards = way === "cards" ? trumps.filter((card) => held.includes(card)) : null;
  const chance = percent === null || Number.isNaN(percent) ? null : percent / 100;
  const { answer, latest } = useAnswer(
    toSend && !isMistyped
      ? {
          type: "calculate",
          game: toSend,
          cards: cards as Calculate["cards"],
          rules,
          seats,
          chance,
        }
      : null,
  );
  const fields = choices && { game, choices, rules, onChange: setGame };
  const picker = (
    <fieldset class="trump-picker">
      <legend class="hint">{text.trumpsHeld}</legend>
      <div>
        <CardToggles cards={trumps} chosen={held} onChange={setHeld} />
      </div>
    </fieldset>
  );
  const found = latest?.type === "calculated" ? latest : null;
  const gain = found?.odds?.kontra_gain ?? null;

  return (
    <ToolFrame tool="calculator">
      <div class="two-columns">
        <div class="paper box stack dense line-form">
          <Segments
            label={text.count}
            value={way}
            options={["number", "cards"]}
            show={(each) => text.ways[each]}
            onChange={setWay}
          />
          {fields && <GameFields {...fields} matadors={way === "cards" ? picker : null} />}
          {fields && <GameDetails {...fields} />}
          <Segments label={text.seats} value={seats} options={[3, 4, 5]} onChange={setSeats} />
          <RulesEditor rules={rules} onChange={setRules} />
        </div>
        {found && (
          <div class={`paper box stack calculated ${answer ? "" : "outdated"}`}>
            <h2>{text.value}</h2>
            <Steps result={found.result} />
            <h2>{text.credits}</h2>
            <Credits credits={found.credits} />
            <h2>{text.odds}</h2>
            {found.odds ? <Thresholds odds={found.odds} /> : <p>{text.noOdds}</p>}
            <NumberField
              label={text.chance}
              min={0}
              max={100}
              step="any"
              value={percent}
              onChange={setPercent}
            />
            {gain !== null && (
              <p>{text.kontraGain(oneDecimal(gain, { signDisplay: "exceptZero" }))}</p>
            )}
          </div>
        )}
      </div>
      <div class="paper sheet-foot beside screen-only" role="status">
        {answer?.type === "error" && <p class="minus">{explain(answer.reason, refusals)}</p>}
        {isMistyped && <p class="minus">{gameFieldsText.badNumber}</p>}
        {answer?.type === "calculated" && (
          <>
            <b>{contractName(answer.result.contract)}</b>
            <b class={`score ${answer.result.score < 0 ? "minus" : "plus"}`}>
              {signed(answer.result.score, "+")}
            </b>
          </>
        )}
      </div>
    </ToolFrame>
  );
}
