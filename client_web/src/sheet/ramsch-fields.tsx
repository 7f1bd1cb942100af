import text from "#text/sheet";
import type { HouseRules, Player } from "../generated/protocol";
import { MAX_SCORE, TOTAL_POINTS } from "../generated/rules";
import { binding, Segments, Toggle, ticking } from "../ui/fields";
import { PlayerName } from "../ui/player-name";
import { NumberField } from "./number-field";
import { type ByPlayer, hasPushes, type LineDraft, playersWithoutPoints } from "./state/line-draft";

const TIMES = [0, 1, 2, 3];

interface People {
  /** The three who play the deal, in the order of their seats. */
  playing: number[];
  /** `playing`, plus anyone who sits out but was given a figure. */
  listed: number[];
  name(player: number): string;
  players: Player[];
}

interface NumbersProps extends People {
  label: string;
  value: ByPlayer;
  min: number;
  max: number;
  onChange(value: ByPlayer): void;
}

function Numbers({ label, listed, name, value, min, max, onChange }: NumbersProps) {
  return (
    <fieldset class="numbers">
      <legend class="hint">{label}</legend>
      <div class="pair even">
        {listed.map((player) => (
          <NumberField
            key={player}
            label={name(player)}
            min={min}
            max={max}
            blank={0}
            value={value[player] ?? 0}
            onChange={(number) => onChange({ ...value, [player]: number ?? 0 })}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface Props extends People {
  draft: LineDraft;
  onChange(fields: Partial<LineDraft>): void;
}

export function RamschFields({ draft, rules, onChange, ...people }: Props & { rules: HouseRules }) {
  const { playing, name, players } = people;
  const bound = binding(draft, onChange);
  const taken = Object.values(draft.ramschPoints).reduce((sum, points) => sum + points, 0);
  return (
    <>
      <Numbers
        {...bound("ramschPoints")}
        {...people}
        label={text.ramschPoints}
        min={0}
        max={TOTAL_POINTS}
      />
      {taken > 0 && taken <= TOTAL_POINTS && (
        <p class="hint">{text.inSkat(TOTAL_POINTS - taken)}</p>
      )}
      {playersWithoutPoints(draft, playing).map((player) => (
        <Toggle
          key={player}
          label={text.noTrick(name(player))}
          {...ticking(draft.withoutTrick, player, bound("withoutTrick").onChange)}
        />
      ))}
      {rules.skat_to_last_trick && (
        <Segments
          {...bound("lastTrick")}
          label={text.lastTrick}
          options={playing}
          show={(player) => <PlayerName players={players} player={player ?? 0} />}
        />
      )}
      {hasPushes(rules) && <Segments {...bound("pushes")} label={text.pushes} options={TIMES} />}
      {rules.knocking && <Segments {...bound("knocks")} label={text.knocks} options={TIMES} />}
    </>
  );
}

export function ScoreFields({ draft, onChange, ...people }: Props) {
  const bound = binding(draft, onChange);
  return (
    <>
      <Numbers
        {...bound("scores")}
        {...people}
        label={text.gamePoints}
        min={-MAX_SCORE}
        max={MAX_SCORE}
      />
      <Toggle {...bound("areRamschScores")} label="Ramsch" />
    </>
  );
}
