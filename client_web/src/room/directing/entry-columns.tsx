import { useState } from "preact/hooks";
import text from "#text/room/entry-list";
import type { EntryAnswers, EntryColumn, EntryLayout } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { columnName } from "../../text/list-files";
import { Select } from "../../ui/fields";
import { asShown } from "../state/entry-list";

const ROLES: EntryColumn["role"][] = [
  "name",
  "first",
  "last",
  "team",
  "club",
  "pass",
  "category",
  "sex",
  "born",
  "age",
  "skip",
];
const FIRST_ROWS_OFFERED = 20;
const AGES_OFFERED = 26;

interface Props {
  layout: EntryLayout;
  hasTeams: boolean;
  needsLook: boolean;
  isBusy: boolean;
  onChange(answers: EntryAnswers): void;
}

/** Age limits differ from one tournament to the next, so none is assumed. */
export function BirthYears({ layout, isBusy, onChange }: Omit<Props, "hasTeams" | "needsLook">) {
  const roles = layout.columns.map(({ role }) => role);
  const isByAge = !roles.includes("born");
  if (isByAge && !roles.includes("age")) return null;
  const shown = asShown(layout);
  const thisYear = new Date().getFullYear();
  const inWords = (byYear: typeof text.bornBy, byAge: typeof byYear) => (year: number | null) => {
    if (year === null) return text.notByBirth;
    return isByAge ? byAge(thisYear - year) : byYear(year);
  };
  const years = (youngest: number) => [
    null,
    ...upTo(AGES_OFFERED).map((step) => thisYear - youngest + 1 - step),
  ];
  return (
    <fieldset class="stack" disabled={isBusy}>
      <Select
        label={text.seniorsByBirth}
        value={shown.seniors_born_by ?? null}
        options={years(50)}
        show={inWords(text.bornBy, text.agedFrom)}
        onChange={(seniors_born_by) => onChange({ ...shown, seniors_born_by })}
      />
      <Select
        label={text.youthByBirth}
        value={shown.youth_born_from ?? null}
        options={years(10)}
        show={inWords(text.bornFrom, text.agedUpTo)}
        onChange={(youth_born_from) => onChange({ ...shown, youth_born_from })}
      />
    </fieldset>
  );
}

/** Lets the director say where in the file the names and all else are. */
export function EntryColumns({ layout, hasTeams, needsLook, isBusy, onChange }: Props) {
  const [isOpen, setOpen] = useState(needsLook);
  const shown = asShown(layout);
  return (
    <details
      class="entry-columns"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{text.chooseColumns}</summary>
      <fieldset class="stack" disabled={isBusy}>
        {layout.worksheets.length > 0 && (
          <Select
            label={text.worksheet}
            value={layout.worksheet}
            options={upTo(layout.worksheets.length)}
            show={(number) => layout.worksheets[number - 1] ?? ""}
            onChange={(worksheet) => onChange({ worksheet })}
          />
        )}
        {layout.columns.map(
          ({ heading, samples, role }, index) =>
            samples.length > 0 && (
              <div key={index}>
                <Select
                  label={heading || text.column(columnName(index + 1))}
                  value={role}
                  options={ROLES.filter((each) => hasTeams || each !== "team")}
                  show={(each) => text.roles[each]}
                  onChange={(chosen) => {
                    const columns = shown.columns.map((old, at) => (at === index ? chosen : old));
                    onChange({ ...shown, columns });
                  }}
                />
                <small>{samples.join(" · ")}</small>
              </div>
            ),
        )}
        <Select
          label={text.firstRow}
          value={layout.first_row}
          options={upTo(FIRST_ROWS_OFFERED)}
          onChange={(first_row) => onChange({ ...shown, first_row })}
        />
      </fieldset>
    </details>
  );
}
