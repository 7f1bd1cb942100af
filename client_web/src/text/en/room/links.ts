export default {
  make: "Make a link",
  replace: "Replace this link",
  replaceInvitation: "The old link and its QR code stop working. Whoever has entered stays in.",
  replaceDirectors: "The old link stops working. Whoever directs already stays a director.",
  notHere: "This device does not have the directors’ link. The chief director can give it to you.",
  notHereForChief: "This device does not have the directors’ link. Replace it to get a new one.",
  coDirectors: "Co-directors",
  dismiss: "Dismiss",
  dismissDetail: (name: string) =>
    `${name} can no longer direct, and the directors’ link is replaced. The invitation and printed links stay good until you replace them.`,
  dismissAll: "Dismiss them all",
  dismissAllDetail: "You direct alone, and the directors’ link is replaced.",
  personal: "Personal link",
  personalHint: "It works once. Whoever opens it plays under this name, so give it to nobody else.",
  replacePersonal: "The old link stops working, on paper too.",
  replaceAll: "Replace everyone’s",
  replaceAllDetail:
    "No personal link that was printed or sent works any more. Whoever has a device plays on.",
  hasDevice:
    "This player has a device, and can move to another by themselves. If it is lost, make a link.",
  handOver: (name: string) =>
    `Whoever opens it plays for ${name} from the next game on. ${name} is told, and the log shows your name.`,
  whoHasOne: "Only players without a device have a link to print.",
  changeDevice: "Move to another device",
  ownHint:
    "Open the link on the other device, and you play there from the next game on. It works once, and only you see it.",
  whosePhone:
    "Is this your own device, and are you the player? Only then should the results count for its profile and rating.",
  thisIsMe: "Yes, count them for me",
  handover: {
    offered:
      "A director has made a link that moves your entry to another device. If you did not ask for it, tell them.",
    done: "Your entry has moved to another device. If that was not you, tell the director.",
  },
  handoverInShort: {
    offered: "A director has made a link to your seat",
    done: "Your entry has moved to another device",
  },
};
