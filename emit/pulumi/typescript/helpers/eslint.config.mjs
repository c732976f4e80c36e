import eslint from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(eslint.configs.recommended, typescript.configs.recommended, {
    rules: {
        // Terraform has a type `any`, and its values must pass wherever they did there.
        "@typescript-eslint/no-explicit-any": "off",
        "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
        // A program gets the declarations whose names are mentioned, so a name must mean one thing in a file.
        "@typescript-eslint/no-shadow": ["error", { hoist: "all" }],
    },
});
