import type { ComponentChildren } from "preact";
import accountText from "#text/account";
import text from "#text/members-only.";
import { Answer, askAccount } from "../account/asking";
import { linkTo } from "../account/frame";
import { server } from "../net/server";
import { wantedBeforeLogin } from "../state/route";

function WaysIn() {
  function remember() {
    wantedBeforeLogin.value = location.hash;
  }
  return (
    <main class="felt lone">
      <div class="paper slip stack">
        <h1>Vorhand</h1>
        <p>{text.why}</p>
        <a class="button primary" href={linkTo("log-in")} onClick={remember}>
          {accountText.logIn}
        </a>
        {server.switches.value.sign_ups && (
          <a class="button" href={linkTo("sign-up")}>
            {accountText.signUp}
          </a>
        )}
        <a class="button quiet" href={linkTo("account")}>
          {text.ownData}
        </a>
      </div>
    </main>
  );
}

export function MembersOnly({ children }: { children: ComponentChildren }) {
  return <Answer ask={askAccount}>{({ account }) => (account ? children : <WaysIn />)}</Answer>;
}
