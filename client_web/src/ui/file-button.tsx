export const TABLE_FILES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,text/csv,text/plain";

interface Props {
  label: string;
  accept?: string;
  look?: "primary";
  onChoose(file: File): void;
}

/** The browser's own control is in the browser's language, and can be wider than a phone. */
export function FileButton({ label, accept, look, onChoose }: Props) {
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that the same file can be chosen again once it is mended.
    input.value = "";
    if (file) onChoose(file);
  }
  return (
    <label class={`button file-button ${look ?? ""}`}>
      {label} …
      <input type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
