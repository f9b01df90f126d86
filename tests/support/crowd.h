#pragma once

/* A 72 x 48 in table with 200 teams, 1,100 edges of terrain and ten assaults, `times` over, side by side. */
char *crowded_table(int times);
