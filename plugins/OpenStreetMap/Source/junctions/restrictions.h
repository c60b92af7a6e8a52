#pragma once

#include "plugins/OpenStreetMap/Source/roads/streets.h"

namespace nearmiss::osm {

/// Streets in the order of travel, each by the end at which it is entered.
using Path = std::vector<StreetEnd>;

/// The extract's turn restrictions for cars.
class Restrictions {
public:
    Restrictions(const Extract& extract, const StreetGraph& graph, Notes& notes);

    /// Whether the turn into the last street of the path is allowed.
    bool allows(const Path& path);

    /// Notes those whose ways no path has covered, as they lead through more than one junction.
    void note_unused() const;

private:
    struct Restriction {
        Id id = 0;
        std::vector<Id> ways;  ///< The way that it is from, and those that it is via.
        std::optional<Id> node;
        std::set<Id> to;
        bool is_only = false;
        bool is_used = false;
    };

    const StreetGraph& graph_;
    Notes& notes_;
    std::multimap<Id, Restriction> by_first_way_;
};

}  // namespace nearmiss::osm
