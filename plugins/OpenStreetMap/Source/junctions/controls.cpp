#include "plugins/OpenStreetMap/Source/junctions/controls.h"

#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

// All in metres.
constexpr double crossing_width = 3, line_to_crossing = 1, post_from_kerb = 0.5, inside_road = 0.05;
/// A light or a sign that is no further than this before a junction is the junction's.
constexpr double junction_reach = 30;
/// A crossing that is mapped no further than this inside a junction moves out to the arm.
constexpr double crossing_reach = 10;
/// Lights that are closer together than this are one, mapped at its post and again at its crossing.
constexpr double same_light = 20;

Control control_of(const Tags& tags) {
    const std::string_view kind = tags["highway"];
    const bool is_mostly_dark =
        is_one_of(tags["traffic_signals"], {"emergency", "blinker", "continuous_green", "no"});
    if ((kind == "traffic_signals" && !is_mostly_dark) || tags["crossing"] == "traffic_signals" ||
        tags.has("crossing:signals"))
        return Control::traffic_light;
    return kind == "stop" ? Control::stop : kind == "give_way" ? Control::give_way : Control::none;
}

bool is_marked_crossing(const Tags& tags) {
    if (tags["highway"] != "crossing" && !tags.has("crossing")) return false;
    if (!tags["crossing:markings"].empty()) return tags.has("crossing:markings");
    return is_one_of(tags["crossing"], {"marked", "zebra", "uncontrolled", "traffic_signals"}) ||
           tags.has("crossing_ref");
}

/// A light or a sign for the traffic that drives towards one end of a road.
struct Post {
    double ahead = 0;  ///< From it to that end. It is negative inside the junction.
    Control control = Control::none;
    bool is_at_crossing = false;
};

/// Roundabouts come first, and a slip road comes after all roads of its class.
int rank_of(const Layout& layout) {
    return layout.is_roundabout ? 100 : 2 * static_cast<int>(layout.road_class) - (layout.is_link ? 1 : 0);
}

class ControlBuilder {
public:
    ControlBuilder(const Extract& extract, const StreetGraph& graph, std::vector<StreetRoad>& roads,
                   Notes& notes)
        : extract_(extract), graph_(graph), roads_(roads), notes_(notes) {}

    void read_nodes(int index) {
        const Street& street = graph_.streets[index];
        for (const TaggedNode& node : street.tagged_nodes) {
            const Tags& tags = tags_of(node.node);
            if (is_marked_crossing(tags)) add_crossing(street, node);
            if (tags.has("traffic_calming") || tags.has("barrier") || tags["railway"] == "level_crossing" ||
                tags["highway"] == "mini_roundabout")
                notes_.leave_out(
                    phrase("Things on the roads that have no effect here ({}) were left out: {}."), node.node,
                    std::string(tags.first_of({"traffic_calming", "barrier", "railway", "highway"})));
            const Control control = control_of(tags);
            if (control == Control::none || street.road < 0) continue;
            const std::array ahead{node.s - street.trims[0], street.length() - street.trims[1] - node.s};
            for (const int end : {0, 1}) {
                if (graph_.is_open({index, 1 - end}) && faces(street, node, end, ahead))
                    posts_[{index, end}].push_back({ahead[end], control, tags["highway"] == "crossing"});
            }
        }
    }

    void govern(const JunctionSite& site, std::span<const Movement> movements) {
        if (site.cluster.nodes.size() == 1 && graph_.splits.contains(site.cluster.nodes.front()) &&
            control_of(tags_of(site.cluster.nodes.front())) == Control::none)
            return;
        std::set<StreetEnd> approaches;
        for (const Movement& movement : movements) approaches.insert(movement.from());
        const auto have = [&](Control control) {
            return std::ranges::count_if(approaches, [&](StreetEnd arm) { return has_post(arm, control); });
        };
        const Control common = common_control_of(site.cluster);
        const auto lights = have(Control::traffic_light);
        if (common == Control::traffic_light || lights > 1 || (lights == 1 && approaches.size() == 1))
            return light(site.cluster, approaches);
        if (common == Control::none && have(Control::stop) + have(Control::give_way) > 0) return;

        std::set<StreetEnd> lesser = lesser_approaches(site, movements);
        const bool is_for_all =
            std::ranges::any_of(site.cluster.nodes, [&](Id node) { return tags_of(node)["stop"] == "all"; });
        if (common != Control::none && (is_for_all || lesser.empty())) lesser = approaches;
        for (const StreetEnd arm : lesser) {
            if (has_post(arm, Control::stop) || has_post(arm, Control::give_way) ||
                has_post(arm, Control::traffic_light))
                continue;
            posts_[arm].push_back({0, common == Control::none ? Control::give_way : common});
            if (common == Control::none)
                notes_.assume(
                    phrase("At junctions with no sign or light ({}), the lesser roads give way: {}."),
                    graph_.node_at(site.cluster.arms.front()));
        }
    }

    void put_up_posts() {
        for (auto& [arm, posts] : posts_) {
            // A light is also mapped at its crossing, where its traffic does not wait.
            std::ranges::stable_sort(
                posts, {}, [](const Post& post) { return std::pair(post.is_at_crossing, post.ahead); });
            std::map<double, Control> lines;
            for (const Post& post : posts) {
                const double ahead = line_for(arm, post);
                const auto near = std::ranges::find_if(
                    lines, [&](const auto& line) { return std::abs(line.first - ahead) < same_light; });
                if (near != lines.end()) near->second = std::max(near->second, post.control);
                if (near == lines.end() && !is_on_exit(arm, post)) lines.emplace(ahead, post.control);
            }
            for (const auto& [ahead, control] : lines) lines_.push_back({arm, ahead, control});
        }
        for (std::size_t i = 1; i < lines_.size(); ++i) {
            if (lines_[i].arm == lines_[i - 1].arm)
                part_sections(road_at(lines_[i].arm), station_of(lines_[i - 1]), station_of(lines_[i]));
        }
        for (int number = 0; const Line& line : lines_) add_signal(line, std::to_string(++number));
    }

private:
    struct Line {
        StreetEnd arm;
        double ahead = 0;
        Control control = Control::none;
    };

    const Tags& tags_of(Id node) const {
        static const Tags none;
        const auto found = extract_.nodes.find(node);
        return found == extract_.nodes.end() ? none : found->second.tags;
    }
    Road& road_at(StreetEnd arm) { return roads_[graph_.streets[arm.street].road].road; }
    double station_of(const Line& line) {
        return line.arm.end == 0 ? line.ahead : road_at(line.arm).length() - line.ahead;
    }

    /// Whether it is for the traffic towards that end.
    bool faces(const Street& street, const TaggedNode& node, int end, std::array<double, 2> ahead) const {
        const Tags& tags = tags_of(node.node);
        const std::string_view direction =
            tags.first_of({"traffic_signals:direction", "stop:direction", "direction"});
        if (street.is_one_way() || direction == "both") return true;
        if (is_one_of(direction, {"forward", "backward"}))
            return (direction == "forward") == (node.is_way_reversed != (end == 1));
        if (control_of(tags) == Control::traffic_light &&
            (tags["highway"] == "crossing" || std::ranges::min(ahead) > junction_reach))
            return true;
        const auto remoteness = [&](int which) {
            return std::pair(street.junctions[which] < 0, ahead[which]);
        };
        return remoteness(end) <= remoteness(1 - end);
    }

    void add_crossing(const Street& street, const TaggedNode& node) {
        Road* road = street.road < 0 ? nullptr : &roads_[street.road].road;
        const double s = node.s - street.trims[0];
        if (!road || road->length() < crossing_width || s < -crossing_reach ||
            s > road->length() + crossing_reach)
            return notes_.leave_out(phrase("Crossings inside junctions ({}) were left out: {}."), node.node);
        const double inside = std::clamp(s, crossing_width / 2, road->length() - crossing_width / 2);
        if (road->crossings.empty() || inside - road->crossings.back().s >= crossing_width)
            road->crossings.push_back({inside, crossing_width});
    }

    /// What is mapped on the junction itself, and not on one of its arms.
    Control common_control_of(const Cluster& cluster) const {
        Control common = Control::none;
        for (const Id node : cluster.nodes) common = std::max(common, control_of(tags_of(node)));
        for (const int inner : cluster.inner_streets) {
            for (const TaggedNode& node : graph_.streets[inner].tagged_nodes) {
                if (tags_of(node.node)["highway"] != "crossing")
                    common = std::max(common, control_of(tags_of(node.node)));
            }
        }
        return common;
    }

    /// Whether the junction has one of that kind on that arm. A crossing on the arm's far half belongs to the
    /// junction there.
    bool has_post(StreetEnd arm, Control control) const {
        const auto posts = posts_.find(arm);
        return posts != posts_.end() && std::ranges::any_of(posts->second, [&](const Post& post) {
                   const double middle = roads_[graph_.streets[arm.street].road].road.length() / 2;
                   return post.control == control && post.ahead < junction_reach &&
                          (!post.is_at_crossing || post.ahead < middle);
               });
    }

    void light(const Cluster& cluster, const std::set<StreetEnd>& approaches) {
        for (const StreetEnd arm : approaches) {
            if (!has_post(arm, Control::traffic_light)) posts_[arm].push_back({0, Control::traffic_light});
        }
        lit_arms_.insert(cluster.arms.begin(), cluster.arms.end());
    }

    /// Those that meet the traffic of a greater road or, among equals, of a road that goes on while they end.
    static std::set<StreetEnd> lesser_approaches(const JunctionSite& site,
                                                 std::span<const Movement> movements) {
        constexpr double straight_on = 45 * pi / 180;
        std::map<StreetEnd, std::pair<int, bool>> ranks;
        for (const Movement& movement : movements) {
            auto& [rank, goes_on] = ranks[movement.from()];
            rank = rank_of(site.layout_of(movement.from()));
            goes_on |=
                std::abs(movement.turn) < straight_on && rank_of(site.layout_of(movement.to())) >= rank;
        }
        const auto meet = [](const Movement& a, const Movement& b) {
            // Only a merge into lanes of its own meets nobody.
            if (a.to() != b.to() || std::abs(a.turn) > straight_on) return true;
            return std::ranges::find_first_of(a.lanes, b.lanes, {}, &std::pair<int, int>::second,
                                              &std::pair<int, int>::second) != a.lanes.end();
        };
        const auto highest =
            std::ranges::max_element(ranks, {}, [](const auto& entry) { return entry.second; });
        std::set<StreetEnd> lesser;
        for (const Movement& own : movements) {
            // The road that has priority may change its class at the junction.
            const bool faces_it =
                own.is_main && ranks[own.from()].first < highest->second.first &&
                !site.layout_of(highest->first).is_roundabout &&
                std::ranges::any_of(
                    movements,
                    [&](const Movement& other) {
                        return other.from() == highest->first && other.is_main && other.to() == own.from();
                    });
            if (faces_it) ranks[own.from()] = highest->second;
        }
        for (const Movement& own : movements) {
            // A small roundabout lies wholly in its junction.
            const auto is_ring = [&](StreetEnd end) {
                return site.graph.streets[end.street].layout_at(0).is_roundabout;
            };
            if (!is_ring(own.from()) && std::ranges::any_of(own.path, is_ring)) lesser.insert(own.from());
            for (const Movement& other : movements) {
                if (ranks[own.from()] < ranks[other.from()] && meet(own, other)) lesser.insert(own.from());
            }
        }
        return lesser;
    }

    /// Whether it is inside the junction that its traffic comes from, or is a light of that junction's
    /// crossing.
    bool is_on_exit(StreetEnd arm, const Post& post) {
        const double behind = road_at(arm).length() - post.ahead;
        if (!lit_arms_.contains(arm.other())) return behind < -crossing_reach;
        return behind < same_light && (!lit_arms_.contains(arm) || post.ahead > junction_reach);
    }

    /// How far before the road's end the traffic waits.
    double line_for(StreetEnd arm, const Post& post) {
        const Road& road = road_at(arm);
        const bool is_junctions_sign = post.control != Control::traffic_light &&
                                       post.ahead < junction_reach &&
                                       graph_.streets[arm.street].junctions[arm.end] >= 0;
        double ahead = is_junctions_sign ? 0 : std::max(0.0, post.ahead);
        for (const Crossing& crossing : road.crossings) {
            const double middle = arm.end == 0 ? crossing.s : road.length() - crossing.s;
            const double before = middle + crossing.width / 2 + line_to_crossing;
            const double reach = post.control == Control::traffic_light ? crossing_reach : crossing.width;
            if (post.control != Control::give_way && before > ahead && middle < ahead + reach) ahead = before;
        }
        return std::clamp(ahead, inside_road, road.length() - inside_road);
    }

    /// Traffic sees one stop line on a lane of a section, so two need a section each. A taper is short, and
    /// stays whole.
    static void part_sections(Road& road, double a, double b) {
        const std::size_t index = section_at(road, a);
        LaneSection second = road.sections[index];
        const auto tapers = [](const Lane& lane) { return lane.width.front().c != 0; };
        if (section_at(road, b) != index || std::ranges::any_of(second.lanes, tapers)) return;
        second.s = (a + b) / 2;
        for (Lane& lane : second.lanes) lane.predecessors = {lane.id};
        for (Lane& lane : road.sections[index].lanes) lane.successors = {lane.id};
        road.sections.insert(road.sections.begin() + static_cast<std::ptrdiff_t>(index + 1),
                             std::move(second));
    }

    void add_signal(const Line& line, std::string id) {
        Road& road = road_at(line.arm);
        const double s = station_of(line);
        const bool is_on_left = lane_id(road.side, line.arm.end == 1, 0) > 0;
        const Span span = carriageway_at(road, s);
        Signal signal{std::move(id), line.control, s,
                      is_on_left ? span.left + post_from_kerb : span.right - post_from_kerb};
        for (const Lane& lane : road.sections[section_at(road, s)].lanes) {
            const bool is_ridden = lane.type == LaneType::driving || lane.type == LaneType::biking;
            if (is_ridden && lane.flow == Flow::usual && (lane.id > 0) == is_on_left)
                signal.lanes.push_back(lane.id);
        }
        road.signals.push_back(std::move(signal));
    }

    const Extract& extract_;
    const StreetGraph& graph_;
    std::vector<StreetRoad>& roads_;
    Notes& notes_;
    std::map<StreetEnd, std::vector<Post>> posts_;
    std::set<StreetEnd> lit_arms_;
    std::vector<Line> lines_;
};

}  // namespace

void add_controls(const Extract& extract, const StreetGraph& graph, std::span<const Cluster> clusters,
                  std::span<const std::vector<Movement>> movements, std::vector<StreetRoad>& roads,
                  Notes& notes) {
    ControlBuilder builder(extract, graph, roads, notes);
    for (int index = 0; index < std::ssize(graph.streets); ++index) builder.read_nodes(index);
    for (std::size_t i = 0; i < clusters.size(); ++i) {
        if (!movements[i].empty()) builder.govern({graph, roads, clusters[i]}, movements[i]);
    }
    builder.put_up_posts();
}

}  // namespace nearmiss::osm
