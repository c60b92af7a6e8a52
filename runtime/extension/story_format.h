#pragma once

#include "runtime/extension/file_format.h"

namespace nearmiss {

/// A `FileFormat` that keeps its files in `Story::source`, and is registered as any other. It is a class of
/// its own so that plugins that were built against `FileFormat` alone still load.
class StoryFormat : public FileFormat {
public:
    /// The profile that writes the kept files with the user's edits. It is the default for such a scenario.
    virtual ExportProfile source_profile() const = 0;

    /// Brings what the user has not edited in line with the story's parameters, which were `before`.
    virtual void follow_parameters(Scenario& scenario, std::span<const Parameter> before) const = 0;
};

}  // namespace nearmiss
