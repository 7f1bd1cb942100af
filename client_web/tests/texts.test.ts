import { deepEqual, equal, match } from "node:assert/strict";
import { beforeEach, test } from "node:test";
import inRooms from "#text/room/refusals";
import onSheets from "#text/sheet-refusals";
import type { Contract, Why } from "../src/generated/protocol";
import { oddsInWords } from "../src/learn/odds";
import { changeSettings } from "../src/state/settings";
import { cardName, nameInChoice } from "../src/text/cards";
import { chancesInWords } from "../src/text/chances";
import { money } from "../src/text/figures";
import { partsToTellApart, playerName, safeName } from "../src/text/names";
import { adviceInWords, whyInWords } from "../src/text/practice";
import { explain } from "../src/text/refusals";

beforeEach(() => changeSettings({ language: "en", deck: "french" }));

test("words and figures follow the language and the deck at once", () => {
  equal(`${cardName("CJ")} ${money(-150)}`, "Jack of Clubs −1.50\u00a0€");
  changeSettings({ language: "de", deck: "german" });
  equal(`${cardName("CJ")} ${money(-150)}`, "Eichel-Unter −1,50\u00a0€");
});

test("a page's own wording of a refusal goes before the general one", () => {
  const missing = { type: "no_such_table" } as const;
  match(explain(missing), /table/);
  match(explain(missing, onSheets), /score sheet/);
  match(explain(missing, inRooms), /tournament/);
  match(explain({ type: "bad_entry", problem: "cards" }, inRooms), /twice/);
  match(explain({ type: "too_soon", seconds: 7 }, inRooms), /7 s/);
});

test("a name can neither flood a sentence nor turn it around", () => {
  equal(safeName(`${"x".repeat(30)} (2)`), `${"x".repeat(20)}… (2)`);
  equal(safeName("\u202eAnna"), "Anna");
  equal(safeName("שלום"), "\u2068שלום\u2069");
});

test("a hint's reason names no figure that it lacks", () => {
  const none = { contract: null, other_chance: null, points: null, worth: null, other_worth: null };
  const words = (code: Why["code"], chance: number | null) =>
    whyInWords({ move: { type: "play", card: "HA" }, why: { ...none, code, chance } });
  match(words("as_good_as_any", 0), /Ace of Hearts.*about 0%/);
  equal(words("as_good_as_any", null), "");
  equal(words("best_game", 70), "");
});

test("a hint names the cards to push on", () => {
  equal(adviceInWords({ type: "push", cards: [] }), "Push the skat on");
  const cards = adviceInWords({ type: "push", cards: ["HA", "CK"] });
  equal(cards, "Pass on Ace of Hearts and King of Clubs");
});

test("a hint answers a house rule's question in the words of its buttons", () => {
  equal(adviceInWords({ type: "double" }, "re"), "Re");
  equal(adviceInWords({ type: "double" }, "knock"), "Knock");
  equal(adviceInWords({ type: "pass" }, "knock"), "Knock, and double the Ramsch? No");
  equal(adviceInWords({ type: "pass" }), "Pass");
});

const namesOf = (...names: string[]) => {
  const players = names.map((name) => ({ name, computer: name === "" }));
  return players.map((_, number) => playerName({ players }, number));
};

test("computers have names, which are marked only beside a namesake", () => {
  deepEqual(namesOf("", "Erika", ""), ["Alwin", "Erika", "Berta"]);
  deepEqual(namesOf("", "alwin"), ["Alwin (Computer)", "alwin"]);
  equal(new Set(namesOf(...Array(9).fill(""))).size, 9);
});

test("long names keep what tells them apart", () => {
  const club = "Skatfreunde Altenburg Nord";
  deepEqual(namesOf(`${club} Uwe`, `${club} Udo`), ["Skatfreund…Uwe", "Skatfreund…Udo"]);
  deepEqual(partsToTellApart("Hans-Joachim Meier", ["Hans-Joachim Müller"]), [
    "Hans-Joachim ",
    "Meier",
  ]);
  deepEqual(partsToTellApart("Christiane", ["Christian"]), ["Christia", "ne"]);
  deepEqual(partsToTellApart("Hannelore", ["Hans"]), ["Hannelore", ""]);
});

test("a null that is worth 46 is called ouvert", () => {
  equal(nameInChoice({ game: "null", ouvert: true } as Contract), "Null Ouvert");
  equal(nameInChoice({ game: "grand", hand: true } as Contract), "Grand");
});

test("a puzzle's chances are compared only where they speak for its answer", () => {
  const other = { type: "declare", contract: { game: "hearts" } as Contract } as const;
  match(oddsInWords({ chance: 80, other, other_chance: 55 }, "discard"), /80%.*55%/);
  for (const other_chance of [92, 94, 100]) {
    const words = oddsInWords({ chance: 94, other, other_chance }, "discard");
    match(words, /^You win 94% of the time, and score more[^%]*$/);
  }
});

test("a card is never blamed with two equal chances", () => {
  const sure = { chance: 100, played_chance: 100, missed: null };
  equal(chancesInWords({ ...sure, played_chance: 60 }), "Chance of winning: 100% instead of 60%.");
  equal(chancesInWords(sure), "The card played is about as good.");
  const missed = { goal: "schneider", chance: 90, played_chance: 0 } as const;
  match(chancesInWords({ ...sure, missed }), /^[^%]*schneider: 90% instead of 0%\.$/);
});
