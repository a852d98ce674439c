/**
 * Programación dinámica
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    n = dungeon[0].length;
    const need = Array.from({ length: n + 1 }, (_, j) => (j == n - 1 ? 1 : Infinity));
    for (const row of dungeon.reverse())
        for (let j = n - 1; j >= 0; j--) {
            need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - row[j]);
            console.log(need);
        }
    return need[0];
};
module.exports = calculateMinimumHP;
