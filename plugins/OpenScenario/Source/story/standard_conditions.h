#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

namespace nearmiss::openscenario {

/// How to tell that an event of the story has ended, where the file's event ends at another time.
struct Ending {
    bool is_own = true;                 ///< The file's event has to have ended too.
    std::vector<std::string> seconds;   ///< Fields. Each has to have passed since it began.
    std::vector<std::string> siblings;  ///< Events for its other actors, which have to have ended.
    bool is_never = false;
};

/// By the event's name.
using Endings = std::map<std::string, Ending>;

/// The same trigger in conditions that the version has. Throws an `Error` if there are none.
Trigger standard_trigger(ExportContext& context, const Trigger& trigger, const Endings& endings);

/// It fires when both do.
Trigger both(const Trigger& first, const Trigger& second);

}  // namespace nearmiss::openscenario
