import text from "#text/table";
import { secondsSince } from "../../state/clock";
import { settings } from "../../state/settings";
import { Button } from "../../ui/button";
import { useTable } from "../context";

const OFFERED_AFTER_SECONDS = 20;

/** Offers computer players at a public table, such as a quick match's, that nobody has joined. */
export function NobodyCame() {
  const table = useTable();
  const { view } = table;
  const isWaiting = view.options.public && view.offers.includes("add_computer");
  if (!isWaiting || secondsSince(view.since) < OFFERED_AFTER_SECONDS) return null;
  async function fill() {
    for (const seat of view.seats) {
      const move = { type: "add_computer", level: settings.value.level } as const;
      if (seat === null && !(await table.act(move))) return;
    }
  }
  return (
    <>
      <p role="status">{text.nobodyCame}</p>
      <Button look="primary" icon="computer" onClick={fill}>
        {text.fillWithComputers}
      </Button>
    </>
  );
}
