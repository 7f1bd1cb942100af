import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetRow, SheetView, ToldGame, WriteLine } from "../../generated/protocol";
import { type Entry, FIRST_GAME, playingWith } from "../../sheet/types";
import { useCalculation, useChoices } from "../../sheet/use-answer";
import { signed } from "../../text/cards";
import { commonText } from "../../text/common";
import { playerName } from "../../text/names";
import { sheetText as text } from "../../text/sheet";
import { explainOnSheet } from "../../text/sheet-refusals";
import { Button } from "../../ui/button";
import { Form, Segments, Select } from "../../ui/fields";
import { GameDetails, GameFields } from "./game-fields";
import { RamschFields, ScoreFields } from "./ramsch-fields";
import { Steps } from "./steps";

type Kind = keyof typeof text.kinds;

const BLANK: Record<Kind, Entry> = {
  passed: { type: "passed_entry" },
  ramsch: {
    type: "ramsch_entry",
    points: [0, 0, 0],
    without_trick: [],
    last_trick: null,
    pushes: 0,
    knocks: 0,
  },
  score: { type: "score_entry", scores: [0, 0, 0], ramsch: false },
};
const KINDS = Object.keys(BLANK) as Kind[];
const BOCKS = [null, 0, 1, 2, 3];

interface Props {
  view: Pick<SheetView, "players" | "seated" | "dealer" | "upcoming"> & {
    options: Pick<SheetView["options"], "rules">;
  };
  /** A tournament's list lets nobody overrule the dealer, or add a Bock. */
  hasFixedDealer?: boolean;
  /** The line to correct, or with `insert` to go before. Without one, a line is added. */
  corrected?: SheetRow;
  insert?: boolean;
  /** What the form starts with, where there is no line to take it from. */
  written?: Entry;
  /** The form waits for the promise, so that a double tap writes once. */
  onWrite(move: WriteLine): unknown;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function LineForm(props: Props) {
  const { view, corrected, insert = false, written, hasFixedDealer, onWrite, children } = props;
  const { rules } = view.options;
  const seated = corrected?.row.seated ?? view.seated;
  const isRamschDue = !corrected && view.upcoming[0]?.ramsch;
  const typed = insert ? undefined : (corrected?.entry ?? written);
  const [entry, setEntry] = useState<Entry | null>(typed ?? (isRamschDue ? BLANK.ramsch : null));
  const [chosenDealer, setDealer] = useState<number | null>(null);
  const [bocks, setBocks] = useState<number | null>(null);
  const [isSaving, setSaving] = useState(false);
  const choices = useChoices(rules);

  const dealer = chosenDealer ?? corrected?.row.dealer ?? view.dealer;
  const playing = playingWith(dealer, seated);
  const name = (player: number | null) => playerName(view, player ?? 0);
  const names = playing.map(name);
  const told = entry?.type === "game_entry" ? entry : null;
  const trackedBocks = corrected ? corrected.bocks : (view.upcoming[0]?.bocks ?? 0);
  const answer = useCalculation({
    game: told?.game ?? FIRST_GAME,
    rules,
    bocks: bocks ?? trackedBocks,
  });
  const result = told && answer?.type === "calculated" ? answer.result : null;
  const gameProps = told &&
    choices && {
      game: told.game,
      choices,
      rules,
      onChange: (game: ToldGame) => setEntry({ ...told, game }),
    };

  async function save() {
    if (!entry || isSaving) return;
    setSaving(true);
    const number = corrected?.row.number ?? null;
    await onWrite({ type: "write_line", entry, number, insert, dealer, bocks });
    setSaving(false);
  }

  return (
    <Form class="stack line-form" onSubmit={save}>
      <div class="stack form-fields">
        <Segments
          label={text.declarer}
          look="people"
          value={told?.declarer ?? null}
          options={seated.filter((player) => playing.includes(player))}
          show={(player) => <span class="name">{name(player)}</span>}
          onChange={(player) =>
            setEntry({ type: "game_entry", declarer: player ?? 0, game: told?.game ?? FIRST_GAME })
          }
        />
        <Segments
          label={text.noDeclarer}
          look="bare"
          value={KINDS.find((kind) => BLANK[kind].type === entry?.type) ?? null}
          options={KINDS.filter((kind) => kind !== "ramsch" || rules.all_pass || rules.after_bock)}
          show={(kind) => kind && text.kinds[kind]}
          onChange={(kind) => kind && setEntry(BLANK[kind])}
        />
        {gameProps && <GameFields {...gameProps} />}
        {entry?.type === "ramsch_entry" && (
          <RamschFields entry={entry} names={names} rules={rules} onChange={setEntry} />
        )}
        {entry?.type === "score_entry" && (
          <ScoreFields entry={entry} names={names} onChange={setEntry} />
        )}
        <details hidden={hasFixedDealer && !told}>
          <summary>{told ? text.more : `${text.dealer}: ${name(dealer)}`}</summary>
          <div class="stack">
            {gameProps && <GameDetails {...gameProps} />}
            {!hasFixedDealer && (
              <div class="pair even">
                <Select
                  label={text.dealer}
                  value={dealer}
                  options={seated}
                  show={name}
                  onChange={setDealer}
                />
                <Select
                  label={text.bocks}
                  value={bocks}
                  options={BOCKS}
                  show={(count) =>
                    count ? `×${2 ** count}` : count === 0 ? text.noBock : text.tracked
                  }
                  onChange={setBocks}
                />
              </div>
            )}
          </div>
        </details>
        {result && <Steps result={result} />}
        {told && answer?.type === "error" && <p class="minus">{explainOnSheet(answer.reason)}</p>}
        {children}
      </div>
      <div class="form-foot">
        <Button type="submit" look="primary" disabled={!entry || isSaving}>
          {commonText.save} {result && <b>{signed(result.score, "+")}</b>}
        </Button>
      </div>
    </Form>
  );
}
