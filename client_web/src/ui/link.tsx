import { useRef } from "preact/hooks";
import text from "#text/common";
import deviceText from "#text/device";
import { notify } from "../state/notice";
import { opensOnlyHere } from "../state/route";
import { Button } from "./button";
import { lazy } from "./lazy";

const QrCode = lazy(async () => (await import("./qr-code")).QrCode, { isPart: true });

/** Says what to do if phones cannot open the link. */
export function OnlyHereHint({ url }: { url: string }) {
  return opensOnlyHere(url) ? <p class="hint only-here">{deviceText.onlyHere}</p> : null;
}

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain-HTTP origins have no clipboard API, but the old command still works there.
    return document.execCommand("copy");
  }
}

export function SharedLink({ url, label, hint }: { url: string; label: string; hint: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    if (field.current) notify((await copyFrom(field.current)) ? text.copied : text.copyYourself);
  }
  // Closing the share sheet rejects the promise.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <div class="shared-link wrapping">
      <div class="stack">
        <p class="hint">{hint}</p>
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={url}
          onFocus={() => field.current?.select()}
        />
        <div class="pair">
          <Button look="primary" icon="link" onClick={copy}>
            {text.copy}
          </Button>
          {"share" in navigator && <Button onClick={share}>{text.share}</Button>}
        </div>
        <OnlyHereHint url={url} />
      </div>
      <QrCode url={url} />
    </div>
  );
}
