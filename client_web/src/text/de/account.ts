import type en from "../en/account";

export default {
  groups: "Gruppen",
  account: "Konto",
  signUp: "Konto anlegen",
  logIn: "Anmelden",
  logOut: "Abmelden",
  endOthers: "Andere Geräte abmelden",
  takeAlong: "Meine Listen und Turniere ins Konto mitnehmen",
  takeAlongHint:
    "Alle, die du hier als Gast führst oder leitest, und deine Versuche bei noch offenen Spielen. Andere Plätze und Meldungen bleiben beim Gast.",
  recover: "Passwort vergessen?",
  guest: "Du spielst als Gast",
  whySignUp:
    "Mit einem Konto behältst du alle Spiele und Tische und bist auf jedem Gerät dieselbe Person. Ohne E-Mail.",
  whyLogIn:
    "Was du hier als Gast gespielt hast, bleibt getrennt und ist nach dem Abmelden wieder da.",
  whyRecover:
    "Gib den Notfallcode ein, den du zu deinem Konto bekommen hast. Ist auch er verloren, kann dir der Betreiber dieses Servers einen neuen geben.",
  user: "Benutzername",
  userHint: "Nur zum Anmelden. Niemand sonst sieht ihn.",
  password: "Passwort",
  oldPassword: "Bisheriges Passwort",
  newPassword: "Neues Passwort",
  passwordHint: "Mindestens 10 Zeichen. Ein paar Wörter merkt man sich leicht.",
  notEncrypted:
    "Diese Verbindung ist nicht verschlüsselt. Andere im Netz können das Passwort mitlesen.",
  shownName: "Name im Profil",
  listed: "In der Rangliste zeigen",
  listedHint: "Alle sehen dann diesen Namen und deine Zahlen, aber nichts von privaten Tischen.",
  code: "Notfallcode",
  codeTitle: "Dein Notfallcode",
  codeHint:
    "Schreib ihn jetzt auf oder speichere ihn: Er wird nur dieses eine Mal gezeigt. Mit ihm kannst du ein neues Passwort setzen. Frühere Codes gelten nicht mehr.",
  saveCode: "Als Datei speichern",
  codeKept: "Ich habe ihn notiert",
  setPassword: "Neues Passwort setzen",
  changePassword: "Passwort ändern",
  changeHint: "Das meldet dich auf allen anderen Geräten ab. Du bekommst einen neuen Notfallcode.",
  loggedInAs: (user: string) => `Angemeldet als ${user}`,
  devices: (count: number) => (count === 1 ? "Nur auf diesem Gerät" : `Auf ${count} Geräten`),
  saved: "Gespeichert.",
  data: "Deine Daten",
  download: "Meine Daten herunterladen",
  erase: "Meine Daten löschen",
  deleteAccount: "Konto löschen",
  erased: "Deine Daten wurden gelöscht.",
} satisfies typeof en;
