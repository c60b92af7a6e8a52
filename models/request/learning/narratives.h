#pragma once

#include "models/request/marks.h"
#include "runtime/extension/command.h"

// Real reports of crashes and near misses, from the data sets.

namespace nearmiss::request {

enum class Split { training, development, held_out };
constexpr auto names_of(Split) {
    return name_list("training", "development", "heldout");
}

struct Narrative {
    std::string id;
    std::string source;  ///< "investigators", "hundred-car" or "companies".
    std::string text;
    /// What its authors coded, under the names of the facts in resources/requests/narratives.json.
    std::map<std::string, std::string> coded{};
    Split split = Split::development;
};

/// Those by companies are never in the training split: their terms do not allow it.
std::vector<Narrative> narratives_of(const Job& job);

/// Those that resources/requests/narrative-marks.txt has marks for. Throws an `Error` if one is not in the
/// training split.
std::vector<Example> marked_narratives(const Job& job);

/// resources/requests/narratives.json.
Json narrative_settings();

}  // namespace nearmiss::request
