#pragma once

#include <filesystem>

#include "plugins/OpenScenario/Source/read/element.h"
#include "plugins/OpenScenario/Source/read/notes.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::openscenario {

/// The root of any OpenSCENARIO file, as it is written. The places of a catalog and of a distribution name
/// `file`.
Element parsed(const std::string& bytes, const std::filesystem::path& file);

/// The root of the source's scenario, with parameters and catalog entries put in. `given` replace the values
/// of its own parameters. Catalogs that the source lacks are added to it from `folder`, unless that is empty.
Element read_document(StorySource& source, const std::filesystem::path& folder, const story::Values& given,
                      Notes& notes);

/// `text` with each of the parameters replaced, all at once, so that one may be replaced by another's name.
std::string with_replaced(std::string text, const story::Values& replacements);

}  // namespace nearmiss::openscenario
