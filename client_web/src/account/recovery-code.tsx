import { signal } from "@preact/signals";
import text from "#text/account";
import type { SignedIn } from "../generated/protocol";
import { server } from "../net/server";
import { download } from "../platform/download";
import { go, wantedBeforeLogin } from "../state/route";
import { changeSettings } from "../state/settings";
import { Button } from "../ui/button";
import { Title } from "../ui/title";

/** A new recovery code, never stored. It replaces the account pages until its owner has kept it. */
export const codeToKeep = signal<{ user: string; code: string } | null>(null);

export function signIn({ secret, account, recovery_code: code }: SignedIn): void {
  if (secret) server.become(secret);
  changeSettings({ name: account.name });
  codeToKeep.value = code ? { user: account.user, code } : null;
  const wanted = wantedBeforeLogin.value;
  wantedBeforeLogin.value = null;
  if (wanted !== null && !code) location.hash = wanted;
  else go({ page: "profile" });
}

export function RecoveryCode({ user, code }: { user: string; code: string }) {
  const note = `${location.origin}\n${text.user}: ${user}\n${text.code}: ${code}\n`;
  return (
    <section class="paper slip stack">
      <Title>{text.codeTitle}</Title>
      <p>{text.codeHint}</p>
      <code class="recovery-code">{code}</code>
      <Button onClick={() => download("vorhand-code.txt", note, "text/plain")}>
        {text.saveCode}
      </Button>
      <Button
        look="primary"
        onClick={() => {
          codeToKeep.value = null;
        }}
      >
        {text.codeKept}
      </Button>
    </section>
  );
}
