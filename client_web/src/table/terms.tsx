import doublingText from "#text/doublings";
import rulesText from "#text/house-rules";
import listText from "#text/list";
import text from "#text/terms";
import type { Options } from "../generated/protocol";
import { areUsual, type Terms } from "../table-setup/agreement";
import { doublingsInWords, factorOf, upcomingInWords } from "../text/doublings";
import type { RuleName } from "../text/en/rule-names";
import { ruleName } from "../text/house-rules";
import { scoringInWords, stakeInWords } from "../text/terms";
import { Button } from "../ui/button";
import { Scroller } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { RulesInWords } from "../ui/rules/in-words";
import { inForce, rulesLabel } from "../ui/rules/rule-sets";
import { useTable } from "./context";
import { DialogButton } from "./dialog-button";
import { doubledInWords, toComeInWords } from "./state/house-happenings";

/** The table's stake, scoring and house rules. */
export function TableTerms() {
  const { options } = useTable().view;
  return (
    <section class="table-terms stack dense" aria-label={rulesText.title}>
      <p>
        <b>{stakeInWords(options.stake)}</b> · {listText.scoring}: {scoringInWords(options)}
      </p>
      <RulesInWords rules={options.rules} />
    </section>
  );
}

export function RulesDialog() {
  const { view } = useTable();
  const now = `${doubledInWords(view)} ${toComeInWords(view)}`.trim();
  return (
    <>
      {now && <p class="count tinted">{now}</p>}
      <TableTerms />
    </>
  );
}

/** One line above the table: what is doubled now, and what is still to come. */
export function TermsLine() {
  const { options, doublings, upcoming, phase } = useTable().view;
  if (areUsual(options)) return null;
  const usual = [rulesLabel(options.rules), options.stake && stakeInWords(options.stake)];
  const isToCome = upcoming.length > 0 && phase !== "finished";
  return (
    <DialogButton opens="rules" look="terms-line">
      {doublings.length > 0 && (
        <span class="doubled">
          <b>×{factorOf(doublings.length)}</b> {doublingsInWords(doublings)}
        </span>
      )}
      {isToCome && (
        <span class="upcoming">
          {doublingText.left} {upcomingInWords(upcoming, options.rules)}
        </span>
      )}
      {!isToCome && doublings.length === 0 && (
        <span>
          <Icon name="info" /> {usual.filter(Boolean).join(" · ")}
        </span>
      )}
    </DialogButton>
  );
}

function namesOf({ rules }: Terms): string[] {
  const kindOf: Partial<Record<RuleName, string | null>> = {
    all_pass: rules.all_pass,
    after_bock: rules.after_bock,
  };
  return [...inForce(rules)]
    .filter((name) => name !== "ramsch" && name !== "schieberamsch")
    .filter((name) => name !== "bock")
    .map((name) => {
      const kind = kindOf[name];
      if (rules.bock.some((trigger) => trigger === name)) return `Bock (${ruleName(name)})`;
      return kind ? `${ruleName(name)} (${ruleName(kind)})` : ruleName(name);
    });
}

function changesInWords(before: Terms, after: Options): string {
  const onlyIn = (one: Terms, other: Terms) =>
    namesOf(one)
      .filter((name) => !namesOf(other).includes(name))
      .join("; ");
  const [added, dropped] = [onlyIn(after, before), onlyIn(before, after)];
  return [
    before.stake !== after.stake && `${stakeInWords(after.stake)}.`,
    (before.scoring !== after.scoring || (before.target ?? null) !== after.target) &&
      `${listText.scoring}: ${scoringInWords(after)}.`,
    added && text.added(added),
    dropped && text.dropped(dropped),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Asks the player to agree to changed terms. Until then this browser does not say `ready`. */
export function ChangedTerms() {
  const table = useTable();
  const { view, agreement } = table;
  if (!agreement.isDue(view)) return null;
  return (
    <div class="request paper changed-terms">
      <Scroller class="">
        <b>{agreement.known.value ? text.changed : text.unseen}</b>{" "}
        {changesInWords(agreement.terms, view.options)}
      </Scroller>
      <div>
        <DialogButton opens="rules" />
        <Button
          look="primary"
          data-move="agree_to_terms"
          onClick={() => table.agreeTo(view.options)}
        >
          {text.agree}
        </Button>
      </div>
    </div>
  );
}
