import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  worker: { format: "es" },
  build: { target: "es2022", assetsInlineLimit: 0 },
});
