#include "plugins/OpenStreetMap/Source/junctions/restrictions.h"

namespace nearmiss::osm {
namespace {

std::vector<Id> members_of(const Relation& relation, char kind, std::string_view role) {
    std::vector<Id> ids;
    for (const Member& member : relation.members) {
        if (member.kind == kind && member.role == role) ids.push_back(member.id);
    }
    return ids;
}

/// In the order of travel from that end.
std::vector<Id> ways_of(const StreetGraph& graph, StreetEnd from) {
    std::vector<Id> ways;
    for (const Stretch& stretch : graph.streets[from.street].stretches) ways.push_back(stretch.way);
    if (from.end == 1) std::ranges::reverse(ways);
    return ways;
}

}  // namespace

Restrictions::Restrictions(const Extract& extract, const StreetGraph& graph, Notes& notes)
    : graph_(graph), notes_(notes) {
    std::set<Id> roads;
    for (const Street& street : graph.streets) {
        for (const Stretch& stretch : street.stretches) roads.insert(stretch.way);
    }
    const auto is_road = [&](Id way) { return roads.contains(way); };
    for (const auto& [id, relation] : extract.relations) {
        const Tags& tags = relation.tags;
        const std::vector<Id> to = members_of(relation, 'w', "to"), via = members_of(relation, 'w', "via"),
                              nodes = members_of(relation, 'n', "via");
        if (!tags["type"].starts_with("restriction") || std::ranges::none_of(to, is_road) ||
            !std::ranges::all_of(via, is_road))
            continue;
        const std::string_view kind =
            tags.first_of({"restriction:motorcar", "restriction:motor_vehicle", "restriction"});
        const bool is_for_cars = (kind.starts_with("no_") || kind.starts_with("only_")) &&
                                 !kind.ends_with("on_red") &&
                                 tags["except"].find("motorcar") == std::string_view::npos;
        for (const Id from : members_of(relation, 'w', "from")) {
            if (!is_road(from)) continue;
            if (!is_for_cars || via.empty() == nodes.empty()) {
                notes.leave_out(phrase("Turn restrictions that hold only at times or for other vehicles, or "
                                       "are incomplete ({}), were not read: {}."),
                                id);
                continue;
            }
            Restriction restriction{id,
                                    {from},
                                    nodes.empty() ? std::nullopt : std::optional(nodes.front()),
                                    {to.begin(), to.end()},
                                    kind.starts_with("only_")};
            restriction.ways.insert(restriction.ways.end(), via.begin(), via.end());
            by_first_way_.emplace(from, std::move(restriction));
        }
    }
}

bool Restrictions::allows(const Path& path) {
    // How many ways a restriction may be via.
    constexpr std::size_t most_ways = 12;
    std::vector<Id> ways;
    for (const StreetEnd from : path | std::views::take(path.size() - 1))
        std::ranges::copy(ways_of(graph_, from), std::back_inserter(ways));
    const Id next = ways_of(graph_, path.back()).front(), node = graph_.node_at(path.back());
    ways.erase(std::ranges::unique(ways).begin(), ways.end());

    bool is_allowed = true;
    for (std::size_t count = 1; count <= std::min(most_ways, ways.size()); ++count) {
        const std::span<const Id> last = std::span(ways).last(count);
        for (auto [entry, end] = by_first_way_.equal_range(last.front()); entry != end; ++entry) {
            Restriction& restriction = entry->second;
            // A way that it is via may pass other nodes before it ends.
            if (!std::ranges::equal(restriction.ways, last) ||
                (restriction.node ? *restriction.node != node : next == last.back()))
                continue;
            // A ban on turning back into the same way does not forbid going on along it.
            if (!restriction.is_only && next == last.back()) continue;
            restriction.is_used = true;
            is_allowed &= restriction.to.contains(next) == restriction.is_only;
        }
    }
    return is_allowed;
}

void Restrictions::note_unused() const {
    for (const auto& [way, restriction] : by_first_way_) {
        if (!restriction.node && !restriction.is_used)
            notes_.leave_out(
                phrase("Turn restrictions that lead through several junctions ({}) are not obeyed: {}."),
                restriction.id);
    }
}

}  // namespace nearmiss::osm
