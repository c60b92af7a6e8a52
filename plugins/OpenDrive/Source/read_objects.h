#pragma once

#include <set>

#include "plugins/OpenDrive/Source/attributes.h"

namespace nearmiss::opendrive {

/// Reads a file's <object>s as scenery, in the order of the file, which decides their ids.
class SceneryReader {
public:
    /// What stands where the object says. Nothing for paint, parking spaces and other things without a body.
    /// Throws a `BadElement`.
    std::vector<SceneryObject> read(Element object, const Road& road);

private:
    std::string id_for(Element object, SceneryKind kind);

    std::set<std::string> ids_;
    std::size_t points_ = 0;
};

}  // namespace nearmiss::opendrive
