import type { ComponentChildren } from "preact";
import text from "#text/account";
import type { SignedIn } from "../generated/protocol";
import { setGuestAside } from "../net/identity";
import { isError, server } from "../net/server";
import { useAnswer } from "../net/use-answer";
import { hrefOf } from "../state/route";
import { settings } from "../state/settings";
import { explain } from "../text/refusals";
import { Answer, RequestForm, useFields } from "../ui/asking";
import { Box } from "../ui/box";
import { LinkButton } from "../ui/button";
import { Toggle } from "../ui/fields";
import { Title } from "../ui/title";
import { Field } from "./fields";
import { signIn } from "./recovery-code";

function ForGuests(props: { title: string; why: string; children: ComponentChildren }) {
  return (
    <section class="paper slip stack">
      <Title>{props.title}</Title>
      <Answer to={{ type: "get_account" }}>
        {({ account }) =>
          account ? (
            <a href={hrefOf({ page: "account" })}>{text.loggedInAs(account.user)}</a>
          ) : (
            <>
              <p class="hint">{props.why}</p>
              {props.children}
            </>
          )
        }
      </Answer>
    </section>
  );
}

export function OtherWay({
  page,
  label,
}: {
  page: "log-in" | "sign-up" | "recover";
  label: string;
}) {
  return (
    <a class="button quiet" href={hrefOf({ page })}>
      {label}
    </a>
  );
}

function signInInstead(answer: SignedIn): void {
  setGuestAside(server.secret.value);
  signIn(answer);
}

/** Offers to move the guest's lists into the account. Off at first: it may be a friend's browser. */
function TakeAlong(choice: { value: boolean; onChange(value: boolean): void }) {
  const own = useAnswer({ type: "preview_erasure" }).answer;
  if (!own || isError(own)) return null;
  const rooms = own.own_rooms + own.shared_rooms + (own.open_tries ?? 0);
  if (own.own_sheets + own.shared_sheets + rooms === 0) return null;
  return <Toggle label={text.takeAlong} hint={text.takeAlongHint} {...choice} />;
}

function maySignUp(): boolean {
  return server.switches.value.sign_ups || server.isOperator.value;
}

export function SignUpPage({ invitation }: { invitation?: string }) {
  const { name } = settings.value;
  const [fields, bound] = useFields({ user: "", password: "", name, listed: false });
  const ask = () => server.ask({ type: "sign_up", ...fields.value, invitation });
  if (!maySignUp() && !invitation) {
    return (
      <ForGuests title={text.signUp} why={explain({ type: "not_allowed", because: "no_sign_ups" })}>
        <OtherWay page="log-in" label={text.logIn} />
      </ForGuests>
    );
  }
  return (
    <ForGuests title={text.signUp} why={text.whySignUp}>
      <RequestForm ask={ask} onAnswer={signIn} label={text.signUp}>
        <Field {...bound("user")} label={text.user} holds="username" hint={text.userHint} />
        <Field {...bound("password")} label={text.password} holds="new-password" />
        <Field {...bound("name")} label={text.shownName} holds="nickname" />
        <Toggle {...bound("listed")} label={text.listed} hint={text.listedHint} />
      </RequestForm>
      <OtherWay page="log-in" label={text.logIn} />
    </ForGuests>
  );
}

export function LogInPage() {
  const [fields, bound] = useFields({ user: "", password: "", take_along: false });
  const ask = () => server.ask({ type: "log_in", ...fields.value });
  return (
    <ForGuests title={text.logIn} why={text.whyLogIn}>
      <RequestForm ask={ask} onAnswer={signInInstead} label={text.logIn}>
        <Field {...bound("user")} label={text.user} holds="username" />
        <Field {...bound("password")} label={text.password} holds="current-password" />
        <TakeAlong {...bound("take_along")} />
      </RequestForm>
      <div class="wrapping">
        <OtherWay page="recover" label={text.recover} />
        {maySignUp() && <OtherWay page="sign-up" label={text.signUp} />}
      </div>
    </ForGuests>
  );
}

/** Also open to people who are logged in, since they too may have forgotten the password. */
export function RecoverPage() {
  const [fields, bound] = useFields({ user: "", code: "", password: "" });
  const ask = () => server.ask({ type: "recover", ...fields.value });
  return (
    <section class="paper slip stack">
      <Title>{text.recover}</Title>
      <p class="hint">{text.whyRecover}</p>
      <RequestForm ask={ask} onAnswer={signInInstead} label={text.setPassword}>
        <Field {...bound("user")} label={text.user} holds="username" />
        <Field {...bound("code")} label={text.code} holds="off" />
        <Field {...bound("password")} label={text.newPassword} holds="new-password" />
      </RequestForm>
    </section>
  );
}

export function SignUpOffer({ why }: { why: string }) {
  return (
    <Box title={text.guest}>
      <p>{why}</p>
      <div class="pair">
        {maySignUp() && (
          <a class="button primary" href={hrefOf({ page: "sign-up" })}>
            {text.signUp}
          </a>
        )}
        <LinkButton href={hrefOf({ page: "log-in" })}>{text.logIn}</LinkButton>
      </div>
    </Box>
  );
}
