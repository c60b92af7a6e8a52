#pragma once

#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "runtime/app/read_options.h"
#include "runtime/road/lane_graph.h"
#include "tests/support/support.h"

namespace nearmiss::testing {

/// Writes plain OpenStreetMap from points in metres east and north of a place. Ways share the nodes of equal
/// points.
class StreetMap {
public:
    using Tags = std::map<std::string, std::string>;

    explicit StreetMap(double latitude = 48, double longitude = 11) : origin_{longitude, latitude} {}

    /// These return the element's id.
    int node(Vec2 point, const Tags& tags = {}) {
        Node& own = nodes_.try_emplace({point.x, point.y}, static_cast<int>(nodes_.size()) + 1).first->second;
        own.tags += xml_of(tags);
        return own.id;
    }
    int way(const std::vector<Vec2>& points, const Tags& tags) {
        rest_ += fmt::format("<way id='{}'>", ++last_id_);
        for (const Vec2 point : points) rest_ += fmt::format("<nd ref='{}'/>", node(point));
        rest_ += xml_of(tags) + "</way>\n";
        return last_id_;
    }
    void restrict(const std::string& kind, int from, const char* via_type, int via, int to) {
        rest_ += fmt::format(
            "<relation id='{}'><member type='way' ref='{}' role='from'/><member type='{}' ref='{}' "
            "role='via'/>"
            "<member type='way' ref='{}' role='to'/>{}</relation>\n",
            ++last_id_, from, via_type, via, to, xml_of({{"type", "restriction"}, {"restriction", kind}}));
    }

    /// By WGS 84's radii of curvature, and not by the library that the reader uses.
    Vec2 degrees_at(Vec2 point) const {
        constexpr double radius = 6'378'137, eccentricity_squared = 0.00669438, degree = pi / 180;
        const double flattened = 1 - eccentricity_squared * std::pow(std::sin(origin_.y * degree), 2);
        const double north = radius * (1 - eccentricity_squared) / std::pow(flattened, 1.5);
        const double east = radius / std::sqrt(flattened) * std::cos(origin_.y * degree);
        return origin_ + (1 / degree) * Vec2{point.x / east, point.y / north};
    }

    std::string xml() const {
        std::string text = "<osm version='0.6'>\n";
        for (const auto& [point, own] : nodes_) {
            const Vec2 degrees = degrees_at({point.first, point.second});
            text += fmt::format("<node id='{}' lat='{:.7f}' lon='{:.7f}'>{}</node>\n", own.id, degrees.y,
                                degrees.x, own.tags);
        }
        return text + rest_ + "</osm>\n";
    }

    /// With the same metres.
    Scenario opened(ReadOptions options = {}) const {
        const TemporaryFolder folder;
        write_file(folder / "map.osm", xml());
        options.insert({{"place", fmt::format("{},{}", origin_.y, origin_.x)}, {"radius", "2000"}});
        return open_scenario(shipped_plugins(), folder / "map.osm", options);
    }

private:
    struct Node {
        int id = 0;
        std::string tags;
    };

    static std::string xml_of(const Tags& tags) {
        std::string text;
        for (const auto& [key, value] : tags) text += fmt::format("<tag k=\"{}\" v=\"{}\"/>", key, value);
        return text;
    }

    Vec2 origin_;
    std::map<std::pair<double, double>, Node> nodes_;
    std::string rest_;
    int last_id_ = 0;
};

}  // namespace nearmiss::testing
