import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import text from "#text/operator";
import { Field } from "../account/fields";
import { Answer } from "../ui/asking";
import { Submit } from "../ui/button";
import { Form } from "../ui/fields";
import { Title } from "../ui/title";
import { People, Places } from "./parts";

/** The last search, kept while a result is viewed. `count` makes a repeated search ask again. */
const search = signal<{ text: string; count: number } | null>(null);

export function FindPage() {
  const wanted = search.value;
  const [typed, setTyped] = useState(wanted?.text ?? "");
  function submit() {
    search.value = { text: typed, count: (wanted?.count ?? 0) + 1 };
  }
  return (
    <>
      <Title>{text.find}</Title>
      <Form class="paper box stack" onSubmit={submit}>
        <Field
          label={text.searchFor}
          value={typed}
          onChange={setTyped}
          holds="off"
          hint={text.searchHint}
        />
        <Submit>{text.find}</Submit>
      </Form>
      {wanted && (
        <Answer to={{ type: "find", text: wanted.text }} about={wanted.count}>
          {({ people, places, is_complete }) => (
            <>
              <People title={text.people} people={people} />
              <Places places={places} />
              {people.length + places.length === 0 && <p role="status">{text.nothingFound}</p>}
              {!is_complete && <p class="hint">{text.mayBeMore}</p>}
            </>
          )}
        </Answer>
      )}
    </>
  );
}
