// How esbuild bundles the client, for the build and the unit tests.
import { readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(fileURLToPath(import.meta.url));

export const languages = readdirSync(join(root, "src/text"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

// For the compiler, "#text/home" is src/text/en/home.ts (see package.json). In the bundle it is
// that file of every language, so each page downloads only the texts that it imports.
export const textsInEveryLanguage = {
  name: "texts-in-every-language",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^#text\// }, ({ path }) => ({
      namespace: "text",
      path: path.slice("#text/".length),
    }));
    onLoad({ filter: /./, namespace: "text" }, ({ path }) => ({
      contents: `import { translated } from "./translated";
        ${languages.map((code) => `import ${code} from "./${code}/${path}";`).join("")}
        export default translated({ ${languages} });`,
      resolveDir: join(root, "src/text"),
    }));
  },
};

// esbuild makes a chunk for each set of pages that share code: two dozen for the first page, and
// browsers fetch six at a time. Making each later page import the whole first page leaves one.
const firstPageInOnePiece = {
  name: "first-page-in-one-piece",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "later", path: `./${relative(root, join(resolveDir, path))}` }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./src/main.tsx"; export * from ${JSON.stringify(path)};`,
      resolveDir: root,
    }));
  },
};

export const options = {
  absWorkingDir: root,
  plugins: [textsInEveryLanguage, firstPageInOnePiece],
  entryPoints: { app: "src/main.tsx", style: "src/style.css" },
  entryNames: "[name]-[hash]",
  outdir: "assets",
  bundle: true,
  splitting: true,
  chunkNames: "part-[hash]",
  minify: true,
  charset: "utf8",
  legalComments: "none",
  format: "esm",
  // Older tablets stay in use for years; this also flattens the nested CSS for them.
  target: ["chrome105", "firefox110", "safari16"],
  metafile: true,
  write: false,
};
