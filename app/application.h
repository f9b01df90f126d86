#pragma once

/* Opens the window, with a scenario if `path` is not NULL, and returns the exit status when it closes. */
int bay_application_run(const char *path);
