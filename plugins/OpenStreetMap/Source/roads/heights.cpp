#include "plugins/OpenStreetMap/Source/roads/heights.h"

#include <queue>

namespace nearmiss::osm {
namespace {

/// From one road's surface to the next: 4.5 to 5 m of headroom, and the deck.
constexpr double level_height = 6;
constexpr double usual_grade = 0.05;
constexpr double vertex_spacing = 10, probe_spacing = 2;
/// Streets that part at a junction still overlap so far from it.
constexpr double parting_length = 20;
/// Each spreads a crest by about a vertex.
constexpr int smoothing_passes = 12;

/// The heights of the junctions, and of points along the roads between them.
class HeightField {
public:
    explicit HeightField(const StreetGraph& graph) : graph_(graph), vertices_(graph.streets.size()) {
        std::map<int, int> junctions;
        const auto vertex_of = [&](int junction) {
            const int added = static_cast<int>(edges_.size());
            const int vertex = junction < 0 ? added : junctions.emplace(junction, added).first->second;
            if (vertex == added) edges_.emplace_back();
            return vertex;
        };
        for (std::size_t i = 0; i < graph.streets.size(); ++i) {
            const Street& street = graph.streets[i];
            const int steps =
                street.road < 0 ? 1 : static_cast<int>(std::ceil(road_length(street) / vertex_spacing));
            std::vector<int>& own = vertices_[i] = {vertex_of(street.junctions[0])};
            for (int step = 1; step <= steps; ++step) {
                own.push_back(vertex_of(step == steps ? street.junctions[1] : -1));
                if (street.road < 0) continue;
                edges_[own[step - 1]].push_back({own[step], road_length(street) / steps});
                edges_[own[step]].push_back({own[step - 1], road_length(street) / steps});
            }
        }
    }

    /// Holds the vertices on either side of that place at a layer.
    void pin(int index, double s, int layer) {
        const Street& street = graph_.streets[index];
        const std::vector<int>& own = vertices_[index];
        const double share =
            street.road < 0 ? 0.5 : std::clamp((s - street.trims[0]) / road_length(street), 0.0, 1.0);
        const double at = share * static_cast<double>(own.size() - 1);
        for (const double vertex : {std::floor(at), std::ceil(at)}) {
            int& pinned = layers_[own[static_cast<std::size_t>(vertex)]];
            if (std::abs(layer) > std::abs(pinned)) pinned = layer;
        }
    }

    /// Returns whether any is off the ground.
    bool solve() {
        std::set<int> used{0};
        for (const auto& [vertex, layer] : layers_) used.insert(layer);
        if (used.size() == 1) return false;
        // Layers only give an order.
        const auto rank = [&](int layer) { return std::distance(used.begin(), used.find(layer)); };
        for (const auto& [vertex, layer] : layers_)
            pins_[vertex] = level_height * static_cast<double>(rank(layer) - rank(0));

        const std::vector<double> least = envelope(1), most = envelope(-1);
        for (std::size_t i = 0; i < edges_.size(); ++i)
            heights_.push_back(least[i] > -most[i] ? (least[i] - most[i]) / 2
                                                   : std::clamp(0.0, least[i], -most[i]));
        for (const auto& [vertex, height] : pins_) heights_[vertex] = height;
        for (int pass = 0; pass < smoothing_passes; ++pass) smooth();
        return true;
    }

    /// Empty for a road on the ground.
    Profile profile_of(std::size_t index, double length) const {
        constexpr double precision = 0.01;
        std::vector<double> z;
        for (const int vertex : vertices_[index])
            z.push_back(precision * std::round(heights_[vertex] / precision));
        if (std::ranges::count(z, 0.0) == std::ssize(z)) return {};
        const double step = length / static_cast<double>(z.size() - 1);
        const auto slope = [&](std::size_t i) {
            return i == 0 || i + 1 == z.size() ? 0 : (z[i + 1] - z[i - 1]) / (2 * step);
        };
        Profile profile;
        for (std::size_t i = 0; i + 1 < z.size(); ++i)
            profile.emplace_back(cubic_between(z[i], slope(i), z[i + 1], slope(i + 1), step)).s =
                step * static_cast<double>(i);
        return profile;
    }

private:
    struct Edge {
        int to = 0;
        double length = 0;
    };

    static double road_length(const Street& street) {
        return street.length() - street.trims[0] - street.trims[1];
    }

    /// For each vertex, the least that `sign` times its height can be at the usual grade from every pin.
    std::vector<double> envelope(double sign) const {
        constexpr double unbounded = -1000;
        std::vector<double> bounds(edges_.size(), unbounded);
        std::priority_queue<std::pair<double, int>> open;
        for (const auto& [vertex, height] : pins_) open.emplace(sign * height, vertex);
        while (!open.empty()) {
            const auto [bound, vertex] = open.top();
            open.pop();
            if (bound <= bounds[vertex]) continue;
            bounds[vertex] = bound;
            for (const Edge& edge : edges_[vertex]) open.emplace(bound - usual_grade * edge.length, edge.to);
        }
        return bounds;
    }

    void smooth() {
        for (int vertex = 0; vertex < std::ssize(edges_); ++vertex) {
            if (pins_.contains(vertex) || edges_[vertex].empty()) continue;
            double sum = 0, weights = 0;
            for (const Edge& edge : edges_[vertex]) {
                sum += heights_[edge.to] / edge.length;
                weights += 1 / edge.length;
            }
            heights_[vertex] = (heights_[vertex] + sum / weights) / 2;
        }
    }

    const StreetGraph& graph_;
    std::vector<std::vector<int>> vertices_;  ///< For each street, evenly spaced along its road.
    std::vector<std::vector<Edge>> edges_;
    std::map<int, int> layers_;
    std::map<int, double> pins_;
    std::vector<double> heights_;
};

/// The junction that a place on a street lies in or next to; -1 for none.
int junction_near(const Street& street, double s) {
    if (street.road < 0) return std::ranges::max(street.junctions);
    const double from_start = s - street.trims[0], from_end = street.length() - street.trims[1] - s;
    return std::min(from_start, from_end) > parting_length ? -1
                                                           : street.junctions[from_start < from_end ? 0 : 1];
}

}  // namespace

void set_heights(const StreetGraph& graph, const StreetIndex& index, std::vector<StreetRoad>& roads,
                 Notes& notes) {
    HeightField field(graph);
    for (int own = 0; own < std::ssize(graph.streets); ++own) {
        const Street& street = graph.streets[own];
        for (int probe = 0; probe * probe_spacing < street.length(); ++probe) {
            const double s = probe * probe_spacing;
            const int layer = street.layout_at(s).layer;
            if (layer == 0) continue;
            for (const auto [other, at] : index.at(street.line.point_at(s))) {
                const int others_layer = graph.streets[other].layout_at(at).layer,
                          junction = junction_near(street, s);
                const bool is_same_place =
                    other == own ? std::abs(at - s) < parting_length
                                 : junction >= 0 && junction == junction_near(graph.streets[other], at);
                if (others_layer == layer || is_same_place) continue;
                field.pin(own, s, layer);
                field.pin(other, at, others_layer);
                notes.assume(
                    phrase(
                        "Bridges and tunnels that cross other roads ({}) lie 6 m above or below them: {}."),
                    street.stretch_at(s).way);
            }
        }
    }
    if (!field.solve()) return;
    for (std::size_t own = 0; own < graph.streets.size(); ++own) {
        const int road = graph.streets[own].road;
        if (road >= 0) roads[road].road.elevation = field.profile_of(own, roads[road].road.length());
    }
}

}  // namespace nearmiss::osm
