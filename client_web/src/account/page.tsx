import { AccountPage } from "./account";
import { LogInPage, RecoverPage, SignUpPage } from "./entrance";
import { Frame } from "./frame";
import { ProfilePage } from "./profile";
import { RatingsPage } from "./ratings";
import { codeToKeep, RecoveryCode } from "./recovery-code";
import { SeasonPage } from "./season";
import { SeasonsPage } from "./seasons";

function Content({ path }: { path: string }) {
  const [page, id] = path.split("/");
  if (codeToKeep.value) return <RecoveryCode {...codeToKeep.value} />;
  switch (page) {
    case "sign-up":
      return <SignUpPage invitation={id} />;
    case "log-in":
      return <LogInPage />;
    case "recover":
      return <RecoverPage />;
    case "account":
      return <AccountPage />;
    case "ratings":
      return <RatingsPage />;
    case "seasons":
      return <SeasonsPage />;
    case "season":
      return <SeasonPage id={id ?? ""} />;
    default:
      return <ProfilePage id={id} />;
  }
}

export function RegularsPage({ path }: { path: string }) {
  return (
    <Frame path={path}>
      <Content path={path} />
    </Frame>
  );
}
