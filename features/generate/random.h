/* SplitMix64, by Steele, Lea and Flood. Draw once in a statement: C leaves the order of operands open, and the
 * maps must not depend on the compiler. */
#ifndef GENERATE_RANDOM_H
#define GENERATE_RANDOM_H

#include <stdint.h>

static inline uint64_t random_bits(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* The state of a sequence that is unrelated to the seed's other branches. */
static inline uint64_t random_branch(uint64_t seed, uint64_t branch) {
    uint64_t state = random_bits(&seed) ^ branch;
    return random_bits(&state);
}

/* Both ends included; `least` is above INT64_MIN. */
static inline int64_t random_between(uint64_t *state, int64_t least, int64_t most) {
    uint64_t span = (uint64_t)most - (uint64_t)least + 1;
    uint64_t bits = random_bits(state);
    if (span <= 1 << 16)
        return least + (int64_t)((bits >> 16) * span >> 48);
    while (bits < -span % span) /* the few draws that would favour low values */
        bits = random_bits(state);
    return (int64_t)((uint64_t)least + bits % span);
}

#endif
