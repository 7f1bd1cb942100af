import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import text from "#text/group/members";
import refusals from "#text/group/refusals";
import type * as P from "../generated/protocol";
import { type AnswerTo, type Follower, server } from "../net/server";
import type { Incoming } from "../net/socket";
import { accepted } from "../state/notice";
import { hrefOf, urlOf } from "../state/route";
import { language } from "../state/settings";
import { isolated } from "../text/names";

export type GroupMove = P.GroupAct["move"];
export type Section = "" | "table" | "evenings" | "money" | "members";
export type GroupPath =
  [Section | "settings"] | ["evening" | "member", number] | ["join", key: string];

const LONGEST_NAME = 48;

/** Cuts only names longer than any real one, since members are told apart by name alone. */
function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return `${letters.slice(0, LONGEST_NAME / 2).join("")}…${letters.slice(-LONGEST_NAME / 4).join("")}`;
}

/** One visit to a group's pages. */
export class Group implements Follower {
  readonly answer = signal<AnswerTo<"follow_group"> | null>(null);
  /** The year that the viewer has chosen. Null is all time. */
  readonly chosenYear = signal<number | null | undefined>(undefined);
  /** The key of the link by which the viewer came. */
  key?: string;
  private asking = new AbortController();

  constructor(readonly id: string) {}

  get view(): P.GroupView {
    const answer = this.answer.value;
    if (answer?.type !== "group_shown") throw new Error("The group has no view yet.");
    return answer.view;
  }

  get year(): number | null {
    const chosen = this.chosenYear.value;
    return chosen === undefined ? (this.view.years[0] ?? null) : chosen;
  }

  async enter(): Promise<void> {
    this.asking.abort();
    this.asking = new AbortController();
    const question = { type: "follow_group", group: this.id, key: this.key } as const;
    this.answer.value = await server.ask(question, { signal: this.asking.signal });
  }

  receive(message: Incoming): void {
    if (message.type === "group_changed" && message.group === this.id) void this.enter();
  }

  async ask(move: GroupMove): Promise<AnswerTo<"group_act">> {
    const answer = await server.ask({ type: "group_act", group: this.id, move });
    // Reload the view: the next date may have passed, which the server does not announce.
    if (answer.type === "error" && answer.reason.type === "stale") void this.enter();
    return answer;
  }

  /** Makes a move, and tells whether the server accepted. A refusal is shown as a notice. */
  async act(move: GroupMove): Promise<boolean> {
    return accepted(await this.ask(move), refusals) !== null;
  }

  href(...place: GroupPath): string {
    return hrefOf({ page: "group", group: this.id, path: place.join("/") });
  }

  linkWith(key: string): string {
    return urlOf({ page: "group", group: this.id, path: `join/${key}` });
  }

  member(number: number): P.MemberLine | undefined {
    const { members } = this.view;
    const guess = members[number];
    return guess?.member === number ? guess : members.find(({ member }) => member === number);
  }

  /** The member that this one was finally merged into, or else the same number. */
  afterMerges(number: number): number {
    const into = this.member(number)?.merged_into ?? null;
    return into === null ? number : this.afterMerges(into);
  }

  readonly nameOf = (number: number): string =>
    isolated(shortened(this.member(number)?.name ?? "")) || text.numbered(number + 1);

  /** The numbers of the members who have one of the statuses, sorted by name. */
  having(...statuses: P.MemberLine["status"][]): number[] {
    const { compare } = new Intl.Collator(language.value);
    return this.view.members
      .filter(({ status }) => statuses.includes(status))
      .sort((one, other) => compare(one.name, other.name))
      .map(({ member }) => member);
  }

  /** All who can have results or money. */
  get people(): number[] {
    return this.having("member", "guest", "former");
  }
}

export const GroupContext = createContext<Group | null>(null);

export function useGroup(): Group {
  const group = useContext(GroupContext);
  if (group === null) throw new Error("Not inside a group's page.");
  return group;
}
