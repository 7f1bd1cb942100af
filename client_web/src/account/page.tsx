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

const PAGES = {
  "sign-up": ({ key }: Route<"sign-up">) => <SignUpPage invitation={key} />,
  "log-in": () => <LogInPage />,
  recover: () => <RecoverPage />,
  account: () => <AccountPage />,
  ratings: () => <RatingsPage />,
  season: ({ season }: Route<"season">) => <SeasonPage id={season} />,
  player: ({ profile }: Route<"player">) => <ProfilePage id={profile} />,
  profile: () => <ProfilePage />,
};

export type AccountRoute = Route<keyof typeof PAGES>;

function Content({ route }: { route: AccountRoute }) {
  if (codeToKeep.value) return <RecoveryCode {...codeToKeep.value} />;
  return PAGES[route.page](route as never);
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
