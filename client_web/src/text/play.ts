import type { View } from "../generated/protocol";
import type { Prompt } from "../table/state/types";
import { housePlayText } from "./house-play";
import { seatName } from "./names";
import { translated } from "./translated";

export const playText = translated({
  en: {
    positions: ["Forehand", "Middlehand", "Rearhand"],
    declarer: "Declarer",
    says: "says",
    hears: "hears",
    yes: "Yes",
    pass: "Pass",
    auction: "Bidding",
    bid: (value: number) => `Bid ${value}`,
    points: (declarer: number, defenders: number) =>
      `Card points ${declarer}\u00a0:\u00a0${defenders}`,
    tricks: (count: number) => (count === 1 ? "1 trick" : `${count} tricks`),
    dealing: (who: string) => `${who} deals`,
    sitsOut: "sits out",
    yourTurn: "Your turn",
    yourLead: "Your lead",
    turnOf: (who: string) => `${who} to move`,
    saysTo: (who: string, whom: string) => `${who} says, ${whom} hears`,
    lastToSay: (who: string) => `${who} may play at 18`,
    choosing: (who: string) => `${who} is choosing a game`,
    discarding: (who: string) => `${who} has picked up the skat`,
    trickTo: (who: string) => `Trick to ${who}`,
    tapAgain: "Tap the card again to play it",
    askBid: (whom: string) => `Your bid to ${whom}`,
    askLast: "Both have passed. Play at 18?",
    askHold: (who: string, value: number) => `${who} says ${value}. Do you hold?`,
    askSkat: (bid: number) => `The game is yours at ${bid}`,
    askDeclare: "Discard two cards and choose a game",
    askHandGame: "Choose your hand game",
    higher: "Jump",
    jumpTo: "Jump to a higher bid",
    jump: (value: number) => `Jump bid: ${value}`,
    jumpDetail: (value: number) => `If you hold, your game may have to be worth ${value}.`,
    hold: (value: number) => `Hold ${value}`,
    worth: "Your hand is worth, before the skat",
    pickUp: "Pick up the skat",
    playHand: "Play hand",
    games: "Game",
    extras: "Announcement",
    plain: "Plain",
    declare: (contract: string) => `Play ${contract}`,
    chooseGame: "Choose a game",
    chooseDiscards: (count: number): string =>
      count === 1 ? "Discard 1 more card" : "Discard 2 cards",
    overbid: (value: number, bid: number) => `Overbid: worth ${value}, but you bid ${bid}.`,
    overbidDetail: "Unless schneider, schwarz or an unseen skat raises its value, you lose.",
    playAnyway: "Play anyway",
    tooLow: "below the bid",
    hand: "Your cards",
    handOf: (who: string) => `The cards of ${who}`,
    fromSkat: "from the skat",
    lastTrick: "Last trick",
    sort: "Sort",
    more: "More",
    actions: "Take back or end early",
    sortFor: "Sort for",
    arrange: "Arrange by hand",
    arranging: "Tap a card, then its new place",
    arrangeHint: "You can also drag a card sideways, or press Shift and an arrow key.",
    concede: "Concede",
    concedeAsDeclarer: "You lose the game. With fewer than nine cards, a defender must agree.",
    concedeAsDefender: "This counts only if your partner concedes too. Until then nobody sees it.",
    conceding: "You have offered to concede.",
    withdraw: "Withdraw",
    claim: "Claim the rest",
    claimDetail: "Your cards are shown. If a defender declines, you play on with them open.",
    takeBack: "Take back my card",
    proposals: {
      declarer_concedes: (who: string) => `${who} wants to concede.`,
      defenders_concede: (_: string) => "The defenders concede.",
      claim: (who: string) => `${who} shows the cards and claims the rest.`,
      take_back: (who: string) => `${who} asks to take back a card.`,
    },
    agree: "Agree",
    decline: "Play on",
  },
  de: {
    positions: ["Vorhand", "Mittelhand", "Hinterhand"],
    declarer: "Alleinspieler",
    says: "sagt",
    hears: "hört",
    yes: "Ja",
    pass: "Passe",
    auction: "Reizen",
    bid: (value) => `Gereizt: ${value}`,
    points: (declarer, defenders) => `Augen ${declarer}\u00a0:\u00a0${defenders}`,
    tricks: (count) => (count === 1 ? "1 Stich" : `${count} Stiche`),
    dealing: (who) => `${who} gibt`,
    sitsOut: "setzt aus",
    yourTurn: "Du bist dran",
    yourLead: "Du spielst aus",
    turnOf: (who) => `${who} ist dran`,
    saysTo: (who, whom) => `${who} sagt, ${whom} hört`,
    lastToSay: (who) => `${who} kann mit 18 spielen`,
    choosing: (who) => `${who} wählt das Spiel`,
    discarding: (who) => `${who} hat den Skat aufgenommen`,
    trickTo: (who) => `Stich an ${who}`,
    tapAgain: "Zum Spielen noch einmal antippen",
    askBid: (whom) => `Du sagst, ${whom} hört`,
    askLast: "Beide haben gepasst. Spielst du?",
    askHold: (who, value) => `${who} sagt ${value}. Hältst du?`,
    askSkat: (bid) => `Du bekommst das Spiel bei ${bid}`,
    askDeclare: "Zwei Karten drücken, Spiel wählen",
    askHandGame: "Wähle dein Handspiel",
    higher: "Sprung",
    jumpTo: "Auf einen höheren Reizwert springen",
    jump: (value) => `Sprungreizung: ${value}`,
    jumpDetail: (value) => `Wenn du hältst, muss dein Spiel womöglich ${value} wert sein.`,
    hold: (value) => `${value} halten`,
    worth: "So weit reicht dein Blatt ohne Skat",
    pickUp: "Skat aufnehmen",
    playHand: "Hand spielen",
    games: "Spiel",
    extras: "Ansage",
    plain: "Einfach",
    declare: (contract) => `${contract} spielen`,
    chooseGame: "Spiel wählen",
    chooseDiscards: (count) => (count === 1 ? "Noch 1 Karte drücken" : "2 Karten drücken"),
    overbid: (value, bid) => `Überreizt: Spielwert ${value}, gereizt ${bid}.`,
    overbidDetail:
      "Du verlierst, wenn nicht Schneider, Schwarz oder ein ungesehener Skat den Wert erhöhen.",
    playAnyway: "Trotzdem spielen",
    tooLow: "unter dem Reizwert",
    hand: "Deine Karten",
    handOf: (who) => `Die Karten von ${who}`,
    fromSkat: "aus dem Skat",
    lastTrick: "Letzter Stich",
    sort: "Sortieren",
    more: "Mehr",
    actions: "Zurücknehmen, abkürzen",
    sortFor: "Sortieren für",
    arrange: "Von Hand stecken",
    arranging: "Karte antippen, dann den neuen Platz",
    arrangeHint: "Du kannst Karten auch seitlich ziehen oder Umschalt und eine Pfeiltaste drücken.",
    concede: "Aufgeben",
    concedeAsDeclarer:
      "Du verlierst das Spiel. Bei weniger als neun Karten muss ein Gegenspieler zustimmen.",
    concedeAsDefender: "Das gilt nur, wenn auch dein Partner schenkt. Bis dahin sieht es niemand.",
    conceding: "Du hast angeboten zu schenken.",
    withdraw: "Zurückziehen",
    claim: "Rest beanspruchen",
    claimDetail: "Du deckst auf. Lehnt ein Gegenspieler ab, spielst du offen weiter.",
    takeBack: "Karte zurücknehmen",
    proposals: {
      declarer_concedes: (who) => `${who} möchte aufgeben.`,
      defenders_concede: () => "Die Gegenspieler schenken.",
      claim: (who) => `${who} deckt auf und beansprucht den Rest.`,
      take_back: (who) => `${who} möchte eine Karte zurücknehmen.`,
    },
    agree: "Einverstanden",
    decline: "Weiterspielen",
  },
});

export function questionOf(view: View, prompt: Prompt): string {
  switch (prompt.type) {
    case "bid_prompt":
      return view.hearing === null
        ? playText.askLast
        : playText.askBid(seatName(view, view.hearing));
    case "hold_prompt":
      return playText.askHold(seatName(view, view.saying), prompt.value);
    case "skat_prompt":
      return playText.askSkat(view.bid);
    case "declare_prompt":
      return playText.askDeclare;
    case "card_prompt":
      return view.trick.length === 0 ? playText.yourLead : playText.yourTurn;
    case "lay_away_prompt":
      return housePlayText.askLayAway;
    default:
      return view.question ? housePlayText.ask[view.question] : playText.yourTurn;
  }
}
