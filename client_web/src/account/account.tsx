import text from "#text/account";
import commonText from "#text/common";
import deviceText from "#text/device";
import profileText from "#text/profile";
import type { AccountInfo } from "../generated/protocol";
import { allWaiting, forgetWaiting } from "../net/outbox";
import { server } from "../net/server";
import { confirmFirst } from "../state/confirmation";
import { notify, perform } from "../state/notice";
import { changeSettings } from "../state/settings";
import { safeName } from "../text/names";
import { Answer, RequestForm, useFields } from "../ui/asking";
import { Box } from "../ui/box";
import { Button } from "../ui/button";
import { Toggle } from "../ui/fields";
import { Title } from "../ui/title";
import { OtherWay, SignUpOffer } from "./entrance";
import { Field } from "./fields";
import { OwnData } from "./own-data";
import { signIn } from "./recovery-code";

function forgetLogin(): void {
  forgetWaiting();
  changeSettings({ name: "", face: null });
  server.endSession();
}

function logOut(): void {
  const { length } = allWaiting.value;
  const warning = length ? `${deviceText.waiting(length)}. ${deviceText.lostByLoggingOut}` : "";
  confirmFirst(text.logOut, warning, () => perform({ type: "log_out" }, forgetLogin));
}

function Listing({ account }: { account: AccountInfo }) {
  const [fields, bound] = useFields({ name: account.name, listed: account.listed });
  const ask = () => server.ask({ type: "edit_account", ...fields.value });
  return (
    <Box title={profileText.profile}>
      <RequestForm ask={ask} onAnswer={() => notify(text.saved)} label={commonText.save} look="">
        <Field {...bound("name")} label={text.shownName} holds="nickname" />
        <Toggle {...bound("listed")} label={text.listed} hint={text.listedHint} />
      </RequestForm>
    </Box>
  );
}

function PasswordChange() {
  const [fields, bound] = useFields({ old_password: "", password: "" });
  const ask = () => server.ask({ type: "change_password", ...fields.value });
  return (
    <Box title={text.password}>
      <p class="hint">{text.changeHint}</p>
      <RequestForm ask={ask} onAnswer={signIn} label={text.changePassword} look="">
        <Field {...bound("old_password")} label={text.oldPassword} holds="current-password" />
        <Field {...bound("password")} label={text.newPassword} holds="new-password" />
      </RequestForm>
      <OtherWay page="recover" label={text.recover} />
    </Box>
  );
}

function Session({ account, onChange }: { account: AccountInfo; onChange(): void }) {
  const endOthers = () => perform({ type: "end_other_sessions" }, onChange);
  return (
    <section class="paper box beside">
      <p>
        <strong>{text.loggedInAs(safeName(account.user))}</strong>
        <small class="name">{text.devices(account.sessions.length)}</small>
      </p>
      {account.sessions.length > 1 && (
        <Button look="small" onClick={endOthers}>
          {text.endOthers}
        </Button>
      )}
      <Button look="small" icon="exit" onClick={logOut}>
        {text.logOut}
      </Button>
    </section>
  );
}

export function AccountPage() {
  return (
    <>
      <Title>{text.account}</Title>
      <Answer to={{ type: "get_account" }}>
        {({ account }, askAgain) => (
          <>
            {account ? (
              <Session account={account} onChange={askAgain} />
            ) : (
              <SignUpOffer why={text.whySignUp} />
            )}
            <div class="columns">
              {account && <PasswordChange />}
              <div class="stack">
                {account && <Listing key={account.profile} account={account} />}
                <OwnData hasAccount={account !== null} />
              </div>
            </div>
          </>
        )}
      </Answer>
    </>
  );
}
