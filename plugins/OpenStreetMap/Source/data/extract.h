#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>

#include "plugins/OpenStreetMap/Source/data/tags.h"
#include "runtime/extension/read_options.h"

// OpenStreetMap's own elements, as a file has them.

namespace nearmiss::osm {

using Id = std::int64_t;

struct Node {
    Vec2 position;  ///< Longitude and latitude, until the extract is projected to metres.
    Tags tags;
};

struct Way {
    std::vector<Id> nodes;  ///< The extract may lack some.
    Tags tags;
};

struct Member {
    char kind = 'w';  ///< The first letter of node, way or relation.
    Id id = 0;
    std::string role;
};

struct Relation {
    std::vector<Member> members;
    Tags tags;
};

struct Extract {
    std::unordered_map<Id, Node> nodes;
    std::map<Id, Way> ways;
    std::map<Id, Relation> relations;
};

/// The part of a file that is wanted.
struct Crop {
    std::optional<Vec2> place;  ///< Longitude and latitude.
    std::optional<double> radius;
};

/// A refusal that says how to crop.
OptionError too_large(const std::string& cause);

/// Reads XML or, with osmium, PBF and compressed XML. With a place, it leaves out most of what lies outside
/// the radius as it reads.
Extract read_extract(const std::filesystem::path& file, const Crop& crop);

}  // namespace nearmiss::osm
