import accountText from "#text/account";
import profileText from "#text/profile";
import { hrefOf, type Route } from "../state/route";
import { PageFrame } from "../ui/frame";
import { AccountPage } from "./account";
import { LogInPage, RecoverPage, SignUpPage } from "./entrance";
import { ProfilePage } from "./profile";
import { RatingsPage } from "./ratings";
import { codeToKeep, RecoveryCode } from "./recovery-code";
import { SeasonPage } from "./season";

export type AccountRoute = Route<
  "sign-up" | "log-in" | "recover" | "account" | "profile" | "player" | "ratings" | "season"
>;

function Content({ route }: { route: AccountRoute }) {
  if (codeToKeep.value) return <RecoveryCode {...codeToKeep.value} />;
  switch (route.page) {
    case "sign-up":
      return <SignUpPage invitation={route.key} />;
    case "log-in":
      return <LogInPage />;
    case "recover":
      return <RecoverPage />;
    case "account":
      return <AccountPage />;
    case "ratings":
      return <RatingsPage />;
    case "season":
      return <SeasonPage id={route.season} />;
    case "player":
      return <ProfilePage id={route.profile} />;
    case "profile":
      return <ProfilePage />;
  }
}

export function AccountPages({ route }: { route: AccountRoute }) {
  const tab = (page: "profile" | "ratings" | "groups" | "account", label: string) => ({
    href: hrefOf({ page }),
    label,
    isCurrent: page === route.page,
  });
  const tabs = [
    tab("profile", profileText.profile),
    tab("ratings", profileText.ratings),
    tab("groups", accountText.groups),
    tab("account", accountText.account),
  ];
  return (
    <PageFrame look="boxed-page" tabs={tabs}>
      <Content key={hrefOf(route)} route={route} />
    </PageFrame>
  );
}
