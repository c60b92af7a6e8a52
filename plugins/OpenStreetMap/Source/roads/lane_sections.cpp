#include "plugins/OpenStreetMap/Source/roads/lane_sections.h"

#include "plugins/OpenStreetMap/Source/roads/centre_line.h"
#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

/// A shorter stretch has no room for the tapers at its ends.
constexpr double shortest_stretch = 8;
/// A taper is as long as it takes to move sideways at this speed, in m/s, when driving at the limit.
constexpr double sideways_speed = 1.3;
constexpr double shortest_taper = 6;
/// Of a stretch, for the taper at one end.
constexpr double most_taper_share = 0.45;
/// A lane is mapped from about where it is full, so this much of its taper lies before that.
constexpr double share_on_narrow_side = 0.7;

struct Piece {
    double from = 0;
    double to = 0;
    Layout layout;

    double length() const { return to - from; }
};

/// The arrows that count are those nearest to the junction that a half leads to.
void take_arrows(Half& half, const Half& further_on) {
    if (!further_on.arrows.empty() && further_on.driving_lanes() == half.driving_lanes())
        half.arrows = further_on.arrows;
}

void merge_alike(std::vector<Piece>& pieces) {
    std::vector<Piece> merged;
    for (Piece& piece : pieces) {
        if (merged.empty() || !merged.back().layout.looks_like(piece.layout)) {
            merged.push_back(std::move(piece));
        } else {
            merged.back().to = piece.to;
            take_arrows(merged.back().layout.forward, piece.layout.forward);
            if (merged.back().layout.backward.arrows.empty())
                take_arrows(merged.back().layout.backward, piece.layout.backward);
        }
    }
    pieces = std::move(merged);
}

int driving_lanes_of(const Piece& piece) {
    return piece.layout.forward.driving_lanes() + piece.layout.backward.driving_lanes();
}

/// The street's stretches between its junctions, in the road's s, and none of them short.
std::vector<Piece> pieces_of(const Street& street, double length) {
    std::vector<Piece> pieces;
    for (const Stretch& stretch : street.stretches) {
        const double s = std::clamp(stretch.s - street.trims[0], 0.0, length);
        if (!pieces.empty()) pieces.back().to = s;
        if (!pieces.empty() && pieces.back().length() <= 0) pieces.pop_back();
        if (s < length) pieces.push_back({s, length, stretch.layout});
    }
    merge_alike(pieces);
    // A short turn lane at a junction matters more than where it begins.
    const auto is_turn_lane = [](const Piece& end, const Piece& inner) {
        return end.length() < shortest_stretch && inner.length() > 2 * shortest_stretch &&
               driving_lanes_of(end) > driving_lanes_of(inner);
    };
    if (pieces.size() > 1 && is_turn_lane(pieces[0], pieces[1]))
        pieces[0].to = pieces[1].from = shortest_stretch;
    if (pieces.size() > 1 && is_turn_lane(pieces.back(), pieces.end()[-2]))
        pieces.back().from = pieces.end()[-2].to = length - shortest_stretch;

    constexpr double rounding = 1e-6;
    std::vector<Piece> kept;
    for (Piece& piece : pieces) {
        if (!kept.empty() && std::min(kept.back().length(), piece.length()) < shortest_stretch - rounding) {
            if (piece.length() > kept.back().length()) kept.back().layout = std::move(piece.layout);
            kept.back().to = piece.to;
        } else {
            kept.push_back(std::move(piece));
        }
    }
    merge_alike(kept);
    take_arrows(kept.back().layout.forward, street.stretches.back().layout.forward);
    take_arrows(kept.front().layout.backward, street.stretches.front().layout.backward);
    return kept;
}

/// A lane from the start of a section to its end, by its index in the half before and in the half after.
struct Strip {
    Use use = Use::driving;
    std::optional<std::size_t> before;
    std::optional<std::size_t> after;
};

/// How many of the driving lanes that one layout's forward half has more than the other's lie on the far
/// side.
int added_on_far_side(const Layout& a, const Layout& b) {
    const auto& [narrow, wide] =
        a.forward.driving_lanes() < b.forward.driving_lanes() ? std::tie(a, b) : std::tie(b, a);
    const int added = wide.forward.driving_lanes() - narrow.forward.driving_lanes();
    if (added == 0) return 0;
    if (narrow.is_placed && wide.is_placed && wide.backward.driving_lanes() == 0) {
        const auto far_edge = [](const Layout& own) {
            return own.offset - own.forward.width_before(Use::driving);
        };
        const double width = std::ranges::find(wide.forward.lanes, Use::driving, &LaneLayout::use)->width;
        return std::clamp(static_cast<int>(std::lround((far_edge(wide) - far_edge(narrow)) / width)), 0,
                          added);
    }
    return std::clamp(wide.forward.far_turn_lanes() - narrow.forward.far_turn_lanes(), 0, added);
}

/// Pairs the lanes of the two forward halves.
std::vector<Strip> strips_between(const Layout& a, const Layout& b) {
    const std::vector<LaneLayout>&before = a.forward.lanes, &after = b.forward.lanes;
    const bool widens = b.forward.driving_lanes() > a.forward.driving_lanes();
    int unpaired = added_on_far_side(a, b);
    std::vector<Strip> strips;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        bool takes_before = i < before.size() && (j == after.size() || before[i].use <= after[j].use);
        bool takes_after = j < after.size() && (i == before.size() || after[j].use <= before[i].use);
        const Use use = takes_before ? before[i].use : after[j].use;
        if (takes_before && takes_after && use == Use::driving && unpaired-- > 0)
            (widens ? takes_before : takes_after) = false;
        strips.push_back({use, takes_before ? std::optional(i++) : std::nullopt,
                          takes_after ? std::optional(j++) : std::nullopt});
    }
    return strips;
}

LaneType type_of(Use use) {
    using enum Use;
    if (use == driving || use == centre_turn) return LaneType::driving;
    if (use == parking || use == far_parking) return LaneType::parking;
    if (use == shoulder || use == far_shoulder) return LaneType::shoulder;
    return use == pavement ? LaneType::sidewalk : LaneType::biking;
}

Cubic blend(double from, double to, double length) {
    return from == to ? Cubic{0, from} : cubic_between(from, 0, to, 0, length);
}

/// The paint between a lane and the next one outwards, if there is any.
Mark mark_between(Use inner, Use outer, const Layout& layout, const Region& region) {
    const bool yellow = region.has_yellow_centre_lines;
    if (inner == Use::driving && outer == Use::driving) return {0, MarkType::broken};
    if (inner == Use::centre_turn) return {0, MarkType::solid, yellow};
    if (inner == Use::far_cycle_lane || outer == Use::cycle_lane) return {0, MarkType::solid};
    if (outer == Use::driving && layout.is_marked && inner != Use::far_parking)
        return {0, MarkType::solid, yellow};
    if (inner == Use::driving && layout.is_marked && outer == Use::shoulder) return {0, MarkType::solid};
    return {0, MarkType::none};
}

Mark centre_mark(const Layout& layout, const Region& region) {
    const bool yellow = region.has_yellow_centre_lines;
    const Half &forward = layout.forward, &backward = layout.backward;
    if (backward.driving_lanes() == 0) {
        const bool has_edge_line =
            layout.is_marked && backward.lanes.empty() && forward.lanes.front().use == Use::driving;
        return {0, has_edge_line || backward.has(Use::cycle_lane) ? MarkType::solid : MarkType::none, yellow};
    }
    if (!layout.is_marked) return {0, MarkType::none};
    if (forward.has(Use::centre_turn) || backward.has(Use::centre_turn)) return {0, MarkType::solid, yellow};
    if (forward.driving_lanes() + backward.driving_lanes() > 2) return {0, MarkType::double_solid, yellow};
    return {0, layout.forbids_overtaking ? MarkType::solid : MarkType::broken, yellow};
}

std::vector<Mark> marks_of(Mark mark) {
    return mark.type == MarkType::none ? std::vector<Mark>() : std::vector{mark};
}

class SectionBuilder {
public:
    SectionBuilder(Road& road, const Region& region) : road_(road), region_(region) {}

    /// Changes from one layout to the other, which may be the same. The section before it ends with `a`.
    void add(double from, double to, const Layout& a, const Layout& b) {
        const double sign = fit::oncoming_sign(road_.side);
        road_.lane_offset.push_back(blend(sign * a.offset, sign * b.offset, to - from));
        road_.lane_offset.back().s = from;
        road_.sections.push_back({from, marks_of(centre_mark(b, region_))});
        add_half(true, a, b, to - from);
        add_half(false, a.reversed(), b.reversed(), to - from);
        std::ranges::sort(road_.sections.back().lanes, std::greater{}, &Lane::id);
    }

private:
    void add_half(bool is_forward, const Layout& a, const Layout& b, double length) {
        const std::vector<Strip> strips = strips_between(a, b);
        std::vector<int>& last_ids = last_ids_[is_forward ? 0 : 1];
        std::vector<int> ids;
        for (std::size_t i = 0; i < strips.size(); ++i) {
            const auto [use, before, after] = strips[i];
            // The road's edge is painted as that of a shoulder is.
            const Use outer = i + 1 < strips.size() ? strips[i + 1].use : Use::shoulder;
            Lane lane{.id = lane_id(road_.side, is_forward, i),
                      .type = type_of(use),
                      .width = {blend(before ? a.forward.lanes[*before].width : 0,
                                      after ? b.forward.lanes[*after].width : 0, length)},
                      .marks = marks_of(mark_between(use, outer, b, region_)),
                      .flow = use == Use::centre_turn ? Flow::both : Flow::usual};
            if (use == Use::driving)
                lane.speed_limit = std::min(a.forward.speed_limit, b.forward.speed_limit);
            if (before && road_.sections.size() > 1) {
                lane.predecessors = {last_ids[*before]};
                std::ranges::find(road_.sections.end()[-2].lanes, last_ids[*before], &Lane::id)
                    ->successors = {lane.id};
            }
            if (after) ids.push_back(lane.id);
            road_.sections.back().lanes.push_back(std::move(lane));
        }
        last_ids = std::move(ids);
    }

    Road& road_;
    const Region& region_;
    /// For each half, the ids in the last section of the lanes that it ends with.
    std::array<std::vector<int>, 2> last_ids_;
};

/// Where the taper from one piece to the next begins and ends. It has no length if only a rule changes.
std::pair<double, double> taper_between(const Piece& first, const Piece& second) {
    const Layout &a = first.layout, &b = second.layout;
    if (a.forward.lanes == b.forward.lanes && a.backward.lanes == b.backward.lanes && a.offset == b.offset)
        return {first.to, first.to};
    const auto growth = [&](Half Layout::* half) {
        return (b.*half).width_before(Use::cycle_lane) - (a.*half).width_before(Use::cycle_lane);
    };
    const double forward = growth(&Layout::forward), backward = growth(&Layout::backward);
    const double sideways = std::max({std::abs(forward), std::abs(backward), std::abs(b.offset - a.offset)});
    const double length = std::max(shortest_taper, sideways * a.forward.speed_limit / sideways_speed);
    const double share_before = forward + backward > 0 ? share_on_narrow_side : 1 - share_on_narrow_side;
    return {first.to - std::min(share_before * length, most_taper_share * first.length()),
            first.to + std::min((1 - share_before) * length, most_taper_share * second.length())};
}

}  // namespace

int lane_id(DrivingSide side, bool is_forward, std::size_t index) {
    return (is_forward ? -1 : 1) * fit::oncoming_sign(side) * static_cast<int>(index + 1);
}

StreetRoad road_of(const Street& street, const Region& region) {
    Road road{.name = street.layout_at(street.length() / 2).name,
              .side = region.side,
              .curves = part_of(street.curves, street.trims[0], street.length() - street.trims[1])};
    const std::vector<Piece> pieces = pieces_of(street, road.length());
    SectionBuilder sections(road, region);
    double from = 0;
    for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
        const auto [begin, end] = taper_between(pieces[i], pieces[i + 1]);
        sections.add(from, begin, pieces[i].layout, pieces[i].layout);
        if (end > begin) sections.add(begin, end, pieces[i].layout, pieces[i + 1].layout);
        from = end;
    }
    sections.add(from, road.length(), pieces.back().layout, pieces.back().layout);
    return {std::move(road), {pieces.front().layout, pieces.back().layout.reversed()}};
}

}  // namespace nearmiss::osm
