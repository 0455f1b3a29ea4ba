import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["latency.mjs"] },
  js.configs.recommended,
  { rules: { "eqeqeq": "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["scripts/*.js"], languageOptions: { globals: { ...globals.browser, Terminal: "readonly", FitAddon: "readonly", Go: "readonly" } } },
  // A test also has functions that run in the page.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, terminal: "readonly" } } },
];
