import js from "@eslint/js";
import globals from "globals";

export default [
    // Folders named data hold samples, some of them wrong on purpose.
    { ignores: ["build/", "build-*/", "**/data/"] },
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
    { ignores: ["web/page/"], languageOptions: { globals: globals.node } },
    { files: ["cli/**/*.js"], languageOptions: { sourceType: "commonjs" } },
    { files: ["web/page/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
    {
        // What users type must stay text.
        files: ["web/page/**"],
        rules: {
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
            ],
        },
    },
];
