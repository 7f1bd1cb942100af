import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import settingsText from "#text/settings";
import { hrefOf } from "../state/route";
import { IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { SettingsForm } from "../ui/settings";
import { Typed } from "./parts/name";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <header class="felt venue-head">
      <div class="venue-title">
        <a class="button round" href={hrefOf({ page: "home" })} aria-label={commonText.home}>
          <Icon name="home" />
        </a>
        <h1>
          <Typed text={title} />
        </h1>
        <IconButton
          icon="settings"
          label={settingsText.title}
          onClick={() => setShowsSettings(true)}
        />
      </div>
      {children}
      {showsSettings && (
        <Dialog title={settingsText.title} onClose={() => setShowsSettings(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </header>
  );
}
