import caves from "../../../examples/maps/caves.csv";

/** @type {Record<string, Partial<import("./model.js").State>>} */
export const EXAMPLES = {
    "The classic": { source: "-2  -3   3\n-5 -10   1\n10  30  -5\n" },
    "The greedy step misleads": { source: "  0  -4   2   3\n  1  -9  -9   1\n -2  -9  -9   0\n -8  -1   4  -2\n" },
    "The richest route dies": { source: " -1  -9  50  40\n -2  -6  -6  30\n -1  -1  -2  -1\n" },
    Walls: {
        source: " 2 -3  X  4 -1  0\n-1  X  5 -6  X  3\n-4 -2 -1  2 -5 -2\n X  6  X -7  X  1\n 3 -8  2 -1 -3 -4\n",
    },
    "A cap wastes the potion": { source: " 0 20 -7\n-3 -9 -7\n-2  4 -2\n", "max-health": "12" },
    "Climbing from the bottom left": { source: " 4 -6 -2  1\n-7  3 -5 -3\n-1 -2  6 -8\n", from: "bottom-left" },
    "Caves, 24 × 160": { source: caves, name: "caves.csv" },
};
