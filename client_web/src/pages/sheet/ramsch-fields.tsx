import type { RamschEntry, ScoreEntry } from "../../generated/protocol";
import { TOTAL_POINTS } from "../../generated/rules";
import type { Rules } from "../../sheet/types";
import { sheetText as text } from "../../text/sheet";
import { Segments, Toggle } from "../../ui/fields";
import { NumberField } from "./number-field";

const POSITIONS = [0, 1, 2];
const TIMES = [0, 1, 2, 3];
const LARGEST_SCORE = 99_999;

type Three = [number, number, number];

interface ThreeProps {
  label: string;
  names: string[];
  values: Three;
  min: number;
  max: number;
  onChange(values: Three): void;
}

function ThreeNumbers({ label, names, values, onChange, ...limits }: ThreeProps) {
  const set = (position: number, value: number) =>
    onChange(values.map((old, index) => (index === position ? value : old)) as Three);
  return (
    <fieldset class="numbers">
      <legend class="hint">{label}</legend>
      <div class="pair even">
        {POSITIONS.map((position) => (
          <NumberField
            key={position}
            {...limits}
            label={names[position] ?? ""}
            value={values[position] || null}
            onChange={(value) => set(position, value ?? 0)}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface Props<E> {
  entry: E;
  /** Of forehand, middlehand and rearhand. */
  names: string[];
  onChange(entry: E): void;
}

export function RamschFields(props: Props<RamschEntry> & { rules: Rules }) {
  const { entry, names, rules, onChange } = props;
  const inSkat = TOTAL_POINTS - entry.points.reduce((sum, points) => sum + points);
  const change = (fields: Partial<RamschEntry>) => onChange({ ...entry, ...fields });
  const trickless: number[] = entry.without_trick;
  const withoutTrick = (positions: number[]) => positions as RamschEntry["without_trick"];
  const pointless = POSITIONS.filter((position) => entry.points[position] === 0);
  return (
    <>
      <ThreeNumbers
        label={text.ramschPoints}
        names={names}
        values={entry.points}
        min={0}
        max={TOTAL_POINTS}
        onChange={(points) =>
          change({ points, without_trick: withoutTrick(trickless.filter((p) => !points[p])) })
        }
      />
      {inSkat >= 0 && pointless.length < 3 && <p class="hint">{text.inSkat(inSkat)}</p>}
      {pointless.length < 3 &&
        pointless.map((position) => (
          <Toggle
            key={position}
            label={text.noTrick(names[position] ?? "")}
            value={trickless.includes(position)}
            onChange={(isOn) => {
              const others = trickless.filter((each) => each !== position);
              change({ without_trick: withoutTrick(isOn ? [...others, position] : others) });
            }}
          />
        ))}
      {rules.skat_to_last_trick && (
        <Segments
          label={text.lastTrick}
          value={entry.last_trick}
          options={POSITIONS}
          show={(position) => <span class="name">{names[position ?? 0]}</span>}
          onChange={(last_trick) => change({ last_trick })}
        />
      )}
      {[rules.all_pass, rules.after_bock].includes("schieberamsch") && (
        <Segments
          label={text.pushes}
          value={entry.pushes}
          options={TIMES}
          show={String}
          onChange={(pushes) => change({ pushes })}
        />
      )}
      {rules.knocking && (
        <Segments
          label={text.knocks}
          value={entry.knocks}
          options={TIMES}
          show={String}
          onChange={(knocks) => change({ knocks })}
        />
      )}
    </>
  );
}

export function ScoreFields({ entry, names, onChange }: Props<ScoreEntry>) {
  return (
    <>
      <ThreeNumbers
        label={text.gamePoints}
        names={names}
        values={entry.scores}
        min={-LARGEST_SCORE}
        max={LARGEST_SCORE}
        onChange={(scores) => onChange({ ...entry, scores })}
      />
      <Toggle
        label="Ramsch"
        value={entry.ramsch ?? false}
        onChange={(ramsch) => onChange({ ...entry, ramsch })}
      />
    </>
  );
}
