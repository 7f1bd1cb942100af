import type { ComponentChildren } from "preact";
import { SettingsButton } from "../settings/form";
import { HomeLink } from "../ui/frame";
import { Typed } from "./parts/name";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <>
      <div class="room-title">
        <HomeLink />
        <h1>
          <Typed text={title} />
        </h1>
        <SettingsButton />
      </div>
      {children}
    </>
  );
}
