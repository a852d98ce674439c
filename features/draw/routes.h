/* The old name of the richest route. */
#include "explain/explain.h"

#include <stdlib.h>

#define draw_richest_route explain_richest_route
