import type { GroupWording } from "../refusals";

export default {
  no_such_table:
    "This does not exist, or this device has no access to it. The link may be incomplete, used up or replaced. A keeper of the group can give you a new one.",
  stale: "Someone has just changed this. Please close the form and look again.",
  group_refusal: ({ problem }) =>
    ({
      not_keeper: "Only a keeper can do that.",
      last_keeper: "The group needs a keeper who has a phone. Make someone else one first.",
      not_yours:
        "You can add only a table at which you sit, a sheet that you write, or a tournament or season that you direct.",
      in_another_group: "This list counts in another group. Take it out there first.",
      shut_out: "You were removed from this group. A keeper can admit you again.",
      already_member: "This device is another member's already.",
      needs_name: "Please give a name.",
      name_taken:
        "A member has this name already. For a namesake, add a letter. For a new phone, a keeper makes a personal link.",
      needs_players: "A sheet takes three to five players.",
      bad_booking: "Whoever pays and whoever is paid cannot be the same.",
      date_is_past: "That date has passed.",
      no_such_member: "There is no such member.",
      no_such_evening: "The group has no such evening.",
      no_such_player: "That person did not play on that evening.",
      no_such_entry: "There is no such entry.",
      too_many_groups: "You are in too many groups. Leave one first.",
      too_many_members: "No more members can be added here.",
      too_many_devices: "This member has too many devices. Shut out the old ones first.",
      too_many_categories: "The group has too many different categories.",
      too_many_evenings: "You cannot start any more evenings here.",
      too_many_entries: "You cannot make any more entries here.",
      too_many_corrections: "This entry has been corrected too often. Please make a new one.",
    })[problem],
} satisfies GroupWording;
