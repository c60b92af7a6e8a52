#pragma once

#include <string>
#include <vector>

#include "runtime/geometry/lens.h"
#include "runtime/road/road.h"

namespace nearmiss::lanelet2 {

using Tags = std::vector<std::pair<std::string_view, std::string>>;

/// The elements of a map that is being written. An element's id is its place among all of them, from 1.
class Document {
public:
    struct Member {
        std::string_view role;
        int id = 0;
    };

    int add_node(Vec3 position, Tags tags = {});
    int add_way(std::vector<int> nodes, Tags tags);
    int add_way(std::initializer_list<Vec3> points, Tags tags);
    int add_relation(std::vector<Member> members, Tags tags);
    void add_member(int relation, Member member) { elements_[relation - 1].members.push_back(member); }

    /// `network` gives the geographic reference and the credit.
    std::string bytes(const RoadNetwork& network) const;

private:
    struct Element {
        std::string_view kind;
        Vec3 position;
        std::vector<int> nodes;
        std::vector<Member> members;
        Tags tags;
    };

    int add(Element element);

    std::vector<Element> elements_;
};

/// Autoware's map_projector_info.yaml, by which its coordinates are the scenario's.
std::string projector_info(const GeoReference& reference);

}  // namespace nearmiss::lanelet2
