#include "runtime/road/lane_graph.h"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/road/lane_sources.h"
#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double least_width = 0.1;
constexpr double least_length = 0.02;

/// A lane in one direction of travel.
struct Way {
    LaneIndex place;
    bool along = true;

    Way beside(std::size_t lane) const { return {{place.road, place.section, lane}, along}; }
    auto operator<=>(const Way&) const = default;
};

/// A lane section, cut in the direction of travel.
using Cuts = std::vector<CrossSection>;

double widest(const Cuts& cuts, std::size_t lane) {
    double width = 0;
    for (const CrossSection& cut : cuts) width = std::max(width, cut.width(lane));
    return width;
}

/// A two-way lane between two one-way lanes is for waiting to turn, not for driving along.
bool is_turning_lane(const std::vector<Lane>& lanes, std::size_t index) {
    const auto one_way = [](const Lane& lane) {
        return lane.type == LaneType::driving && lane.flow != Flow::both;
    };
    const auto own = lanes.begin() + static_cast<std::ptrdiff_t>(index);
    return own->flow == Flow::both && std::any_of(lanes.begin(), own, one_way) &&
           std::any_of(own, lanes.end(), one_way);
}

bool carries(const Road& road, const Way& way) {
    const std::vector<Lane>& lanes = road.sections[way.place.section].lanes;
    const Lane& lane = lanes[way.place.lane];
    if (lane.type == LaneType::median || lane.type == LaneType::other ||
        is_turning_lane(lanes, way.place.lane))
        return false;
    return runs_along(road, lane) == way.along ||
           (lane.flow == Flow::both && lane.type != LaneType::sidewalk);
}

/// The driving lane that `way` grows out of, or vanishes into, at one end. The inner one is preferred.
std::optional<std::size_t> host_at(const CrossSection& end, const Road& road, const Way& way) {
    const std::vector<Lane>& lanes = road.sections[way.place.section].lanes;
    const std::size_t own = way.place.lane;
    if (lanes[own].type != LaneType::driving || end.width(own) >= least_width) return std::nullopt;
    const int inwards = lanes[own].id > 0 ? 1 : -1;
    for (const int step : {inwards, -inwards}) {
        std::size_t other = own + step;
        while (other < lanes.size() && end.width(other) < least_width) other += step;
        if (other < lanes.size() && lanes[other].type == LaneType::driving &&
            carries(road, way.beside(other))) {
            return other;
        }
    }
    return std::nullopt;
}

struct Draft {
    Way way;
    GraphLane lane;
    std::optional<std::size_t> grows_from;
    std::optional<std::size_t> ends_in;
};

void trace(Draft& draft, const Cuts& cuts) {
    const std::size_t own = draft.way.place.lane;
    const double full_width = widest(cuts, own);
    std::vector<Vec2> points;
    bool past_widest = false;
    for (const CrossSection& cut : cuts) {
        past_widest = past_widest || cut.width(own) >= full_width;
        double t = cut.middle(own);
        double width = cut.width(own);
        if (const auto host = past_widest ? draft.ends_in : draft.grows_from) {
            // What the lane lacks of its full width, it borrows from its host.
            const double borrowed = (1 - width / full_width) * cut.width(*host);
            t += (*host < own ? borrowed : -borrowed) / 2;
            width += borrowed;
        }
        points.push_back(cut.point(t));
        draft.lane.z.push_back(cut.z_at(cut.middle(own)));
        draft.lane.width.push_back(width);
    }
    draft.lane.centre = Polyline(std::move(points));
}

/// The strictest of the signals that govern the lane within its section.
std::optional<StopLine> stop_line_of(const Road& road, const Draft& draft) {
    const auto& [place, along] = draft.way;
    const LaneSection& section = road.sections[place.section];
    const double length = section_end(road, place.section) - section.s;
    std::optional<StopLine> strictest;
    for (const Signal& signal : road.signals) {
        if (section_at(road, signal.s) != place.section ||
            std::ranges::count(signal.lanes, section.lanes[place.lane].id) == 0 ||
            signal.control <= (strictest ? strictest->control : Control::none)) {
            continue;
        }
        const double share = length > 0 ? std::clamp((signal.s - section.s) / length, 0.0, 1.0) : 0;
        const std::vector<double>& stations = draft.lane.centre.stations();
        const double at = (along ? share : 1 - share) * static_cast<double>(stations.size() - 1);
        const std::size_t before = std::min(static_cast<std::size_t>(at), stations.size() - 2);
        const double s = std::lerp(stations[before], stations[before + 1], at - static_cast<double>(before));
        strictest = StopLine{s, signal.control, signal.id};
    }
    return strictest;
}

Draft draft_of(const Road& road, const Way& way, const Cuts& cuts) {
    const Lane& lane = road.sections[way.place.section].lanes[way.place.lane];
    Draft draft{way,
                {.type = lane.type, .speed_limit = lane.speed_limit, .in_junction = !road.junction.empty()},
                host_at(cuts.front(), road, way),
                host_at(cuts.back(), road, way)};
    trace(draft, cuts);
    draft.lane.stop_line = stop_line_of(road, draft);
    return draft;
}

void add_once(std::vector<int>& links, int lane) {
    if (std::ranges::count(links, lane) == 0) links.push_back(lane);
}

class GraphBuilder {
public:
    void add_section(const Road& road, LaneIndex place, double spacing) {
        const LaneSection& section = road.sections[place.section];
        Cuts cuts = cross_sections(road, place.section, spacing);
        for (const bool along : {true, false}) {
            std::optional<int> previous;
            for (place.lane = 0; place.lane < section.lanes.size(); ++place.lane) {
                if (widest(cuts, place.lane) < least_width) continue;
                std::optional<int> added;
                if (carries(road, {place, along})) {
                    added = static_cast<int>(drafts_.size());
                    drafts_.push_back(draft_of(road, {place, along}, cuts));
                    index_.emplace(drafts_.back().way, *added);
                    if (previous) set_side_by_side(along ? *previous : *added, along ? *added : *previous);
                }
                previous = added;
            }
            std::ranges::reverse(cuts);
        }
    }

    /// Links them if traffic leaves by `from` and enters by `to`.
    void link(const LaneEnd& from, const LaneEnd& to) {
        const auto leaving = index_.find({from.place, from.contact == Contact::end});
        const auto entering = index_.find({to.place, to.contact == Contact::start});
        if (leaving == index_.end() || entering == index_.end()) return;
        const auto on_foot = [&](int i) { return lane(i).type == LaneType::sidewalk; };
        if (on_foot(leaving->second) == on_foot(entering->second)) link(leaving->second, entering->second);
    }

    void link_tapers() {
        for (const auto& [way, own] : index_) {
            if (const auto host = drafts_[own].ends_in) {
                const std::vector<int> onward = lane(index_.at(way.beside(*host))).successors;
                unlink_all(own, &GraphLane::successors, &GraphLane::predecessors);
                for (const int next : onward) link(own, next);
            }
            if (const auto host = drafts_[own].grows_from) {
                const std::vector<int> feeding = lane(index_.at(way.beside(*host))).predecessors;
                unlink_all(own, &GraphLane::predecessors, &GraphLane::successors);
                for (const int before : feeding) link(before, own);
            }
        }
    }

    /// Slivers have no direction to speak of, so traffic is led past them.
    std::vector<GraphLane> take_without_slivers(std::vector<LaneSource>& sources) {
        std::vector<std::optional<int>> renumbered(drafts_.size());
        int kept = 0;
        for (int i = 0; i < std::ssize(drafts_); ++i) {
            if (lane(i).centre.length() >= least_length) {
                renumbered[i] = kept++;
            } else {
                bypass(i);
            }
        }
        std::vector<GraphLane> lanes;
        for (int i = 0; i < std::ssize(drafts_); ++i) {
            if (!renumbered[i]) continue;
            sources.push_back({drafts_[i].way.place, drafts_[i].way.along});
            GraphLane& moved = lanes.emplace_back(std::move(lane(i)));
            for (int& next : moved.successors) next = *renumbered[next];
            for (int& before : moved.predecessors) before = *renumbered[before];
            if (moved.left) moved.left = renumbered[*moved.left];
            if (moved.right) moved.right = renumbered[*moved.right];
        }
        return lanes;
    }

private:
    using Links = std::vector<int> GraphLane::*;

    GraphLane& lane(int index) { return drafts_[index].lane; }

    void link(int from, int to) {
        add_once(lane(from).successors, to);
        add_once(lane(to).predecessors, from);
    }

    void unlink_all(int own, Links outward, Links back) {
        for (const int other : std::exchange(lane(own).*outward, {})) std::erase(lane(other).*back, own);
    }

    void set_side_by_side(int left, int right) {
        if (lane(left).type != lane(right).type) return;
        lane(left).right = right;
        lane(right).left = left;
    }

    void bypass(int sliver) {
        const GraphLane gone = lane(sliver);
        for (const int before : gone.predecessors) {
            for (const int next : gone.successors) link(before, next);
        }
        if (gone.stop_line) hand_on(*gone.stop_line, gone);
        unlink_all(sliver, &GraphLane::successors, &GraphLane::predecessors);
        unlink_all(sliver, &GraphLane::predecessors, &GraphLane::successors);
    }

    /// Moves a sliver's stop line to the adjoining lanes of its own road, or junction.
    void hand_on(const StopLine& line, const GraphLane& sliver) {
        for (const Links side : {&GraphLane::predecessors, &GraphLane::successors}) {
            bool placed = false;
            for (const int index : sliver.*side) {
                GraphLane& other = lane(index);
                if (other.in_junction != sliver.in_junction || other.stop_line) continue;
                other.stop_line = line;
                other.stop_line->s = side == &GraphLane::predecessors ? other.centre.length() : 0;
                placed = true;
            }
            if (placed) return;
        }
    }

    std::vector<Draft> drafts_;
    std::map<Way, int> index_;
};

DrivingSide prevailing_side(const RoadNetwork& network) {
    const auto left = std::ranges::count(network.roads, DrivingSide::left, &Road::side);
    return 2 * left > std::ssize(network.roads) ? DrivingSide::left : DrivingSide::right;
}

}  // namespace

LaneGraph lane_graph_of(const RoadNetwork& network, double spacing) {
    std::vector<LaneSource> unused;
    return lane_graph_of(network, spacing, unused);
}

LaneGraph lane_graph_of(const RoadNetwork& network, double spacing, std::vector<LaneSource>& sources) {
    GraphBuilder builder;
    for (std::size_t road = 0; road < network.roads.size(); ++road) {
        for (std::size_t section = 0; section < network.roads[road].sections.size(); ++section) {
            builder.add_section(network.roads[road], {road, section}, spacing);
        }
    }
    for (const auto& [a, b] : lane_joints(network)) {
        builder.link(a, b);
        builder.link(b, a);
    }
    builder.link_tapers();
    return {builder.take_without_slivers(sources), prevailing_side(network)};
}

}  // namespace nearmiss
