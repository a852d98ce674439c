// Paths are from the top of the project, where package.json runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
    // Folders named data hold samples, some of them wrong on purpose.
    { ignores: ["build/", "build-*/", "**/data/"] },
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
    { ignores: ["apps/web/page/"], languageOptions: { globals: globals.node } },
    { files: ["apps/web/page/**", "tests/apps/web/**"], languageOptions: { globals: globals.browser } },
    {
        // What users type must stay text.
        files: ["apps/web/page/**"],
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
