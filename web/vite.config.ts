import { type Plugin, defineConfig } from "vite";

// A service worker serves only what lies in or under its own folder, and must keep its address.
const workerFile = ({ name }: { name: string }) =>
  name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js";

// Fontsource's WOFF files have the same letters as its WOFF2 files, in a third of the bytes.
const smallFonts: Plugin = {
  name: "small-fonts",
  enforce: "pre",
  transform: {
    filter: { id: /@fontsource\/.*\.css$/ },
    handler: (css) => css.replace(/url\([^)]*\) format\('woff2'\), /g, ""),
  },
};

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  // Not in node_modules, which several checkouts may share.
  cacheDir: "../build/site-cache/vite",
  plugins: [smallFonts],
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: workerFile } } },
  build: { target: "es2022", assetsInlineLimit: 0 },
});
