import { useState } from "preact/hooks";
import text from "#text/club";
import type { ClubDetails } from "../generated/protocol";
import { CLUB_LIMITS, USUAL_CATEGORIES } from "../generated/rules";
import { categoryName } from "../text/club";
import { Toggle, ticking } from "./fields";
import { Input } from "./input";

interface Props {
  value: ClubDetails;
  /** The categories that others have, which are offered beside the usual ones. */
  known: readonly string[];
  onChange(value: ClubDetails): void;
}

export function ClubFields({ value, known, onChange }: Props) {
  const [typed, setTyped] = useState("");
  // The category being typed is already in `value.categories`, but must not get a checkbox.
  const ticked = [...value.categories];
  if (typed.trim() && ticked.includes(typed.trim()))
    ticked.splice(ticked.lastIndexOf(typed.trim()), 1);
  const [hadAtFirst] = useState(value.categories);
  const offered = [...new Set([...USUAL_CATEGORIES, ...known, ...hadAtFirst, ...ticked])];
  const isFull = value.categories.length >= CLUB_LIMITS.ownCategories;
  function choose(chosen: string[], own: string) {
    setTyped(own);
    const categories = [...chosen, own.trim()].filter(Boolean) as ClubDetails["categories"];
    onChange({ ...value, categories });
  }
  return (
    <>
      <Input
        label={text.club}
        maxLength={CLUB_LIMITS.club}
        value={value.club}
        onChange={(club) => onChange({ ...value, club })}
      />
      <Input
        label={text.passNumber}
        hint={text.passHint}
        maxLength={CLUB_LIMITS.passNumber}
        value={value.pass_number}
        onChange={(pass_number) => onChange({ ...value, pass_number })}
      />
      <fieldset class="choices">
        <legend>{text.categories}</legend>
        {offered.map((category) => (
          <Toggle
            key={category}
            label={categoryName(category)}
            {...ticking(ticked, category, (chosen) => choose(chosen, typed))}
            disabled={isFull && !ticked.includes(category)}
          />
        ))}
      </fieldset>
      <Input
        label={text.ownCategory}
        hint={text.categoriesHint}
        maxLength={CLUB_LIMITS.category}
        disabled={isFull && !typed.trim()}
        value={typed}
        onChange={(own) => choose(ticked, own)}
      />
    </>
  );
}
