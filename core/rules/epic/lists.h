#pragma once

#include "core/engine/importer.h"

extern const BayImporter epic_importer;
