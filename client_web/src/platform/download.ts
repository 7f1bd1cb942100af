/** Some browsers read the file only after the click has returned. */
const KEEP_MS = 60_000;

export function download(name: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Decoding a frame may drop the byte order mark, without which Excel misreads umlauts. */
export function downloadCsv(name: string, csv: string): void {
  download(name, `\ufeff${csv.replace(/^\ufeff/, "")}`, "text/csv");
}
