import eslint from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config({ ignores: ["**/dist", "wasm/eslint.config.mjs"] }, eslint.configs.recommended, typescript.configs.recommended, {
  languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname } },
  rules: {
    // The compiler checks names, in JavaScript too.
    "no-undef": "off",
    "@typescript-eslint/no-floating-promises": ["error", { allowForKnownSafeCalls: [{ from: "package", name: "test", package: "node:test" }] }],
    // What users type must stay text.
    "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
  },
}, {
  files: ["**/*.ts"],
  rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
});
