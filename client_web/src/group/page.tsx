import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import text from "#text/group/group";
import refusals from "#text/group/refusals";
import { server } from "../net/server";
import { Masthead } from "../room/masthead";
import { explain } from "../text/refusals";
import { PageFrame } from "../ui/frame";
import { useTitle } from "../ui/hooks";
import type { IconName } from "../ui/icon";
import { LoadingPage, Problem } from "../ui/problem";
import { EveningPage } from "./evenings/evening";
import { EveningsPage } from "./evenings/list";
import { TablePage } from "./figures/table";
import { JoinPage } from "./join";
import { MembersPage } from "./members/list";
import { MemberPage } from "./members/member";
import { LedgerPage } from "./money/ledger";
import { Overview } from "./overview";
import { Group, GroupContext, type Section, useGroup } from "./session";
import { SettingsPage } from "./settings";

const TABS = [
  ["", "overview", "info"],
  ["table", "table", "chart"],
  ["evenings", "evenings", "list"],
  ["money", "money", "calculator"],
  ["members", "members", "people"],
] as const satisfies [Section, string, IconName][];

function sectionAt([section, detail]: string[]): [Section, ComponentChild] {
  const number = Number(detail) || 0;
  switch (section) {
    case "table":
      return [section, <TablePage />];
    case "evenings":
      return [section, <EveningsPage />];
    case "evening":
      return ["evenings", <EveningPage key={number} number={number} />];
    case "money":
      return [section, <LedgerPage />];
    case "members":
      return [section, <MembersPage />];
    case "member":
      return ["members", <MemberPage key={number} number={number} />];
    case "settings":
      return ["", <SettingsPage />];
    default:
      return ["", <Overview />];
  }
}

function Screen({ words }: { words: string[] }) {
  const group = useGroup();
  const { name } = group.view;
  useTitle(name);
  useEffect(() => {
    // A member needs no key, and a personal key should not stay in the address bar.
    if (words[0] === "join") location.replace(group.href(""));
  }, [words[0]]);
  const [section, content] = sectionAt(words);
  const tabs = TABS.map(([to, label, icon]) => ({
    href: group.href(to),
    label: text[label],
    icon,
    isCurrent: to === section,
  }));
  const masthead = <Masthead title={name || text.group} />;
  return (
    <PageFrame look="room group" tabs={tabs} label={text.sections} masthead={masthead}>
      {content}
    </PageFrame>
  );
}

/** Reloads on navigation and on return to the tab, since games in the group send no update. */
function useFresh(group: Group, path: string): void {
  const followed = useRef(path);
  useLayoutEffect(() => {
    if (followed.current !== path) void group.enter();
    followed.current = path;
  }, [path]);
  useLayoutEffect(() => {
    const refresh = () => document.hidden || group.enter();
    document.addEventListener("visibilitychange", refresh);
    const unfollow = server.follow(group);
    return () => {
      document.removeEventListener("visibilitychange", refresh);
      unfollow();
    };
  }, []);
}

export function GroupPage({ group: id, path }: { group: string; path: string }) {
  const group = useMemo(() => new Group(id), []);
  const words = path.split("/");
  group.key = words[0] === "join" ? words[1] : undefined;
  useFresh(group, path);
  const answer = group.answer.value;
  if (answer === null) return <LoadingPage />;
  if (answer.type === "error") {
    const isWrongLink = answer.reason.type === "malformed";
    return (
      <Problem text={explain(isWrongLink ? { type: "no_such_table" } : answer.reason, refusals)} />
    );
  }
  return (
    <GroupContext.Provider value={group}>
      {answer.type === "group_shown" ? <Screen words={words} /> : <JoinPage invitation={answer} />}
    </GroupContext.Provider>
  );
}
