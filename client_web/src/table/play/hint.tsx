import { lazy } from "../../ui/lazy";
import { useTable } from "../context";
import { DialogButton } from "../dialog-button";

export const Advice = lazy(async () => (await import("./advice")).Advice, { isPart: true });

export function HintButton() {
  const { view, prompt } = useTable();
  const isAsked = prompt !== null || view.offers.includes("agree");
  return <DialogButton opens="hint" look="tool" icon="bulb" disabled={!isAsked} />;
}
