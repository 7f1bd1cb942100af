import { useState } from "preact/hooks";
import deviceText from "#text/device";
import text from "#text/settings";
import type { Deck } from "../cards";
import { LANGUAGES } from "../generated/rules";
import { canSpeak } from "../platform/speech";
import { notify } from "../state/notice";
import { canNotify, isNotifying, setNotifying } from "../state/notifications";
import type { Settings } from "../state/settings";
import { IconButton } from "../ui/button";
import { CardRow } from "../ui/cards";
import { Dialog } from "../ui/dialog";
import { Segments, setting, Toggle } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { FaceChoice } from "../ui/portrait/choice";

export const DataSettings = lazy(
  async () => (await import("../account/data-settings")).DataSettings,
  { isPart: true },
);

const PACES = new Map<number, keyof typeof text.paces>([
  [1.7, "slow"],
  [1, "normal"],
  [0.6, "fast"],
]);

function bound<K extends keyof Settings & keyof typeof text>(key: K) {
  return { label: text[key], ...setting(key) };
}

function DeckSample({ deck }: { deck: Deck }) {
  return (
    <>
      <span aria-hidden="true">
        <CardRow cards={["SJ", "DA"]} pattern={deck} />
      </span>
      {text.decks[deck]}
    </>
  );
}

export function OrderSettings() {
  return (
    <>
      <Segments
        {...bound("order")}
        options={["high_left", "high_right", "unsorted"]}
        show={(order) => text.orders[order]}
      />
      <Toggle {...bound("alternateColours")} />
    </>
  );
}

function NotifyToggle() {
  async function change(isWanted: boolean) {
    if (!(await setNotifying(isWanted))) notify(deviceText.notifyBlocked);
  }
  if (!canNotify) return null;
  return (
    <Toggle
      label={deviceText.notify}
      hint={deviceText.notifyHint}
      value={isNotifying()}
      onChange={change}
    />
  );
}

export function SettingsForm() {
  return (
    <>
      <Segments
        {...bound("deck")}
        look="decks"
        options={["french", "german", "tournament"]}
        show={(deck) => <DeckSample deck={deck} />}
      />
      <Segments
        {...bound("language")}
        options={["auto", ...[...LANGUAGES].sort()]}
        show={(code) =>
          code === "auto" ? (
            text.auto
          ) : (
            <span lang={code}>{new Intl.DisplayNames(code, { type: "language" }).of(code)}</span>
          )
        }
      />
      <Segments
        {...bound("theme")}
        options={["auto", "light", "dark"]}
        show={(theme) => text[theme]}
      />
      <Segments
        {...bound("pace")}
        options={[...PACES.keys()]}
        show={(pace) => text.paces[PACES.get(pace) ?? "normal"]}
      />
      <Toggle {...bound("sound")} hint={text.soundHint} />
      {canSpeak && <Toggle {...bound("speech")} />}
      <Toggle {...bound("sayings")} hint={text.sayingsHint} />
      <OrderSettings />
      <Toggle {...bound("confirmCards")} hint={text.confirmCardsHint} />
      <Toggle {...bound("preselect")} hint={text.preselectHint} />
      <NotifyToggle />
      <Toggle {...bound("shortcuts")} hint={text.shortcutsHint} />
      <FaceChoice />
      <DataSettings />
    </>
  );
}

export function SettingsButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={text.title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </>
  );
}
