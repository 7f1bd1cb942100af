import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import gameFieldsText from "#text/game-fields";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { DescribedGame, SheetOptions, SheetView, WriteLine } from "../generated/protocol";
import { useAnswer } from "../net/use-answer";
import { signed } from "../text/figures";
import { playerName } from "../text/names";
import { explain } from "../text/refusals";
import { Submit } from "../ui/button";
import { Fault, Form, Segments, Select, Toggle } from "../ui/fields";
import { termsInWords } from "../ui/list/score-list";
import { PlayerName } from "../ui/player-name";
import { rulesName } from "../ui/rules/rule-sets";
import { GameDetails, GameFields } from "./game-fields";
import { LinePreview, lineValue } from "./line-preview";
import { RamschFields, ScoreFields } from "./ramsch-fields";
import { useChoices } from "./state/choices";
import {
  BLANK_DRAFT,
  draftOf,
  entryOf,
  hasRamsch,
  isMistyped,
  type LineDraft,
  playersIn,
} from "./state/line-draft";
import { type Entry, FIRST_GAME, playingWith } from "./state/types";

const KINDS = ["passed", "ramsch", "score"] as const;
const BOCKS = [null, 0, 1, 2, 3];

interface Props {
  /** The table as it is, or was, for this line. */
  view: Pick<SheetView, "players" | "seated" | "dealer" | "upcoming"> & {
    options: Pick<SheetOptions, "rules">;
  };
  /** A tournament's list lets nobody overrule the dealer, or add a Bock. */
  hasFixedDealer?: boolean;
  /** What the form starts with, as an entry or as a draft. */
  written?: Entry;
  start?: LineDraft;
  /** Where among the earlier lines this one goes. */
  place?: Pick<WriteLine, "number" | "insert">;
  /** The sheet's current terms, offered if the line was played under different terms. */
  sheetTerms?: SheetOptions;
  /** For the preview: null while earlier lines wait, and absent in a tournament. */
  revision?: number | null;
  /** The form waits for the promise, so that a double tap writes once. */
  onWrite(move: WriteLine, draft: LineDraft): unknown;
  /** Further buttons. */
  children?: ComponentChildren;
}

export const bockInWords = (bocks: number) => (bocks ? `×${2 ** bocks}` : text.noBock);

function hasDetails({ game, bocks, dealer }: LineDraft): boolean {
  const { bid, points, foul, defenders_points } = game;
  const isSet = [points, foul, bocks, dealer].some((detail) => detail !== null);
  return isSet || bid !== FIRST_GAME.bid || defenders_points > 0;
}

/** A sheet previews the line, as it knows the Bocks due. A tournament uses the calculator. */
function previewQuestion(move: WriteLine | null, { revision, view }: Props) {
  if (revision !== undefined) {
    return move && revision !== null ? ({ type: "preview_line", revision, move } as const) : null;
  }
  if (move?.entry.type !== "game_entry") return null;
  const bocks = view.upcoming[0]?.bocks;
  return { type: "calculate", game: move.entry.game, rules: view.options.rules, bocks } as const;
}

export function LineForm(props: Props) {
  const { view, written, sheetTerms, hasFixedDealer, onWrite, children } = props;
  const { seated } = view;
  const [first] = useState(
    props.start ?? (written ? draftOf(written, playingWith(view.dealer, seated)) : BLANK_DRAFT),
  );
  const [typed, setTyped] = useState(first);
  const [isSaving, setSaving] = useState(false);
  const change = (fields: Partial<LineDraft>) => setTyped((old) => ({ ...old, ...fields }));

  const current_terms = Boolean(sheetTerms) && typed.currentTerms;
  const { rules } = sheetTerms && current_terms ? sheetTerms : view.options;
  const choices = useChoices(rules);
  const kinds = KINDS.filter((kind) => kind !== "ramsch" || hasRamsch(rules));
  const wanted = typed.kind ?? (view.upcoming[0]?.ramsch ? "ramsch" : null);
  const kind = wanted === "ramsch" && !hasRamsch(rules) ? null : wanted;
  const draft = { ...typed, kind, dealer: seated.find((each) => each === typed.dealer) ?? null };
  const dealer = draft.dealer ?? view.dealer;
  const playing = playingWith(dealer, seated);
  const name = (player: number | null) => playerName(view, player ?? 0);
  const sittingOut = playersIn(draft).filter((player) => !playing.includes(player));
  const people = {
    playing: seated.filter((player) => playing.includes(player)),
    listed: [...new Set([...seated, ...sittingOut])].filter(
      (player) => playing.includes(player) || sittingOut.includes(player),
    ),
    name,
    players: view.players,
  };

  const entry = entryOf(draft, playing, rules, choices);
  const obstacle =
    (sittingOut[0] !== undefined && text.sitsOut(name(sittingOut[0]))) ||
    (entry && isMistyped(entry) && gameFieldsText.badNumber) ||
    (kind === "game" && !choices && text.needsConnection);
  const isDoubled = kind === "game" || kind === "ramsch";
  const bocks = isDoubled && draft.bocks !== null ? draft.bocks : "tracked";
  const move: WriteLine | null =
    entry && !obstacle
      ? { type: "write_line", entry, ...props.place, dealer, bocks, current_terms }
      : null;
  const { answer, latest } = useAnswer(previewQuestion(move, props));
  const value = answer && answer.type !== "error" && lineValue(answer);
  // A half-typed Ramsch never adds up, so its refusal is shown only on saving.
  const refusal = kind === "game" && answer?.type === "error" ? answer.reason : null;
  const problem = obstacle || (refusal && refusal.type !== "stale" && explain(refusal, refusals));
  const gameProps = kind === "game" &&
    choices && {
      game: draft.game,
      choices,
      rules,
      onChange: (game: DescribedGame) => change({ game }),
    };

  async function save() {
    if (!move || isSaving) return;
    setSaving(true);
    await onWrite(move, draft);
    setSaving(false);
  }

  return (
    <Form class="stack dense line-form" onSubmit={save}>
      <div class="stack dense form-fields" inert={isSaving}>
        <Segments
          label={text.declarer}
          look="people"
          value={kind === "game" ? draft.declarer : null}
          options={people.playing}
          show={(player) => <PlayerName players={view.players} player={player ?? 0} />}
          onChange={(declarer) => change({ kind: "game", declarer })}
        />
        <Segments
          label={text.noDeclarer}
          look="bare"
          value={kinds.find((each) => each === kind) ?? null}
          options={kinds}
          show={(each) => each && text.kinds[each]}
          onChange={(chosen) => change({ kind: chosen })}
        />
        {gameProps && <GameFields {...gameProps} />}
        {kind === "ramsch" && (
          <RamschFields
            {...people}
            draft={draft}
            rules={rules}
            onChange={(fields) => change({ kind, ...fields })}
          />
        )}
        {kind === "score" && <ScoreFields {...people} draft={draft} onChange={change} />}
        <details hidden={hasFixedDealer && !gameProps} open={hasDetails(first)}>
          <summary>{gameProps ? text.more : `${text.dealer}: ${name(dealer)}`}</summary>
          <div class="stack">
            {gameProps && <GameDetails {...gameProps} />}
            {!hasFixedDealer && (
              <div class="pair even dealer-and-bock">
                <Select
                  label={text.dealer}
                  value={dealer}
                  options={seated}
                  show={name}
                  onChange={(chosen) => change({ dealer: chosen })}
                />
                {isDoubled && (
                  <Select
                    label={text.bocks}
                    value={draft.bocks}
                    options={BOCKS}
                    show={(count) =>
                      count === null ? text.tracked : text.byHand(bockInWords(count))
                    }
                    onChange={(chosen) => change({ bocks: chosen })}
                  />
                )}
              </div>
            )}
          </div>
        </details>
        {sheetTerms && (
          <Toggle
            label={text.todaysTerms}
            hint={`${rulesName(sheetTerms.rules)} · ${termsInWords(sheetTerms)}`}
            value={current_terms}
            onChange={(currentTerms) => change({ currentTerms })}
          />
        )}
        {move && latest && latest.type !== "error" && (
          <LinePreview preview={latest} isOutdated={!answer} name={name} />
        )}
        {children}
      </div>
      <div class="stack dense form-foot">
        {problem && <Fault>{problem}</Fault>}
        <Submit disabled={!move || isSaving}>
          {commonText.save} {value ? <b>{signed(value, "+")}</b> : null}
        </Submit>
      </div>
    </Form>
  );
}
