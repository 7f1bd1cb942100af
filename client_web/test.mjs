// Runs the unit tests with Node's own runner: `node test.mjs [NAME ...]`, as in `routes`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { root, textsInEveryLanguage } from "./bundle.mjs";

const names = process.argv.length > 2 ? process.argv.slice(2) : ["*"];
const outdir = mkdtempSync(join(tmpdir(), "vorhand-client-"));
try {
  await build({
    absWorkingDir: root,
    plugins: [textsInEveryLanguage],
    entryPoints: names.map((name) => `tests/${name}.test.ts`),
    inject: ["tests/browser.ts"],
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    external: ["node:*"],
    sourcemap: "inline",
  });
  const files = readdirSync(outdir).map((file) => join(outdir, file));
  const flags = ["--enable-source-maps", "--test", "--test-force-exit", "--test-timeout=30000"];
  const { status } = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" });
  process.exitCode = status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
