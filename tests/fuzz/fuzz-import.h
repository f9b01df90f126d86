/* The libFuzzer targets for the importers; build-aux/fuzz runs them. Each takes a zip as it is, and packs
 * anything else into one, since a checksum would stop nearly every change to a member. Each is true if the
 * import succeeded. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* BoardMetadata.xml, a '|', the 16 bytes that begin the terrain data, and then runs of pixels: a count, a
 * level and a code. The runs repeat to fill the board. */
bool fuzz_board(const uint8_t *data, size_t size);
/* A buildFile. */
bool fuzz_module(const uint8_t *data, size_t size);
bool fuzz_list(const uint8_t *data, size_t size);
