#pragma once

#include "core/engine/importer.h"

extern const BayImporter fow_importer;
