#pragma once

#include <filesystem>

#include "plugins/OpenScenario/Source/read/notes.h"
#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::openscenario {

/// What a scenario's files say, before its map is read and anything is played.
struct Contents {
    Element root;
    Notes notes;
    /// Its actors, which have no starts yet, its conditions, and its story without the source.
    Scenario scenario;
    std::map<std::string, std::string> ids;  ///< Of the actors, by their entities' names.
    int minor_version = 0;
    bool is_left_handed = false;

    /// The <LogicFile>. Null if it names no map.
    const Element* map() const;
};

/// The arguments are those of `read_document`.
Contents read_contents(StorySource& source, const std::filesystem::path& folder, const story::Values& given,
                       Notes notes = {});

/// A parameter as its file declares it, whatever the user has called it since and whichever unit it has now.
struct Declared {
    std::string name;
    std::string unit;
};
/// Nothing for one that the user added.
std::optional<Declared> declared_as(const Parameter& parameter);

/// The values that the parameters now have, for reading their file again.
story::Values declared_values(std::span<const Parameter> parameters);

}  // namespace nearmiss::openscenario
