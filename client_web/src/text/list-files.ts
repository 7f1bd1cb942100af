import listFileText from "#text/list-files";
import type { Alternative, BadList, ListUnclear } from "../generated/protocol";

/** As a spreadsheet shows it: "3 (C)". */
export function columnName(column: number): string {
  return column <= 26 ? `${column} (${String.fromCharCode(64 + column)})` : `${column}`;
}

function at({ row, column = 0, cell = "" }: BadList | ListUnclear, sentence: string): string {
  return row ? `${listFileText.place(row, columnName(column), cell)} ${sentence}` : sentence;
}

export function problemOf(bad: BadList): string {
  return at(bad, listFileText.problems[bad.problem]);
}

export function questionOf(unclear: ListUnclear): string {
  return at(unclear, listFileText.questions[unclear.doubt](unclear.instead));
}

/** What choosing this one of the alternatives means. */
export function answerIn({ doubt, row, alternatives }: ListUnclear, index: number): string {
  const { answers, title } = alternatives[index] as Alternative;
  const { answers: words, readings, players } = listFileText;
  return {
    worksheet: title,
    reading: readings[answers.reading ?? "game-points"],
    player: players(answers.players?.length ?? 0),
    same_player: words[answers.similar_names ?? "same"],
    last_game: (answers.last_row ?? 0) < row ? words.reckoning : words.game,
    no_losses: words.goOn,
    stated_total: words.goOn,
    stated_value: words.goOn,
  }[doubt];
}
