import directingText from "#text/room/directing";
import roomText from "#text/room/room";
import { MAX_CHAT, MAX_NAME } from "../../generated/rules";
import { Input, type TextProps } from "../../ui/input";
import { useRoom } from "../state/context";

/** Renders nothing unless the tournament has teams. */
export function TeamInput(props: TextProps) {
  if (useRoom().view.settings.team_size === null) return null;
  return <Input label={roomText.team} hint={roomText.teamHint} maxLength={MAX_NAME} {...props} />;
}

export function ReasonInput(props: TextProps) {
  return <Input label={directingText.reason} maxLength={MAX_CHAT} {...props} />;
}
