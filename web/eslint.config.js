import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["src/generated"] },
  {
    files: ["**/*.ts"],
    extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Lit calls an event's handler on the element whose template names it.
      "@typescript-eslint/unbound-method": "off",
      // Text from a pack or a link must stay text.
      "no-restricted-imports": ["error", { patterns: ["lit/directives/unsafe-*"] }],
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
);
