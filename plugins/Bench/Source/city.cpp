#include "models/common/weights.h"
#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/measuring.h"
#include "runtime/app/read_options.h"
#include "runtime/core/random.h"
#include "runtime/road/road_drawing.h"

namespace nearmiss::bench {
namespace {

/// OpenStreetMap's XML of a made-up city centre: a grid of streets with lights, crossings, trees and terraced
/// houses.
class City {
public:
    City(double side, double block, std::uint64_t seed) : random_(seed) {
        const int blocks = static_cast<int>(std::lround(side / block));
        const auto corner = [&](int x, int y) {
            return (side / blocks) * Vec2{static_cast<double>(x), static_cast<double>(y)};
        };
        const auto is_avenue = [](int line) { return line % 3 == 0; };
        std::map<std::pair<int, int>, int> junctions;
        for (int x = 0; x <= blocks; ++x) {
            for (int y = 0; y <= blocks; ++y)
                junctions[{x, y}] = add_node(
                    corner(x, y), is_avenue(x) || is_avenue(y) ? tag("highway", "traffic_signals") : "");
        }
        for (const auto& [place, node] : junctions) {
            const auto [x, y] = place;
            if (x < blocks)
                add_street(node, junctions.at({x + 1, y}), corner(x, y), corner(x + 1, y), is_avenue(y));
            if (y < blocks)
                add_street(node, junctions.at({x, y + 1}), corner(x, y), corner(x, y + 1), is_avenue(x));
        }
    }

    std::string xml() const { return "<osm version=\"0.6\">\n" + nodes_ + ways_ + "</osm>\n"; }

private:
    static std::string tag(std::string_view key, std::string_view value) {
        return fmt::format(R"(<tag k="{}" v="{}"/>)", key, value);
    }

    int add_node(Vec2 place, const std::string& tags = "") {
        constexpr double metres_per_degree = 111'000, untidiness = 0.4;
        const auto degrees = [&](double metres) {
            return (metres + random_.uniform(-untidiness, untidiness)) / metres_per_degree;
        };
        const double latitude = degrees(place.y), longitude = 10 + degrees(place.x);
        nodes_ += fmt::format("<node id=\"{}\" lat=\"{:.7f}\" lon=\"{:.7f}\">{}</node>\n", ++last_id_,
                              latitude, longitude, tags);
        return last_id_;
    }

    void add_way(const std::vector<int>& nodes, const std::string& tags) {
        ways_ += fmt::format("<way id=\"{}\">", ++last_id_);
        for (const int node : nodes) ways_ += fmt::format("<nd ref=\"{}\"/>", node);
        ways_ += tags + "</way>\n";
    }

    void add_street(int first, int last, Vec2 from, Vec2 to, bool is_avenue) {
        constexpr double house = 12, depth = 10;
        const Pose street{from, heading_of(to - from)};
        const double length = distance(from, to), front = is_avenue ? 11 : 7.5;
        const std::string crossing = tag("highway", "crossing") + tag("crossing", "marked");
        add_way({first, add_node(street * Vec2{house, 0}, crossing), add_node(street * Vec2{length / 2, 0}),
                 add_node(street * Vec2{length - house, 0}, crossing), last},
                is_avenue ? tag("highway", "primary") + tag("lanes", "4") + tag("cycleway", "lane")
                          : tag("highway", "residential") + tag("parking:both", "lane"));
        for (int number = 1; (number + 2) * house < length; ++number) {
            for (const double side : {-1, 1}) {
                const auto at = [&](double along, double back) {
                    return street * Vec2{(number + along) * house, side * (front + back)};
                };
                const int start = add_node(at(0, 0));
                add_way({start, add_node(at(1, 0)), add_node(at(1, depth)), add_node(at(0, depth)), start},
                        tag("building", "yes"));
                add_node(at(0.5, -1.5), tag("natural", "tree"));
            }
        }
    }

    Random random_;
    int last_id_ = 0;
    std::string nodes_, ways_;
};

}  // namespace

Json time_city(PluginHost& host, const Job& job, const Progress& progress) {
    const TemporaryFolder folder;
    std::filesystem::path file = job.recipe.at("map").get<std::string>();
    if (file.empty()) {
        file = folder / "city.osm";
        write_file(file, City(job.recipe.at("side"), job.recipe.at("block"), job.seed).xml());
    }
    ReadOptions options;
    if (const std::string place = job.recipe.at("place"); !place.empty())
        options = {{"place", place}, {"radius", job.recipe.at("radius").dump()}};

    RoadNetwork road;
    const std::vector<Timing> timings = timed(
        {[&](int) { road = open_scenario(host, file, options).road; }, [&](int) { road_drawing_of(road); }},
        count_in(job.recipe, "repeats"), progress);
    double length = 0;
    for (const Road& each : road.roads) length += each.junction.empty() ? each.length() : 0;
    return {{"machine", machine()},
            {"recipe", job.recipe},
            {"road_km", rounded(length / 1000)},
            {"junctions", road.junctions.size()},
            {"scenery", road.scenery.size()},
            {"open_ms", rounded(timings[0].median)},
            {"draw_ms", rounded(timings[1].median)},
            {"peak_megabytes", std::lround(peak_megabytes())}};
}

}  // namespace nearmiss::bench
