import listText from "#text/list";
import text from "#text/terms";
import type { Options } from "../../generated/protocol";
import { BIERLACHS_TARGETS } from "../../generated/rules";
import { server } from "../../net/server";
import type { Scoring } from "../../net/types";
import { stakeInWords } from "../../text/terms";
import { Select } from "../fields";

const STAKES = [null, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10];
const TARGETS = [null, 201, 301, 401, 501, 701, 1001];

interface FieldProps<T> {
  value: T;
  onChange(value: T): void;
}

export function ScoringField(props: FieldProps<Scoring>) {
  const { scoring, scorings } = listText;
  const options = Object.keys(scorings) as Scoring[];
  return <Select {...props} label={scoring} options={options} show={(name) => scorings[name]} />;
}

/** While the operator has switched stakes off, it shows only so that a stake can be removed. */
export function StakeField(props: FieldProps<number | null>) {
  const { stakes } = server.switches.value;
  if (!stakes && props.value === null) return null;
  return (
    <Select {...props} label={text.stake} options={stakes ? STAKES : [null]} show={stakeInWords} />
  );
}

export function TargetField({
  seats,
  ...props
}: FieldProps<number | null> & Pick<Options, "seats">) {
  const usual = text.usualTarget(text.minusPoints(BIERLACHS_TARGETS[seats]));
  const show = (target: number | null) => (target === null ? usual : text.minusPoints(target));
  return <Select {...props} label={text.target} options={TARGETS} show={show} />;
}
