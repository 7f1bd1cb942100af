import type { ComponentChildren } from "preact";
import accountText from "#text/account";
import commonText from "#text/common";
import profileText from "#text/profile";
import seasonText from "#text/season";
import { hrefOf } from "../state/route";
import { language } from "../state/settings";
import { useOfferedFocus, useTitle } from "../ui/hooks";
import { Icon } from "../ui/icon";

export function linkTo(path: string): string {
  return hrefOf({ page: "regulars", path });
}

export function roomLink(room: string): string {
  return hrefOf({ page: "room", room, path: "" });
}

export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  const useGrouping = Math.abs(value) > 9999;
  return value.toLocaleString(language.value, { useGrouping, ...options }).replace("-", "−");
}

export function day(at: number): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
}

export function Title({ children }: { children: string }) {
  useTitle(children);
  return (
    <h1 ref={useOfferedFocus<HTMLHeadingElement>()} tabIndex={-1}>
      <bdi>{children}</bdi>
    </h1>
  );
}

export function Frame({ path, children }: { path: string; children: ComponentChildren }) {
  const tabs = {
    profile: profileText.profile,
    ratings: profileText.ratings,
    seasons: seasonText.seasons,
    account: accountText.account,
  };
  return (
    <div class="regulars">
      <nav class="felt">
        <a class="button round" href={hrefOf({ page: "home" })} aria-label={commonText.home}>
          <Icon name="home" />
        </a>
        {Object.entries(tabs).map(([to, label]) => (
          <a key={to} class="tab" href={linkTo(to)} aria-current={to === path ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <main key={path} class="stack">
        {children}
      </main>
    </div>
  );
}

export function Entry(props: { href: string; title: string; detail: string; end?: string }) {
  return (
    <li>
      <a class="listing" href={props.href}>
        <span>
          <bdi class="name">{props.title}</bdi>
          <small>{props.detail}</small>
        </span>
        <span class="listing-action">{props.end}</span>
      </a>
    </li>
  );
}
