#include "plugins/OpenStreetMap/Source/junctions/lane_choice.h"

#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

/// A movement that turns less is a fork or a merge.
constexpr double least_turn = 45 * pi / 180;

/// For each movement of one arm, the lanes that it is made from.
using Sources = std::vector<std::set<int>>;

/// The movements of one arm.
struct Approach {
    const JunctionSite& site;
    std::span<Movement> movements;
    const Half& half = site.layout_of(movements.front().from()).backward;
    int lanes = half.driving_lanes();
    int count = static_cast<int>(movements.size());
    /// `count` if there is none.
    int main = static_cast<int>(std::ranges::find(movements, true, &Movement::is_main) - movements.begin());

    const Half& exit(int index) const { return site.layout_of(movements[index].to()).forward; }
    /// 1 towards the far side, -1 towards the kerb, and 0 for the main one.
    int side_of(int index) const {
        return main < count ? (index < main) - (index > main) : movements[index].turn > 0 ? 1 : -1;
    }
    bool has_side(int side) const {
        return std::ranges::any_of(std::views::iota(0, count),
                                   [&](int index) { return side_of(index) == side; });
    }
};

Sources usual_sources(const Approach& approach) {
    const int lanes = approach.lanes;
    const bool has_main = approach.main < approach.count, has_far = approach.has_side(1),
               has_kerb = approach.has_side(-1);
    const int through = !has_main             ? 0
                        : has_far || has_kerb ? std::min(lanes, approach.exit(approach.main).driving_lanes())
                                              : lanes;
    const int spare = lanes - through, far = !has_far ? 0 : has_kerb ? (spare + 1) / 2 : spare;
    Sources sources(approach.count);
    for (int index = 0; index < approach.count; ++index) {
        const int side = approach.side_of(index);
        const int count =
            side == 0 ? through
                      : std::clamp(side > 0 ? far : spare - far, 1, approach.exit(index).driving_lanes());
        const int first = side == 0 ? far : side > 0 ? 0 : lanes - count;
        for (int lane = first; lane < first + count; ++lane) sources[index].insert(lane);
    }
    return sources;
}

Sources sources_by_arrows(const Approach& approach) {
    Sources sources(approach.count);
    for (int lane = 0; lane < approach.lanes; ++lane) {
        const Arrows& arrows = approach.half.arrows[lane];
        for (const double arrow : arrows.empty() ? Arrows{0} : arrows) {
            const int side = (arrow > 0) - (arrow < 0);
            // Where nothing leads that way, the lane goes on to a later junction.
            const int wanted = approach.has_side(side) ? side : 0;
            const auto misfit = [&](int index) {
                return std::pair(approach.side_of(index) != wanted,
                                 std::abs(approach.movements[index].turn - arrow));
            };
            if (wanted == side || arrows.size() == 1)
                sources[std::ranges::min(std::views::iota(0, approach.count), {}, misfit)].insert(lane);
        }
    }
    const Sources usual = usual_sources(approach);
    for (int index = 0; index < approach.count; ++index) {
        if (sources[index].empty())
            sources[index] = {approach.side_of(index) > 0 ? *usual[index].begin() : *usual[index].rbegin()};
    }
    return sources;
}

Sources sources_of(const Approach& approach) {
    // Arrows that go on beyond a side road are for the junction after it.
    const bool are_for_later =
        approach.main < approach.count && approach.exit(approach.main).driving_lanes() >= approach.lanes &&
        approach.half.far_turn_lanes() <= approach.exit(approach.main).far_turn_lanes() &&
        !approach.exit(approach.main).arrows.empty();
    Sources sources =
        approach.half.arrows.empty() || are_for_later ? usual_sources(approach) : sources_by_arrows(approach);
    for (int lane = 0; lane < approach.lanes; ++lane) {
        const auto gap = [&](int index) {
            const auto away = [&](int other) { return std::abs(other - lane); };
            return std::pair(away(std::ranges::min(sources[index], {}, away)), approach.side_of(index) != 0);
        };
        sources[std::ranges::min(std::views::iota(0, approach.count), {}, gap)].insert(lane);
    }
    return sources;
}

/// From an arm's line to the middle of a driving lane, towards the far side of that lane's traffic.
double lane_offset_of(const Layout& layout, int lane) {
    const Half& half = layout.forward;
    const double share = (lane + 0.5) / half.driving_lanes();
    return layout.offset -
           std::lerp(half.width_before(Use::driving), half.width_before(Use::cycle_lane), share);
}

/// The lane of the exit that the first of the movement's lanes leads into.
int first_target(const JunctionSite& site, const Movement& movement, const std::set<int>& sources,
                 std::span<const Movement> all) {
    const Layout &exit = site.layout_of(movement.to()), entry = site.layout_of(movement.from()).reversed();
    const int spare = exit.forward.driving_lanes() - static_cast<int>(sources.size());
    if (spare <= 0) return 0;
    if (std::abs(movement.turn) > least_turn) return movement.turn > 0 ? 0 : spare;

    const double sign = fit::oncoming_sign(site.graph.side);
    const auto offset_from_exit = [&](const Movement& own) {
        return sign * (inverse(site.pose_of(own.to())) * site.pose_of(own.from()).position).y;
    };
    for (const Movement& other : all) {
        const bool merges = &other != &movement && other.to() == movement.to() && other.is_main &&
                            std::abs(other.turn) < least_turn;
        if (merges) return offset_from_exit(movement) > offset_from_exit(other) ? 0 : spare;
    }
    if (!exit.forward.arrows.empty()) {
        const int brought = std::max(0, entry.forward.far_turn_lanes() - *sources.begin());
        return std::clamp(exit.forward.far_turn_lanes() - brought, 0, spare);
    }
    return std::ranges::min(std::views::iota(0, spare + 1), {}, [&](int lane) {
        return std::abs(lane_offset_of(exit, lane) - lane_offset_of(entry, *sources.begin()));
    });
}

/// A lane of an exit that nothing leads into is entered from the nearest lane of its straightest movement.
void feed_every_lane(const JunctionSite& site, std::span<Movement> movements) {
    std::vector<Movement*> straightest_first;
    std::map<StreetEnd, std::set<int>> fed;
    for (Movement& movement : movements) {
        straightest_first.push_back(&movement);
        for (const auto& [from, to] : movement.lanes) fed[movement.to()].insert(to);
    }
    std::ranges::stable_sort(straightest_first, {},
                             [](const Movement* each) { return std::abs(each->turn); });
    for (Movement* movement : straightest_first) {
        for (int lane = 0; lane < site.layout_of(movement->to()).forward.driving_lanes(); ++lane) {
            if (!fed[movement->to()].insert(lane).second) continue;
            const auto nearest = std::ranges::min(movement->lanes, {},
                                                  [&](auto link) { return std::abs(link.second - lane); });
            movement->lanes.emplace_back(nearest.first, lane);
        }
    }
}

}  // namespace

void choose_lanes(const JunctionSite& site, std::span<Movement> movements) {
    for (auto first = movements.begin(); first != movements.end();) {
        const auto last = std::find_if(first, movements.end(),
                                       [&](const Movement& each) { return each.from() != first->from(); });
        const Approach approach{site, {first, last}};
        for (int index = 0; const std::set<int>& sources : sources_of(approach)) {
            Movement& movement = approach.movements[index];
            const int outermost = approach.exit(index++).driving_lanes() - 1;
            for (int target = first_target(site, movement, sources, movements); const int source : sources)
                movement.lanes.emplace_back(source, std::min(target++, outermost));
        }
        first = last;
    }
    feed_every_lane(site, movements);
}

}  // namespace nearmiss::osm
