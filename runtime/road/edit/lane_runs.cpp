#include "runtime/road/edit/lane_runs.h"

#include <numeric>

#include "runtime/core/phrase.h"
#include "runtime/road/edit/stations.h"
#include "runtime/road/profiles.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double town_speed = 50 / 3.6;
/// A taper takes as long to drive as an unhurried lane change.
constexpr double taper_seconds = 2.5;
constexpr double shortest_taper = 3;
constexpr double longest_taper = 300;

int sign_of(Side side) {
    return side == Side::left ? 1 : -1;
}

double middle_of(const Road& road, std::size_t section) {
    return std::midpoint(road.sections[section].s, section_end(road, section));
}

bool is_driving(const Lane* lane) {
    return lane && lane->type == LaneType::driving;
}

/// How far out a type of lane usually lies.
int usual_rank(LaneType type) {
    constexpr std::array outwards{LaneType::median,   LaneType::driving, LaneType::biking,  LaneType::parking,
                                  LaneType::shoulder, LaneType::other,   LaneType::sidewalk};
    return static_cast<int>(std::ranges::find(outwards, type) - outwards.begin());
}

/// The distance from lane 0, in lanes, that a new lane gets.
int slot_for(const std::vector<Lane>& lanes, const AddLane& kind) {
    const int sign = sign_of(kind.side);
    int innermost = 0, outermost = 0;
    for (const Lane& lane : lanes) {
        const int rank = lane.id * sign;
        if (rank < 0 || !is_driving(&lane)) continue;
        innermost = innermost == 0 ? rank : std::min(innermost, rank);
        outermost = std::max(outermost, rank);
    }
    if (innermost > 0 && (kind.is_inner || kind.type == LaneType::median)) return innermost;
    int slot = outermost + 1;
    for (const Lane* next = nullptr; (next = find_id(lanes, sign * slot)); ++slot) {
        const bool is_outer_median = outermost > 0 && next->type == LaneType::median;
        if (usual_rank(next->type) > usual_rank(kind.type) ||
            (is_outer_median && kind.type == LaneType::driving))
            break;
    }
    return slot;
}

/// Lines between lanes of one direction are broken, and the edge line stays at the edge.
void paint_beside(LaneSection& section, Lane& added) {
    const int sign = added.id > 0 ? 1 : -1;
    Lane* inner = find_id(section.lanes, added.id - sign);
    const Lane* outer = find_id(section.lanes, added.id + sign);
    const std::vector<Mark> broken{{0, MarkType::broken}}, solid{{0, MarkType::solid}};
    if (added.type != LaneType::driving) {
        if (added.type == LaneType::sidewalk) return;
        if (is_driving(outer)) added.marks = solid;
        if (is_driving(inner) && inner->marks.empty()) inner->marks = solid;
    } else if (is_driving(inner)) {
        added.marks = std::exchange(inner->marks, broken);
    } else if (is_driving(outer)) {
        added.marks = broken;
    } else {
        added.marks = solid;
        if (!inner && is_driving(find_id(section.lanes, -sign))) section.centre_marks = broken;
    }
}

void insert_into(Draft& draft, Road& road, std::size_t index, int id, LaneType type) {
    LaneSection& section = road.sections[index];
    const int sign = id > 0 ? 1 : -1;
    Lane added{.id = id, .type = type};
    const auto nearest = std::ranges::min_element(section.lanes, {}, [&](const Lane& lane) {
        return std::tuple(!is_driving(&lane), lane.id * sign < 0, std::abs(lane.id - id));
    });
    if (nearest != section.lanes.end()) {
        added.speed_limit = nearest->speed_limit;
        if (nearest->id * sign > 0 && nearest->flow == Flow::reversed) added.flow = Flow::reversed;
    }
    draft.renumber(road, index, [&](int old) { return old * sign >= id * sign ? old + sign : old; });
    paint_beside(section, added);
    for (Signal& signal : road.signals) {
        const bool holds_side = std::ranges::any_of(signal.lanes, [&](int lane) { return lane * sign > 0; });
        if (holds_side && section_at(road, signal.s) == index &&
            (type == LaneType::driving || type == LaneType::biking))
            signal.lanes.insert(std::ranges::upper_bound(signal.lanes, id, std::greater{}), id);
    }
    section.lanes.insert(std::ranges::upper_bound(section.lanes, id, std::greater{}, &Lane::id), added);
}

void link(Lane& a, Contact end_of_a, Lane& b, Contact end_of_b) {
    if (std::ranges::count(links_of(a, end_of_a), b.id) == 0) links_of(a, end_of_a).push_back(b.id);
    if (std::ranges::count(links_of(b, end_of_b), a.id) == 0) links_of(b, end_of_b).push_back(a.id);
}

void link_run(Road& road, const std::vector<int>& run) {
    for (std::size_t i = 0; i + 1 < run.size(); ++i) {
        if (run[i] != 0 && run[i + 1] != 0)
            link(*find_id(road.sections[i].lanes, run[i]), Contact::end,
                 *find_id(road.sections[i + 1].lanes, run[i + 1]), Contact::start);
    }
}

Vec2 middle_at(const Road& road, const Lane& lane, Contact contact) {
    const CrossSection cut = cross_section(road, section_of(road, contact), s_of(road, contact));
    return cut.point(cut.middle(&lane - lanes_at(road, contact).data()));
}

/// If the next road's lane only tapers from `width` to meet this one, it keeps that width instead. Returns
/// whether it does.
bool match_next_road(Draft& draft, Road& road, Contact contact, Lane& lane, double width) {
    if (what_meets(draft.network, {road.id, contact}) != Meets::road) return false;
    Road& next = draft.road(link_at(road, contact)->id);
    const Contact joint = *link_at(road, contact)->contact;
    const std::size_t section = section_of(next, joint);
    if (&next == &road || !next.junction.empty() ||
        section_end(next, section) - next.sections[section].s > longest_taper)
        return false;
    const double old_width = width_at(road, section_of(road, contact), lane, contact);
    Lane* partner = nullptr;
    for (Lane& theirs : next.sections[section].lanes) {
        if (theirs.type == lane.type &&
            std::abs(width_at(next, section, theirs, joint) - old_width) < tip_width &&
            std::abs(width_at(next, section, theirs, opposite(joint)) - width) < tip_width &&
            distance(middle_at(next, theirs, joint), middle_at(road, lane, contact)) < tip_width &&
            (!partner || std::abs(theirs.id) < std::abs(partner->id)))
            partner = &theirs;
    }
    if (!partner) return false;
    partner->width = width > 0 ? Profile{{0, width}} : Profile();
    link(lane, contact, *partner, joint);
    remove_empty_lanes(draft, next);
    return true;
}

/// 0 at 0 and 1 from 1 on, and level at both.
double eased(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

struct WidthSurvey {
    double from = 0;  ///< Of the part of the range that has the lane.
    double to = 0;
    double widest = 0;
    bool has_tip = false;
};

WidthSurvey survey(const Road& road, const std::vector<int>& run, std::size_t first, std::size_t end) {
    WidthSurvey found{.from = road.length()};
    for (std::size_t i = first; i < end; ++i) {
        const Lane* lane = find_id(road.sections[i].lanes, run[i]);
        if (!lane) continue;
        found.from = std::min(found.from, road.sections[i].s);
        found.to = section_end(road, i);
        const std::array widths{width_at(road, i, *lane, Contact::start),
                                width_at(road, i, *lane, Contact::end),
                                evaluate(lane->width, middle_of(road, i) - road.sections[i].s)};
        found.widest = std::max(found.widest, std::ranges::max(widths));
        found.has_tip |= std::ranges::min(widths) < tip_width;
    }
    return found;
}

}  // namespace

double checked_s(const Road& road, double s) {
    constexpr double rounding = 0.1;
    if (!(s >= -rounding && s <= road.length() + rounding))
        throw Refusal(place_of(road, s > 0 ? road.length() : 0),
                      phrase("road {} is {:.1f} m long, so it has no s = {}"), road.id, road.length(), s);
    return std::clamp(s, 0.0, road.length());
}

Range range_of(const Road& road, const Stretch& stretch) {
    Range range{snapped(road, checked_s(road, stretch.from.value_or(0))),
                stretch.to ? snapped(road, checked_s(road, *stretch.to)) : road.length()};
    if (range.to <= range.from)
        throw Refusal(place_of(road, range.from), phrase("the stretch of road {} from {} to {} m is empty"),
                      road.id, stretch.from.value_or(0), stretch.to.value_or(road.length()));
    range.at = checked_s(road, stretch.at.value_or(std::midpoint(range.from, range.to)));
    double speed = town_speed;
    for (const Lane& lane : road.sections[section_at(road, range.at)].lanes)
        speed = std::max(speed, lane.speed_limit.value_or(0));
    range.taper = stretch.taper.value_or(std::min(taper_seconds * speed, (range.to - range.from) / 3));
    if (stretch.taper && !(range.taper >= shortest_taper && range.taper <= longest_taper))
        throw Error("a taper is {} to {} m long", shortest_taper, longest_taper);
    return range;
}

LaneAt lane_named(const Road& road, const Range& range, int id) {
    if (find_id(road.sections[section_at(road, range.at)].lanes, id)) return {range.at, id};
    for (std::size_t i = section_at(road, range.from);
         i < road.sections.size() && road.sections[i].s < range.to; ++i) {
        if (find_id(road.sections[i].lanes, id)) return {middle_of(road, i), id};
    }
    throw Refusal(place_of(road, range.at), phrase("road {} has no lane {} there"), road.id, id);
}

const Lane& lane_of(const Road& road, const LaneAt& lane) {
    return *find_id(road.sections[section_at(road, lane.s)].lanes, lane.id);
}

std::vector<int> run_of(const Road& road, const LaneAt& lane) {
    std::vector<int> run(road.sections.size());
    const std::size_t own = section_at(road, lane.s);
    const LaneType type = lane_of(road, lane).type;
    const auto if_alike = [&](std::size_t section, int id) {
        return id * lane.id > 0 && find_id(road.sections[section].lanes, id)->type == type ? id : 0;
    };
    run[own] = lane.id;
    for (std::size_t i = own; i + 1 < run.size(); ++i)
        run[i + 1] = if_alike(i + 1, lane_beyond(road, i, run[i], Contact::end));
    for (std::size_t i = own; i > 0; --i)
        run[i - 1] = if_alike(i - 1, lane_beyond(road, i, run[i], Contact::start));
    return run;
}

int count_driving_lanes(const Road& road, double s, Side side) {
    return static_cast<int>(std::ranges::count_if(
        road.sections[section_at(road, s)].lanes,
        [&](const Lane& lane) { return is_driving(&lane) && lane.id * sign_of(side) > 0; }));
}

std::vector<LaneAt> driving_lanes(const Road& road, const Range& range, Side side) {
    std::vector<std::pair<double, LaneAt>> found;
    std::set<std::pair<std::size_t, int>> seen;
    const auto length_in = [&](std::size_t i) {
        return std::max(0.0,
                        std::min(range.to, section_end(road, i)) - std::max(range.from, road.sections[i].s));
    };
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        for (const Lane& lane : road.sections[i].lanes) {
            if (length_in(i) <= 0 || !is_driving(&lane) || lane.id * sign_of(side) < 0 ||
                seen.contains({i, lane.id}))
                continue;
            const LaneAt own{std::max(range.from, road.sections[i].s) + length_in(i) / 2, lane.id};
            const std::vector<int> run = run_of(road, own);
            double length = 0;
            for (std::size_t j = 0; j < run.size(); ++j) {
                if (run[j] != 0 && seen.emplace(j, run[j]).second) length += length_in(j);
            }
            found.emplace_back(std::round(length), own);
        }
    }
    std::ranges::stable_sort(
        found, {}, [](const auto& each) { return std::pair(-each.first, std::abs(each.second.id)); });
    std::vector<LaneAt> lanes;
    for (const auto& [length, lane] : found) lanes.push_back(lane);
    return lanes;
}

std::pair<std::size_t, std::size_t> sections_of(Road& road, double from, double to) {
    const std::size_t first = split_section(road, from);
    return {first, split_section(road, to)};
}

LaneAt insert_lane(Draft& draft, Road& road, const Range& range, const AddLane& kind,
                   std::optional<LaneAt> existing) {
    const auto [first, end] = sections_of(road, range.from, range.to);
    std::vector<int> run = existing ? run_of(road, *existing) : std::vector<int>(road.sections.size());
    for (std::size_t i = first; i < end; ++i) {
        if (run[i] != 0) continue;
        run[i] = sign_of(kind.side) * slot_for(road.sections[i].lanes, kind);
        insert_into(draft, road, i, run[i], kind.type);
    }
    link_run(road, run);
    const double s = std::midpoint(range.from, range.to);
    return {s, run[section_at(road, s)]};
}

void set_width(Draft& draft, Road& road, const Range& range, const LaneAt& lane, double width,
               OwnTapers own_tapers) {
    const auto [first, end] = sections_of(road, range.from, range.to);
    std::vector<int> run = run_of(road, lane);
    const WidthSurvey old = survey(road, run, first, end);
    if (old.to <= old.from)
        throw Refusal(place_of(road, range.from), phrase("road {} has no lane {} there"), road.id, lane.id);
    const bool scales = own_tapers == OwnTapers::kept && old.has_tip && old.widest > tip_width;
    const auto target = [&](double old_width) { return scales ? old_width * width / old.widest : width; };

    const auto needs_taper = [&](Contact contact) {
        constexpr double unnoticed = 1e-4;
        const double s = contact == Contact::start ? old.from : old.to;
        const bool is_road_end = s == s_of(road, contact);
        const std::size_t section =
            is_road_end ? section_of(road, contact) : section_at(road, s) - (contact == Contact::end ? 1 : 0);
        Lane& own = *find_id(road.sections[section].lanes, run[section]);
        const double old_width = width_at(road, section, own, contact);
        if (is_road_end) draft.touch({road.id, contact});
        if (std::abs(target(old_width) - old_width) < unnoticed) return false;
        if (!is_road_end) return true;
        const Meets meets = what_meets(draft.network, {road.id, contact});
        return meets != Meets::nothing && meets != Meets::junction &&
               !match_next_road(draft, road, contact, own, width);
    };
    const bool opens = needs_taper(Contact::start), closes = needs_taper(Contact::end);
    const double taper = std::min(range.taper, (old.to - old.from) / (opens && closes ? 2 : 1));
    if ((opens || closes) && taper < shortest_taper)
        throw Refusal(place_of(road, old.from), phrase("that stretch of road {} is too short for a taper"),
                      road.id);
    const double full_from = opens ? snapped(road, old.from + taper) : old.from;
    split_section(road, full_from);
    const double full_to = closes ? snapped(road, old.to - taper) : old.to;
    split_section(road, full_to);

    run = run_of(road, lane);
    for (std::size_t i = 0; i < run.size(); ++i) {
        const double start = road.sections[i].s, length = section_end(road, i) - start;
        if (run[i] == 0 || start < old.from || start + length / 2 > old.to) continue;
        Profile& profile = find_id(road.sections[i].lanes, run[i])->width;
        std::vector<double> stations{0};
        for (const Cubic& piece : profile) {
            if (piece.s > 0 && piece.s < length) stations.push_back(piece.s);
        }
        stations.push_back(length);
        profile = interpolated(stations, [&](double ds) {
            const double share = std::min(opens ? eased((start + ds - old.from) / (full_from - old.from)) : 1,
                                          closes ? eased((old.to - start - ds) / (old.to - full_to)) : 1);
            const double old_width = std::max(0.0, evaluate(profile, ds));
            return std::lerp(old_width, target(old_width), share);
        });
        if (width == 0 && start >= full_from && start + length / 2 <= full_to) profile.clear();
    }
}

void replace_lane(Draft& draft, Road& road, const Range& range, LaneAt lane, LaneType type, bool is_outside) {
    const Road old = road;
    const std::vector<int> old_run = run_of(old, lane);
    set_width(draft, road, range, lane, 0, OwnTapers::filled);
    const auto [first, end] = sections_of(road, range.from, range.to);
    const std::vector<int> run = run_of(road, lane);
    std::vector<int> added(run.size());
    for (std::size_t i = first; i < end; ++i) {
        if (run[i] == 0) continue;
        const std::size_t old_index = section_at(old, middle_of(road, i));
        const double passed = road.sections[i].s - old.sections[old_index].s;
        const Profile whole = slice(find_id(old.sections[old_index].lanes, old_run[old_index])->width, passed,
                                    passed + section_end(road, i) - road.sections[i].s);
        const Profile width = sum(whole, -1, find_id(road.sections[i].lanes, run[i])->width);
        added[i] = run[i] + (!is_outside ? 0 : lane.id > 0 ? 1 : -1);
        insert_into(draft, road, i, added[i], type);
        Lane& own = *find_id(road.sections[i].lanes, added[i]);
        for (const Contact contact : {Contact::start, Contact::end}) {
            const double at_end = width_at(road, i, {.width = width}, contact);
            if (i == section_of(road, contact) && at_end > tip_width)
                match_next_road(draft, road, contact, own, at_end);
        }
        own.width = width;
    }
    link_run(road, added);
}

void remove_empty_lanes(Draft& draft, Road& road) {
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        LaneSection& section = road.sections[i];
        const auto is_empty = [](const Lane& lane) { return lane.width.empty(); };
        for (auto gone = section.lanes.end();
             (gone = std::ranges::find_if(section.lanes, is_empty)) != section.lanes.end();) {
            const int id = gone->id, sign = id > 0 ? 1 : -1;
            Lane* inner = find_id(section.lanes, id - sign);
            if (is_driving(&*gone) && !is_driving(find_id(section.lanes, id + sign))) {
                if (is_driving(inner)) inner->marks = gone->marks;
                if (!inner) section.centre_marks = {{0, MarkType::solid}};
            }
            draft.renumber(road, i, [&](int old) {
                return old == id ? 0 : old * sign > id * sign ? old - sign : old;
            });
        }
    }
    // OpenDRIVE forbids a link where a lane has no width.
    constexpr double no_width = 1e-4;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        for (Lane& lane : road.sections[i].lanes) {
            for (const Contact contact : {Contact::start, Contact::end}) {
                if (width_at(road, i, lane, contact) < no_width) links_of(lane, contact).clear();
            }
        }
    }
}

}  // namespace nearmiss::road_edit
