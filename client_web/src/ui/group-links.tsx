import text from "#text/group/links";
import type { AddEvening, SheetOptions } from "../generated/protocol";
import { broughtTerms, groupHere, ledgerHere } from "../state/group-here";
import { hrefOf } from "../state/route";
import { LinkButton } from "./button";

/** Names the host, since the link leads to another site. */
export function CallLink({ link }: { link: string }) {
  const host = /^https:\/\/(?:[^/\\?#]*@)?([^/\\?#]+)/.exec(link)?.[1];
  if (!host) return null;
  return (
    <LinkButton href={link} target="_blank" rel="noreferrer" icon="phone">
      {text.call(host)}
    </LinkButton>
  );
}

/** At a group's table, sheet or room: links to the group's video call and to its page. */
export function GroupLinks() {
  const here = groupHere.value;
  if (!here) return null;
  return (
    <>
      <CallLink link={here.call_link} />
      <LinkButton href={hrefOf({ page: "group", group: here.group })} icon="people">
        {text.toGroup}
      </LinkButton>
    </>
  );
}

type IntoGroupProps = Pick<AddEvening, "kind" | "source"> & { terms?: SheetOptions };

/** Offers to add a table, sheet or room to a group, unless it already belongs to one. */
export function IntoGroupLink({ kind, source, terms }: IntoGroupProps) {
  if (groupHere.value || (kind !== "room" && ledgerHere.value === "group")) return null;
  function keepTerms() {
    // A table's options have more fields, which a group's terms must not have.
    broughtTerms.value = terms
      ? { rules: terms.rules, scoring: terms.scoring, stake: terms.stake, target: terms.target }
      : null;
  }
  return (
    <LinkButton
      href={hrefOf({ page: "groups", path: `${kind}/${source}` })}
      icon="people"
      onClick={keepTerms}
    >
      {text.intoGroup}
    </LinkButton>
  );
}
