import text from "#text/sheet";
import type { SheetSeat } from "../generated/protocol";
import { MAX_NAME } from "../generated/rules";
import { Button, IconButton } from "../ui/button";

export const [FEWEST_SEATS, MOST_SEATS] = [3, 5];

export interface SeatDraft extends SheetSeat {
  name: string;
  /** What tells this player from a namesake. It is no part of the name. */
  mark?: string;
  /** The user has said that this is not the player of the same name who left earlier. */
  isNamesake?: boolean;
}

export function SeatFields({
  seats,
  onChange,
}: {
  seats: SeatDraft[];
  onChange(seats: SeatDraft[]): void;
}) {
  return (
    <>
      {seats.map((seat, index) => {
        const others = seats.filter((each) => each !== seat);
        const label = text.player(index + 1);
        const called = seat.name ? seat.name + (seat.mark ?? "") : label;
        const placed = (at: number, who: SeatDraft) => [
          ...others.slice(0, at),
          who,
          ...others.slice(at),
        ];
        return (
          <div key={index} class="seat-field">
            <input
              aria-label={label}
              placeholder={label}
              autocomplete="off"
              required
              pattern=".*\S.*"
              maxLength={MAX_NAME}
              value={seat.name}
              onInput={(event) =>
                onChange(
                  placed(index, { ...seat, name: event.currentTarget.value, isNamesake: false }),
                )
              }
            />
            {seat.mark && <span class="namesake">{seat.mark}</span>}
            <IconButton
              icon="up"
              label={text.moveUp(called)}
              disabled={index === 0}
              onClick={() => onChange(placed(index - 1, seat))}
            />
            {seats.length > FEWEST_SEATS && (
              <IconButton
                icon="close"
                label={text.removePlayer(called)}
                onClick={() => onChange(others)}
              />
            )}
          </div>
        );
      })}
      {seats.length < MOST_SEATS && (
        <Button icon="plus" onClick={() => onChange([...seats, { name: "" }])}>
          {text.addPlayer}
        </Button>
      )}
    </>
  );
}
