#pragma once

#include "plugins/OpenScenario/Source/read/context.h"

namespace nearmiss::openscenario {

/// Gives the story the file's own parameters and variables. Notes any parameter that breaks its constraints.
void read_parameters(Context& context);

/// Whether the account of an opened file has that note.
bool breaks_constraints(const Account& account);

/// Gives a parameter the SI unit of the fields that it fills, if they agree. That changes no value.
void infer_units(Story& story);

}  // namespace nearmiss::openscenario
