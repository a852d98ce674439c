import assert from "node:assert";
import { inspect as show } from "node:util";

function calculateMinimumHP(d) {
    const need = Array(d[0].length + 1).fill(Infinity).fill(1, -2, -1);
    for (const row of d.reverse())
        for (let j = row.length; j--; ) need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - row[j]);
    return need[0];
}
assert.equal(show(calculateMinimumHP([[0]])), "1");
export { calculateMinimumHP };
