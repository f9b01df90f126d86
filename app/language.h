/* Finding the translations. */
#pragma once

/* Call once, before any thread is started. */
void bay_language_init(void);
/* A language's code, in place of the desktop's. Call it before any text is looked up. */
void bay_language_choose(const char *code);
