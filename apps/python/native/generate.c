/* Makes a seeded map, as `dungeon generate` does. The package has checked the ranges of the numbers. */
#include "native.h"

#include "generate/generate.h"

PyObject *native_generate(PyObject *module, PyObject *arguments) {
    (void)module;
    const char *kind;
    long long rows, cols, min, max, seed, potions;
    double walls;
    if (!PyArg_ParseTuple(arguments, "sLLLLLLd", &kind, &rows, &cols, &min, &max, &seed, &potions, &walls))
        return NULL;
    gen_recipe recipe = {.rows = rows, .cols = cols, .min = min, .max = max, .seed = (uint64_t)seed};
    recipe.walls = (int64_t)(walls * (double)GEN_ALL_WALLS);
    recipe.potions = potions < 0 ? GEN_USUAL_POTIONS : potions;
    while (recipe.kind < GEN_KINDS && strcmp(kind, gen_kind_names[recipe.kind]) != 0)
        recipe.kind++;
    if (recipe.kind == GEN_KINDS)
        return PyErr_Format(PyExc_ValueError,
                            "kind takes uniform, harsh, planted, trap, extreme, maze or exercise, not '%.60s'", kind);
    gen_stream stream;
    gen_start(&stream, &recipe);
    if (stream.why_not_kind)
        return PyErr_Format(PyExc_ValueError, "%s", stream.why_not_kind);
    if (recipe.kind == GEN_MAZE && stream.maze.potions < potions)
        return PyErr_Format(PyExc_ValueError, "a maze of this size and range has room for only %lld potions",
                            (long long)stream.maze.potions);
    PyObject *cells = native_new_cells(rows, cols);
    for (int64_t row = 0; cells && row < rows; row++) {
        gen_next(&stream, native_values_in(cells) + row * cols, cols);
        if (PyErr_CheckSignals() != 0)
            Py_CLEAR(cells);
    }
    return cells;
}
