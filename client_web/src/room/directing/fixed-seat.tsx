import { useState } from "preact/hooks";
import roomText from "#text/room/room";
import text from "#text/room/seating";
import type { EntrantLine, RoomView, SeatAtTable } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { dotted } from "../../text/common";
import { Button } from "../../ui/button";
import { Form, Select } from "../../ui/fields";
import { Act } from "../parts/actions";
import { useRoom } from "../state/context";

/** How many more tables are offered than the entrants fill now, since more people may enter. */
const SPARE_TABLES = 10;
const MOST_TABLES = 500;

export function mayChooseSeats({ settings, phase, series }: RoomView): boolean {
  const { format, team_size } = settings;
  const fits = format === "duplicate" ? team_size === null : ["classic", "cards"].includes(format);
  return fits && phase !== "finished" && series < settings.series;
}

export function seatInWords({ table, seat }: SeatAtTable): string {
  return dotted(roomText.table(table), roomText.seat(seat + 1));
}

export function FixedSeat({ line, onDone }: { line: EntrantLine; onDone(): void }) {
  const room = useRoom();
  const { entrant, fixed_seat } = line;
  const [at, setAt] = useState(fixed_seat ?? { table: line.table ?? 1, seat: line.seat ?? 0 });
  const tables = Math.min(Math.ceil(room.view.entrants / 4) + SPARE_TABLES, MOST_TABLES);
  return (
    <Form onSubmit={async () => (await room.act({ type: "fix_seat", entrant, at })) && onDone()}>
      <p class="hint">{text.fixedHint}</p>
      <Select
        label={text.table}
        value={at.table}
        options={upTo(tables)}
        onChange={(table) => setAt({ ...at, table })}
      />
      <Select
        label={text.seat}
        value={at.seat + 1}
        options={upTo(4)}
        onChange={(seat) => setAt({ ...at, seat: seat - 1 })}
      />
      <Button type="submit">{text.fix}</Button>
      {fixed_seat && (
        <Act move={{ type: "fix_seat", entrant, at: null }} label={text.release} onDone={onDone} />
      )}
    </Form>
  );
}
