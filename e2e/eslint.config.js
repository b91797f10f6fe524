// Run from the repository's root, so that it also covers the scripts that ship.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["e2e/playwright-report", "e2e/test-results"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }],
    },
  },
  // Tests run in Node and hand functions to the page.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["crates/site/js/early.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, CHOSEN_LANGUAGE: "readonly" },
    },
  },
  {
    files: ["crates/site/js/boot.js"],
    languageOptions: { globals: { ...globals.browser, WORKS_OFFLINE: "readonly" } },
  },
  {
    files: ["crates/site/js/variant.js"],
    languageOptions: { sourceType: "script", globals: globals.worker },
  },
  {
    files: ["crates/site/js/{worker,sw}.js"],
    languageOptions: {
      sourceType: "script",
      globals: {
        ...globals.worker,
        BUILD: "readonly",
        engineVariant: "readonly",
        wasm_bindgen: "readonly",
      },
    },
  },
];
