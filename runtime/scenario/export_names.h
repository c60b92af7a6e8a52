#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/scenario/actor.h"

namespace nearmiss {

/// What each actor is called in exported files, by id. That is the id itself, unless OpenSCENARIO would take
/// it for a parameter or a spreadsheet for a formula: then it gets underscores in front, in every format.
std::map<std::string, std::string> export_names(const std::vector<Actor>& actors);

}  // namespace nearmiss
