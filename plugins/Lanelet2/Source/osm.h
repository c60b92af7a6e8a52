#pragma once

#include <map>
#include <vector>

#include "plugins/Shared/xml_reading.h"
#include "runtime/road/road.h"

namespace nearmiss::lanelet2 {

using xml::Node;

/// Empty if the element has no such tag.
std::string_view tag_of(Node element, const char* key);

struct Point {
    Node node;
    Vec2 place;
    double z = 0;
};

/// The elements of an OSM file, with its nodes in metres.
class Osm {
public:
    explicit Osm(Node root);

    const std::vector<Node>& relations() const { return relations_; }
    /// Throws for one that the file does not have.
    std::vector<Node> members(Node relation, std::string_view role) const;
    std::vector<Point> points_of(Node way) const;
    const GeoReference& geo_reference() const { return geo_reference_; }

private:
    Node named_by(Node reference, std::string_view kind) const;

    std::map<std::pair<std::string_view, std::string_view>, Node> elements_;  ///< By kind and id.
    std::vector<Node> relations_;
    std::map<Node, Vec2> places_;
    GeoReference geo_reference_;
};

}  // namespace nearmiss::lanelet2
