import { defineConfig } from "vite";

// A service worker serves only what lies in or under its own folder, and must keep its address.
const workerFile = ({ name }: { name: string }) =>
  name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js";

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  // Not in node_modules, which several checkouts may share.
  cacheDir: "../build/site-cache/vite",
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: workerFile } } },
  build: { target: "es2022", assetsInlineLimit: 0 },
});
