// Builds the client: `node build.mjs [OUT_DIR]`. Needs only the runtime dependencies.
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { options, root } from "./bundle.mjs";

const outDir = resolve(process.argv[2] ?? join(root, "../server/vorhand/web/static"));

const { outputFiles, metafile } = await build(options);

async function licenceNotices() {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map(async (folder) => {
    const read = (name) => readFile(join(root, folder, name), "utf8");
    const { name, version } = JSON.parse(await read("package.json"));
    const licence = (await readdir(join(root, folder))).find((file) => /^licen[sc]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file`);
    return `${name} ${version}\n\n${(await read(licence)).trim()}\n`;
  });
  return (await Promise.all(notices)).join(`\n${"-".repeat(72)}\n\n`);
}

const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 8);
const hashed = (name, contents) => [name.replace(".", `-${hashOf(contents)}.`), contents];
const icon = async (name) => hashed(name, await readFile(join(root, "src", name)));

// The icons are maskable: the cards lie inside the circle to which a launcher may crop them.
const [small, large] = [await icon("icon192.png"), await icon("icon512.png")];
const manifest = {
  id: "/",
  name: "Vorhand",
  start_url: "/",
  display: "standalone",
  background_color: "#14452f",
  theme_color: "#14452f",
  icons: [
    { src: `/assets/${small[0]}`, sizes: "192x192", purpose: "any maskable" },
    { src: `/assets/${large[0]}`, sizes: "512x512", purpose: "any maskable" },
  ],
};
const assets = new Map([
  ...outputFiles.map((file) => [basename(file.path), file.contents]),
  await icon("icon.svg"),
  small,
  large,
  hashed("manifest.json", JSON.stringify(manifest)),
  ["licenses.txt", await licenceNotices()],
]);

// Preloads the chunks that the entry script imports, so that they cost no further round trip.
const app = Object.values(metafile.outputs).find((output) => output.entryPoint === "src/main.tsx");
const preloads = app.imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `  <link rel="modulepreload" href="/${path}">\n  `);

const source = await readFile(join(root, "src/index.html"), "utf8");
const template = source.replace("</head>", `${preloads.join("")}</head>`);
const page = template.replace(/\/assets\/(\w+)\.(\w+)/g, (_, name, extension) => {
  const pattern = new RegExp(`^${name}-\\w+\\.${extension}$`);
  return `/assets/${[...assets.keys()].find((file) => pattern.test(file))}`;
});

const files = [...assets.keys()].filter((name) => /\.(js|css|svg|json)$/.test(name));
const described = {
  name: hashOf(page + files),
  files: files.map((name) => `/assets/${name}`),
  entries: page.match(/\/assets\/[^"]+/g),
};
const worker = await readFile(join(root, "service-worker.js"), "utf8");
assets.set("service-worker.js", `const BUILD = ${JSON.stringify(described)};\n${worker}`);

async function writeWithCompressed(path, contents) {
  await writeFile(path, contents);
  if (path.endsWith(".png")) return;
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}

// Only what a build writes is removed, so a mistyped OUT_DIR loses nothing else.
await rm(join(outDir, "assets"), { recursive: true, force: true });
await mkdir(join(outDir, "assets"), { recursive: true });
for (const [name, contents] of assets) {
  await writeWithCompressed(join(outDir, "assets", name), contents);
}
// The manual is copied as Markdown, which the server renders.
await rm(join(outDir, "manual"), { recursive: true, force: true });
await cp(join(root, "../docs/playing"), join(outDir, "manual"), { recursive: true });
await writeWithCompressed(join(outDir, "index.html"), page);
