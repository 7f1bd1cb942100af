import type { ComponentChildren } from "preact";
import text from "#text/operator";
import type * as P from "../generated/protocol";
import { dotted } from "../text/common";
import { ListingLink } from "../ui/box";
import { Dialog } from "../ui/dialog";
import { SharedLink } from "../ui/link";
import { linkTo } from "./links";

export function nameOf(person: P.Person): string {
  return person.names[0] ?? text.unnamed;
}

/** "Guest" or the user name, with the start of the id, since anyone can take any name. */
export function accountOf({ user, id }: P.Person): string {
  return `${user === null ? text.guest : text.account(user)} · ${id.slice(0, 6)}`;
}

export function ListSection({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="columns entries">{children}</ul>
    </section>
  );
}

export function PersonEntry({ person, place }: { person: P.Person; place?: P.Place | null }) {
  const where = place && `${text.kinds[place.kind]}: ${place.name}`;
  const detail = dotted(accountOf(person), where);
  return (
    <ListingLink href={linkTo(`person/${person.id}`)} title={nameOf(person)} detail={detail} />
  );
}

export function People({ title, people }: { title: string; people: P.Person[] }) {
  return (
    <ListSection title={title}>
      {people.map((person) => (
        <PersonEntry key={person.id} person={person} />
      ))}
    </ListSection>
  );
}

export function Places({ title = text.places, places }: { title?: string; places: P.Place[] }) {
  return (
    <ListSection title={title}>
      {places.map(({ kind, id, name }) => (
        <ListingLink
          key={id}
          href={linkTo(`${kind}/${id}`)}
          title={name || text.unnamed}
          detail={`${text.kinds[kind]} · ${id.slice(0, 6)}`}
        />
      ))}
    </ListSection>
  );
}

export function LinkDialog(props: { url: string; label: string; hint: string; onClose(): void }) {
  return (
    <Dialog title={props.label} onClose={props.onClose}>
      <SharedLink {...props} />
    </Dialog>
  );
}
