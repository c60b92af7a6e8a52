#pragma once

#include <map>
#include <string>

#include "runtime/scenario/story/story.h"

// In a story, "$speed" is in SI units whatever unit the parameter is given in. In a file it is the declared
// number, so each use of a parameter in km/h is divided by 3.6.

namespace nearmiss::openscenario {

class FileUnits {
public:
    explicit FileUnits(const Story& story);

    /// These two are each other's inverse. With `name`, the field is a value of that parameter or variable.
    std::string to_file(std::string_view field, std::string_view name = {}) const;
    std::string from_file(std::string_view attribute, std::string_view name = {}) const;

private:
    std::map<std::string, std::string, std::less<>> per_si_;  ///< Of those that are not in SI units.
};

}  // namespace nearmiss::openscenario
