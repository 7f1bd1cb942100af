import type en from "../en/narration";

export default {
  dealt: (dealer) => `${dealer} gibt.`,
  position: (position) => `Du bist ${position}.`,
  hand: (cards) => `Dein Blatt: ${cards}.`,
  called: {
    bid: (who, value) => `${who} sagt ${value}.`,
    hold: (who, value) => `${who} hält ${value}.`,
    pass: (who) => `${who} passt.`,
  },
  wonAuction: (who, bid) => `${who} ist mit ${bid} am Spiel.`,
  pickedUp: (who) => `${who} nimmt den Skat auf.`,
  skat: (cards) => `Im Skat lagen: ${cards}.`,
  declared: (who, contract) => `${who} spielt ${contract}.`,
  openHand: (cards) => `Offene Karten des Alleinspielers: ${cards}.`,
  trick: (plays) => `Auf dem Tisch: ${plays}.`,
  noLastTrick: "Gerade gibt es keinen Stich anzusehen.",
  takenBack: "Die Karte wurde zurückgenommen.",
  proposalDropped: "Es wird weitergespielt.",
  sits: (who) => `${who} nimmt Platz.`,
  standIn: (who) => `Für ${who} spielt eine Vertretung.`,
  offline: (who) => `${who} ist offline.`,
  back: (who) => `${who} ist da.`,
} satisfies typeof en;
