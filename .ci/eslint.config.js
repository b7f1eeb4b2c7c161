import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["templates/app/vendor.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "prefer-const": "error",
    },
  },
];
