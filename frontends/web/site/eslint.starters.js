// The rules for the judge's JavaScript starters, which are written for Node.js.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "commonjs", ecmaVersion: 2022, globals: globals.node },
    rules: { curly: "error", eqeqeq: "error", "prefer-const": "error", strict: "error" },
  },
];
