import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";
import directingText from "#text/room/directing";
import roomText from "#text/room/room";
import { MAX_CHAT, MAX_NAME } from "../../generated/rules";
import { useRoom } from "../state/context";

export interface Text {
  value: string;
  onChange(value: string): void;
}

type InputProps = Pick<Text, "onChange"> &
  Omit<ComponentProps<"input">, "onChange" | "role"> & {
    label: string;
    hint?: string;
    fault?: string;
  };

export function Input({ label, hint, fault, onChange, ...rest }: InputProps) {
  const hintId = useId();
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <input
          autocomplete="off"
          aria-describedby={(fault ?? hint) && hintId}
          aria-invalid={fault ? true : undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...(rest as object)}
        />
      </label>
      {(fault ?? hint) && (
        <small id={hintId} class={fault && "fault"}>
          {fault ?? hint}
        </small>
      )}
    </div>
  );
}

export function NameInput(props: Text & { label: string; placeholder?: string }) {
  return <Input required pattern=".*\S.*" maxLength={MAX_NAME} {...props} />;
}

/** Is there only where the tournament has teams. */
export function TeamInput(props: Text) {
  if (useRoom().view.settings.team_size === null) return null;
  return <Input label={roomText.team} hint={roomText.teamHint} maxLength={MAX_NAME} {...props} />;
}

export function ReasonInput(props: Text) {
  return <Input label={directingText.reason} maxLength={MAX_CHAT} {...props} />;
}
