#pragma once

#include "runtime/scenario/request/request.h"

// What a request says of its parties' dealings with each other, before there is a road.

namespace nearmiss::scene {

/// Two parts that touch, nearly do, or avoid each other.
struct Encounter {
    std::size_t striker = 0;
    std::size_t struck = 0;
    Ending ending = Ending::contact;
    bool is_later = false;  ///< One of the two has been in an impact before it.

    bool has(std::size_t part) const { return part == striker || part == struck; }
    std::size_t other_than(std::size_t part) const { return part == striker ? struck : striker; }
};

/// Between two others, the spin of the one that is struck comes from the impact, and not before it.
bool is_spun_by(const Encounter& encounter, const Request& request);

/// A deed that the request gives, or that what it gives cannot do without.
struct Act {
    Deed deed{};
    bool is_optional = false;  ///< The test does not wait for it.
};

struct Relation {
    std::size_t anchor = 0;                 ///< The part that it is placed by.
    std::optional<std::size_t> passer{};    ///< The part that leaves its lane to overtake it.
    std::optional<std::size_t> revealer{};  ///< The part that leaves its lane, and so uncovers it.
    std::vector<Act> acts{};
};

struct Relations {
    explicit Relations(const Request& request);

    std::vector<Encounter> encounters;  ///< The later ones last.
    std::vector<Relation> parts;
    /// The parts other than the ego. Each comes after those that it is placed by.
    std::vector<std::size_t> order;

    /// Null if it is in none, or only in later ones.
    const Encounter* first_encounter_of(std::size_t part) const;
    /// The part that it passes.
    std::optional<std::size_t> passed_by(std::size_t part) const;
};

}  // namespace nearmiss::scene
