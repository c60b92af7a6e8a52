#pragma once

#include "models/request/runs.h"

namespace nearmiss::request {

/// One road user strikes another, or nearly does. They are named as owners.
struct Conflict {
    Stretch verb;
    int striker = unnamed_owner;
    int struck = unnamed_owner;  ///< Unnamed if the text has nobody else.
    bool is_contact = false;
    double sureness = 0;
    std::map<int, Face> faces{};  ///< By owner, as far as its sentence gives them.
    std::optional<Collision> collision{};
};

/// In the order of the text.
std::vector<Conflict> conflicts_in(const Marked& marked);

/// Whether the word names a road user.
bool is_mention(const Mark& mark);

}  // namespace nearmiss::request
