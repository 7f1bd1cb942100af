export default {
  kept: "On this device",
  list: "A list",
  open: "Open",
  waiting: (count: number) =>
    count === 1 ? "1 game is not sent yet" : `${count} games are not sent yet`,
  lostByLoggingOut: "Logging out deletes what is not sent.",
  notify: "Notify me",
  notifyHint: "Of your turn and of the next series, while this page is open in the background.",
  notifyBlocked: "The browser blocks notifications. You can allow them in its site settings.",
  onlyHere:
    "This address works on this computer only. For phones, join their Wi-Fi and start Vorhand " +
    "with “vorhand hall”.",
};
