import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import settingsText from "#text/settings";
import { SettingsDialog } from "../settings/form";
import { IconButton } from "../ui/button";
import { HomeLink } from "../ui/frame";
import { Typed } from "./parts/name";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <>
      <div class="room-title">
        <HomeLink />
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
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </>
  );
}
