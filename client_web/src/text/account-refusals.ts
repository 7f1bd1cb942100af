import type { AccountRefused, TooManyTries } from "../generated/protocol";

const minutes = (seconds: number) =>
  seconds < 60 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`;

export const accountRefusals = {
  en: {
    signed_out: "You have been logged out.",
    too_many_tries: ({ seconds }: TooManyTries) =>
      `Too many tries. Please wait ${minutes(seconds)}.`,
    account_refused: ({ problem }: AccountRefused) =>
      ({
        bad_user_name: "A user name has 3 to 40 letters, digits, spaces or . @ + ' - _",
        weak_password: "That password is too easy to guess. Use at least 10 varied characters.",
        user_name_taken: "That user name is taken.",
        wrong_login: "The user name or the password is wrong.",
        wrong_password: "That is not your password.",
        wrong_code: "The user name or the recovery code is wrong.",
        has_account: "You have an account. Please do that on its page.",
        no_account: "Please log in first.",
        no_such_profile: "This profile does not exist, or is not public.",
        no_such_season: "This season does not exist, or the link is incomplete.",
        not_your_season: "Only whoever made this season can change it.",
        no_such_tournament: "You can add only tournaments that you direct.",
        too_many_seasons: "You have too many seasons. Please delete an old one.",
      })[problem],
  },
  de: {
    signed_out: "Du wurdest abgemeldet.",
    too_many_tries: ({ seconds }: TooManyTries) =>
      `Zu viele Versuche. Bitte warte ${minutes(seconds)}.`,
    account_refused: ({ problem }: AccountRefused) =>
      ({
        bad_user_name:
          "Ein Benutzername hat 3 bis 40 Buchstaben, Ziffern, Leerzeichen oder . @ + ' - _",
        weak_password:
          "Das Passwort ist zu leicht zu erraten. Nimm mindestens 10 gemischte Zeichen.",
        user_name_taken: "Dieser Benutzername ist vergeben.",
        wrong_login: "Benutzername oder Passwort stimmt nicht.",
        wrong_password: "Das ist nicht dein Passwort.",
        wrong_code: "Benutzername oder Notfallcode stimmt nicht.",
        has_account: "Du hast ein Konto. Bitte erledige das auf dessen Seite.",
        no_account: "Bitte melde dich zuerst an.",
        no_such_profile: "Dieses Profil gibt es nicht, oder es ist nicht öffentlich.",
        no_such_season: "Diese Saison gibt es nicht, oder der Link ist unvollständig.",
        not_your_season: "Nur wer diese Saison angelegt hat, kann sie ändern.",
        no_such_tournament: "Du kannst nur Turniere hinzufügen, die du leitest.",
        too_many_seasons: "Du hast zu viele Saisons. Bitte lösche eine alte.",
      })[problem],
  },
};
