// Checks what no linter here does: shared folders import no feature, features depend on each other
// one way only, and every language has every file of texts. Biome refuses circles of modules.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { languages, root } from "./bundle.mjs";

const SHARED = ["cards", "generated", "net", "platform", "state", "text", "ui"];

const src = join(root, "src");
const files = readdirSync(src, { recursive: true });
const folderOf = (path) => path.split(sep)[0];
const problems = new Set();

/** For each feature, the other features that it imports. */
const uses = {};
for (const file of files.filter((path) => path.includes(sep) && /\.tsx?$/.test(path))) {
  const source = readFileSync(join(src, file), "utf8");
  for (const [, path] of source.matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)) {
    const [from, to] = [folderOf(file), folderOf(join(dirname(file), path))];
    if (from === to || SHARED.includes(to)) continue;
    if (SHARED.includes(from)) problems.add(`${file} is shared, and imports the feature ${to}`);
    else uses[from] = new Set([...(uses[from] ?? []), to]);
  }
}

function walk(path) {
  for (const next of uses[path.at(-1)] ?? []) {
    if (next === path[0]) problems.add(`features in a circle: ${[...path, next].join(" > ")}`);
    else if (!path.includes(next)) walk([...path, next]);
  }
}
for (const feature of Object.keys(uses)) walk([feature]);

for (const file of readdirSync(join(src, "text/en"), { recursive: true })) {
  for (const path of languages.map((code) => join("text", code, file))) {
    if (!files.includes(path)) problems.add(`${path} is missing`);
  }
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.size > 0 ? 1 : 0;
