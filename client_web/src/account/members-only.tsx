import type { ComponentChildren } from "preact";
import accountText from "#text/account";
import text from "#text/members-only";
import { server } from "../net/server";
import { hrefOf, wantedBeforeLogin } from "../state/route";
import { Answer } from "../ui/asking";
import { LinkButton } from "../ui/button";
import { MessagePage } from "../ui/problem";

function WaysIn() {
  function remember() {
    wantedBeforeLogin.value = location.hash;
  }
  return (
    <MessagePage>
      <p>{text.why}</p>
      <a class="button primary" href={hrefOf({ page: "log-in" })} onClick={remember}>
        {accountText.logIn}
      </a>
      {server.switches.value.sign_ups && (
        <LinkButton href={hrefOf({ page: "sign-up" })}>{accountText.signUp}</LinkButton>
      )}
      <a class="button quiet" href={hrefOf({ page: "account" })}>
        {text.ownData}
      </a>
    </MessagePage>
  );
}

export function MembersOnly({ children }: { children: ComponentChildren }) {
  return (
    <Answer to={{ type: "get_account" }}>
      {({ account }) => (account ? children : <WaysIn />)}
    </Answer>
  );
}
