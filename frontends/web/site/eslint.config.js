import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["generated", "test-results"]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["src/**"],
    rules: {
      // It takes every Map, Date and URL for state, even those that never change.
      "svelte/prefer-svelte-reactivity": "off",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Only the module that a page's entry in `shell/pages.ts` names has been started.
    files: ["src/**"],
    ignores: ["src/pages/bots/**", "src/pages/data/**"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
          name: "$generated/engine",
          allowTypeImports: true,
          message: "Use the page's own module.",
        },
      ],
    },
  },
);
