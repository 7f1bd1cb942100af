import { useState } from "preact/hooks";
import commonText from "#text/common";
import type { ClubDetails, EditDetails, EntrantLine } from "../../generated/protocol";
import { Button } from "../../ui/button";
import { ClubFields } from "../../ui/club-details";
import { Form } from "../../ui/fields";
import { useRoom } from "../state/context";

/** Only what was changed here, so that another director's changes to the rest stay. */
function changesTo(shown: ClubDetails, edited: ClubDetails) {
  const onlyIn = (these: string[], others: string[]) =>
    [...new Set(these)].filter((each) => !others.includes(each)) as EditDetails["add_categories"];
  return {
    club: edited.club === shown.club ? null : edited.club,
    pass_number: edited.pass_number === shown.pass_number ? null : edited.pass_number,
    add_categories: onlyIn(edited.categories, shown.categories),
    drop_categories: onlyIn(shown.categories, edited.categories),
  };
}

interface Props {
  line: EntrantLine;
  categories: string[];
  onDone(isLogged: boolean): void;
}

export function DetailsForm({ line: { entrant, details }, categories, onDone }: Props) {
  const room = useRoom();
  const [draft, setDraft] = useState<{ shown: ClubDetails; edited: ClubDetails } | null>(null);
  const { shown, edited } = draft ?? { shown: details, edited: details };
  async function save() {
    const { acts } = room.view;
    const move = { type: "edit_details", entrant, ...changesTo(shown, edited) } as const;
    if (await room.act(move)) onDone(room.view.acts > acts);
  }
  return (
    <Form onSubmit={save}>
      <ClubFields
        value={edited}
        known={categories}
        onChange={(edited) => setDraft({ shown, edited })}
      />
      <Button type="submit">{commonText.save}</Button>
    </Form>
  );
}
