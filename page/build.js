// Writes the three bundles that are committed. Given a folder, it writes them under that instead.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = process.argv[2] ?? join(here, "..");
const bundles = {
  web: ["entrypoints/web/static/page.js", "iife"],
  dashboard: ["dashboard/index.js", "iife"],
  desktop: ["desktop/plugin.js", "esm"],
};

// The style sheet goes in as text, since each host lets a plugin load only one script.
const styles = await build({
  entryPoints: [join(here, "src/styles/index.css")],
  bundle: true,
  minify: true,
  write: false,
});

for (const [name, [file, format]] of Object.entries(bundles)) {
  await build({
    absWorkingDir: here,
    entryPoints: [`src/hosts/${name}.ts`],
    outfile: join(root, file),
    bundle: true,
    format,
    target: "es2022",
    define: { STYLES: JSON.stringify(styles.outputFiles[0].text) },
    external: ["@hermes/plugin-sdk", "react"],
    banner: { js: "// Built in page/ by `npm run build`. Change the source there, and not this file." },
  });
}
