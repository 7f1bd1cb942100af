import doublingText from "#text/doublings";
import { type Doubling, factorOf } from "../text/doublings";
import { signed } from "../text/figures";

interface FactorsProps {
  /** What is doubled. */
  label: string;
  charged: number;
  doublings: Doubling[];
  score: number;
}

/** The way from a game's value to its score, one doubling a line. */
export function Factors({ label, charged, doublings, score }: FactorsProps) {
  const steps = doublings.map((reason, index) => ({
    reason,
    value: charged * factorOf(index + 1),
  }));
  return (
    <table class="factors">
      <tbody>
        <tr>
          <th scope="row">{label}</th>
          <td />
          <td>{steps.length > 0 ? charged : signed(score, "+")}</td>
        </tr>
        {steps.map(({ reason, value }, index) => (
          <tr key={value}>
            <th scope="row">{doublingText.names[reason]}</th>
            <td>×2</td>
            <td>{index === steps.length - 1 ? signed(score, "+") : value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
