#include "plugins/OpenDrive/Source/as_opened/patch_furniture.h"

#include "plugins/OpenDrive/Source/layers.h"
#include "plugins/OpenDrive/Source/read_furniture.h"
#include "runtime/io/opendrive/signal_types.h"
#include "runtime/lanes/road_index.h"
#include "runtime/road/free_ids.h"
#include "runtime/road/origins.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::opendrive {
namespace {

using Spot = OriginIndex::Spot;

constexpr double same_place = 0.01;
/// An edit moves a stop line or a crossing by less than this along its road.
constexpr double farthest_shift = 25;

bool is_named(Node element, std::string_view name) {
    return element.name() == name;
}

/// A child of <objects> or <signals>, and the road that it is on in the opened file.
struct Item {
    Node element;
    const Road* road = nullptr;
};

Pose pose_on(const Road& road, double s, double t) {
    const double on_road = std::clamp(s, 0.0, road.length());
    return pose_at(road, on_road) * Pose{{s - on_road, t}};
}

RoadNetwork network_of(std::span<const ChangedRoad> changed) {
    RoadNetwork network;
    for (const ChangedRoad& each : changed) network.roads.push_back(*each.road);
    return network;
}

class FurniturePatcher {
public:
    FurniturePatcher(const RoadNetwork& network, std::span<const ChangedRoad> changed,
                     const OpenedRoads& opened)
        : changed_(changed),
          roads_(network_of(changed)),
          origins_(roads_.roads),
          index_(roads_),
          free_ids_(network) {
        for (const auto& [id, old] : opened) opened_.emplace(id, old.road);
        for (const auto& [id, road] : opened_) replaced_.insert(id);
        for (const Road& road : network.roads) {
            replaced_.erase(road.id);
            for (const Signal& signal : road.signals) live_signals_.insert(signal.id);
        }
        for (const Road& road : roads_.roads) replaced_.insert(road.id);
    }

    std::set<std::string> run(const std::map<std::string, Node>& elements) {
        std::vector<Item> items;
        for (const auto& [id, element] : elements) {
            for (const char* list : {"objects", "signals"}) {
                for (const Node child : element.child(list).children()) {
                    if (child.attribute("s")) items.push_back({child, opened_.at(id)});
                    if (is_named(child, "signal")) signals_in_file_.emplace(child.attribute("id").value());
                }
            }
        }
        // Before the signals, which may then move them further.
        std::ranges::stable_partition(items, [](const Item& item) { return is_holding_line(item.element); });
        for (const Item& item : items) {
            if (!patch_crossing(item) && replaced_.contains(item.road->id) && !patch_signal(item))
                carry(item);
        }
        for (const Road& road : roads_.roads) add_new(road);
        return std::move(removed_signals_);
    }

private:
    static bool is_holding_line(Node element) {
        return is_named(element, "signal") && element.attribute("type").value() == signal_type::holding_line;
    }

    const ChangedRoad& nodes_of(const Road& road) const { return changed_[&road - roads_.roads.data()]; }

    void move_to(const Road& road, Node element) const {
        insert_move(child_of(nodes_of(road).element, element.parent().name()), element);
    }

    void remove(Node element) {
        if (is_named(element, "signal")) removed_signals_.emplace(element.attribute("id").value());
        element.parent().remove_child(element);
    }

    /// Of the signals or crossings on what has become of a road, the free one that is nearest to where `s`
    /// went.
    template <class Thing, class Test>
    std::pair<const Road*, const Thing*> claim(const Road& old, double s, std::vector<Thing> Road::* things,
                                               Test test) {
        std::pair<const Road*, const Thing*> best;
        double least = farthest_shift;
        for (const OriginIndex::Part& part : origins_.parts_of(old.id)) {
            for (const Thing& thing : part.road->*things) {
                const double shift = std::abs(thing.s - s_after(part.origin, s));
                if (shift < least && test(thing) && !claimed_.contains(&thing)) {
                    least = shift;
                    best = {part.road, &thing};
                }
            }
        }
        claimed_.insert(best.second);
        return best;
    }

    /// On a road that has changed. Unless `may_clamp`, nothing if the point lies beyond the ends of all.
    std::optional<Spot> spot_at(Vec2 point, bool may_clamp) const {
        constexpr double farthest = 500;
        std::optional<Spot> best;
        double least = HUGE_VAL;
        for (const RoadProjection& near : index_.near(point, {})) {
            const Vec2 local = inverse(near.reference) * point;
            const double cost =
                std::abs(local.x) < same_place ? std::abs(local.y) : farthest + std::abs(local.x);
            if (cost >= least || (cost >= farthest && !may_clamp)) continue;
            least = cost;
            best = Spot{&roads_.roads[near.road], near.s, local.y};
        }
        return best;
    }

    void renumber_validity(Node element, const Road& road, double s) const {
        const std::vector<Lane>& lanes = road.sections[section_at(road, s)].lanes;
        for (const Node range : element.children("validity")) {
            for (const char* end : {"fromLane", "toLane"}) {
                const auto lane = std::ranges::find(lanes, number_in(range, end),
                                                    [&](const Lane& each) { return origin_of(road, each); });
                if (lane != lanes.end() && number_in(range, end) != 0 && !is_temporary(range))
                    set_number(range, end, lane->id);
            }
        }
    }

    /// What runs along the road is cut to each part of it. A part on another road is another object.
    void carry_stretch(const Item& item) {
        const Node original = item.element;
        const bool repeats = original.child("repeat");
        std::map<const Road*, Node> copies;
        for (const OriginIndex::Part& part : origins_.parts_of(item.road->id)) {
            for (const Node record : repeats ? children_of(original) : std::vector{original}) {
                const double start = number_in(record, "s"), step = number_in(record, "distance");
                double from = std::max(start, part.origin.from);
                const double end = start + number_in(record, "length");
                const double to = part.origin.to < item.road->length() ? std::min(end, part.origin.to) : end;
                if (step > 0) from = start + step * std::ceil((from - start) / step);
                if ((repeats && !is_named(record, "repeat")) || part.is_reversed() || to < from ||
                    (to == from && start < end))
                    continue;
                Node& copy = copies[part.road];
                const bool is_first = !copy;
                if (is_first) {
                    copy = original.parent().insert_copy_before(original, original);
                    move_to(*part.road, copy);
                    remove_children(copy, "repeat");
                    if (copies.size() > 1) set_text(copy, "id", free_ids_.next());
                    const double s =
                        repeats ? std::clamp(number_in(original, "s"), part.origin.from, part.origin.to)
                                : from;
                    set_number(copy, "s", s_after(part.origin, s));
                }
                const Node cut = repeats ? insert_copy(copy, record) : copy;
                if (repeats) set_repeat(cut, *item.road, part, from, to);
                set_number(cut, "length", s_after(part.origin, to) - number_in(cut, "s"));
            }
        }
        original.parent().remove_child(original);
    }

    /// Makes a <repeat> start and end as it was at two s of the old road.
    static void set_repeat(Node repeat, const Road& old, const OriginIndex::Part& part, double from,
                           double to) {
        const double start = number_in(repeat, "s"),
                     length = std::max(number_in(repeat, "length"), same_place);
        for (const std::string name : {"t", "zOffset", "height", "width", "length", "radius"}) {
            const std::string first = name + "Start", last = name + "End";
            if (!repeat.attribute(first.c_str()) || !repeat.attribute(last.c_str())) continue;
            const double a = number_in(repeat, first.c_str()), b = number_in(repeat, last.c_str());
            for (const auto& [attribute, s] : {std::pair(first, from), {last, to}}) {
                const double value = std::lerp(a, b, (s - start) / length);
                set_number(repeat, attribute.c_str(),
                           name == "t" ? t_after(old, s, value, *part.road, s_after(part.origin, s)) : value);
            }
        }
        set_number(repeat, "s", s_after(part.origin, from));
    }

    void carry(const Item& item) {
        const auto& [element, old] = item;
        if (element.child("repeat") || is_named(element, "tunnel") || is_named(element, "bridge"))
            return carry_stretch(item);
        const double s = number_in(element, "s"), t = number_in(element, "t");
        const Pose pose = pose_on(*old, s, t);
        std::optional<Spot> spot = origins_.spot_after(*old, s, t);
        const bool follows_road = spot.has_value();
        // A sign is of no use without its road, but it may well move a little with a junction's mouth.
        const bool is_sign = is_named(element.parent(), "signals");
        const bool is_needed =
            is_named(element, "signal") && live_signals_.contains(element.attribute("id").value());
        const bool has_road = !origins_.parts_of(old->id).empty() || !old->junction.empty();
        if (!spot && (!is_sign || has_road || is_needed))
            spot = spot_at(pose.position, has_road || is_needed);
        if (!spot) return remove(element);

        const Road& road = *spot->road;
        const Pose frame = pose_on(road, spot->s, spot->t);
        if (follows_road) {
            renumber_validity(element, road, spot->s);
        } else {
            const double turn = wrap_angle(pose.heading - frame.heading);
            if (is_named(element, "object")) set_number(element, "hdg", number_in(element, "hdg") + turn);
            set_number(element, "zOffset",
                       number_in(element, "zOffset") + evaluate(old->elevation, s) -
                           evaluate(road.elevation, spot->s));
            const std::string_view facing = element.attribute("orientation").value();
            if (std::cos(turn) < 0 && (facing == "+" || facing == "-"))
                set_text(element, "orientation", facing == "+" ? "-" : "+");
        }
        for (const pugi::xpath_node& found : element.select_nodes(".//cornerRoad")) {
            const Node corner = found.node();
            const Vec2 own{number_in(corner, "s"), number_in(corner, "t")};
            const Vec2 offset =
                follows_road ? own - Vec2{s, t} : inverse(frame) * pose_on(*old, own.x, own.y).position;
            set_number(corner, "s", std::max(0.0, spot->s + offset.x));
            set_number(corner, "t", spot->t + offset.y);
        }
        set_number(element, "s", spot->s);
        set_number(element, "t", spot->t);
        move_to(road, element);
    }

    /// The element that a fresh map would have for one of a road's signals.
    Node fresh_of(const Road& road, const Signal& signal) const {
        return nodes_of(road).fresh.child("signals").find_child([&](Node each) {
            return each.attribute("id").value() == signal.id &&
                   number_in(each, "s") == std::clamp(signal.s, 0.0, road.length());
        });
    }

    /// Returns whether the item is a light or a sign that Nearmiss reads.
    bool patch_signal(const Item& item) {
        Node element = item.element;
        const std::string id = element.attribute("id").value();
        const auto was = std::ranges::find_if(item.road->signals, [&](const Signal& each) {
            return each.id == id && !claimed_.contains(&each);
        });
        if (!is_named(element.parent(), "signals") || !may_govern(element) || was == item.road->signals.end())
            return false;
        claimed_.insert(&*was);
        const auto [road, signal] =
            claim(*item.road, was->s, &Road::signals, [&](const Signal& each) { return each.id == id; });
        if (!signal) {
            const bool is_post = is_named(element, "signal") && live_signals_.contains(id);
            if (!is_post) {
                remove(element);
                return true;
            }
            // References to it go on governing other lanes.
            remove_children(element, "validity");
            for (const char* end : {"fromLane", "toLane"}) set_text(child_of(element, "validity"), end, "0");
            return false;
        }
        const Node fresh = fresh_of(*road, *signal);
        const auto stop = origins_.spot_after(*item.road, was->s, was->t);
        const auto post = origins_.spot_after(*item.road, number_in(element, "s"), was->t);
        const bool keeps_place = stop && post && stop->road == road && post->road == road &&
                                 std::abs(stop->s - signal->s) < same_place;
        set_number(element, "s", keeps_place ? post->s : number_in(fresh, "s"));
        set_number(element, "t", signal->t);
        // A range that named no lane, or none at all, may mean others now.
        const bool has_same_lanes =
            std::ranges::equal(item.road->sections[section_at(*item.road, was->s)].lanes,
                               road->sections[section_at(*road, signal->s)].lanes, {}, &Lane::id, &Lane::id);
        if (signal->lanes != was->lanes || !has_same_lanes) {
            take_children(element, "validity", fresh);
            if (!road->junction.empty())
                set_text(element, "orientation", fresh.attribute("orientation").value());
        }
        move_to(*road, element);
        if (!keeps_place) bring_holding_lines(element);
        return true;
    }

    /// Traffic waits at a painted line near a signal, so such a line goes to a signal that is new or has
    /// moved.
    static void bring_holding_lines(Node signal) {
        for (const Node line : signal.parent().children()) {
            if (is_holding_line(line) &&
                std::abs(number_in(line, "s") - number_in(signal, "s")) < farthest_shift &&
                std::string_view(line.attribute("orientation").value()) ==
                    signal.attribute("orientation").value())
                set_number(line, "s", number_in(signal, "s"));
        }
    }

    Node fresh_of(const Road& road, const Crossing& crossing) const {
        return children_of(nodes_of(road).fresh.child("objects"))[&crossing - road.crossings.data()];
    }

    /// Returns whether the item is a crossing that has been moved, resized or removed.
    bool patch_crossing(const Item& item) {
        const std::optional<PlacedCrossing> was = crossing_read_from(item.element, *item.road, opened_);
        if (!was || !replaced_.contains(was->road->id)) return false;
        const auto [road, crossing] =
            claim(*was->road, was->crossing.s, &Road::crossings,
                  [&](const Crossing& each) { return each.width == was->crossing.width; });
        if (crossing) {
            const auto expected = origins_.spot_after(*was->road, was->crossing.s, 0);
            const Span old =
                carriageway_at(*was->road, std::clamp(was->crossing.s, 0.0, was->road->length()));
            const Span now = carriageway_at(*road, std::clamp(crossing->s, 0.0, road->length()));
            const bool stays = distance(pose_on(*was->road, was->crossing.s, 0).position,
                                        pose_on(*road, crossing->s, 0).position) < same_place;
            const bool follows =
                was->road == item.road && expected && std::abs(expected->s - crossing->s) < same_place;
            if ((stays || follows) &&
                std::abs(old.left - now.left) + std::abs(old.right - now.right) < same_place)
                return false;
        }
        if (!crossing || !is_named(item.element, "object")) {
            claimed_.erase(crossing);
            remove(item.element);
            return true;
        }
        const Node fresh = fresh_of(*road, *crossing);
        for (const char* name : {"s", "t", "hdg", "length", "width"})
            set_text(item.element, name, fresh.attribute(name).value());
        remove_children(item.element, "outlines");
        take_children(item.element, "outline", fresh);
        move_to(*road, item.element);
        return true;
    }

    void add_new(const Road& road) {
        const Node element = nodes_of(road).element;
        for (const Crossing& crossing : road.crossings) {
            if (!claimed_.contains(&crossing))
                set_text(insert_copy(child_of(element, "objects"), fresh_of(road, crossing)), "id",
                         free_ids_.next());
        }
        for (const Signal& signal : road.signals) {
            Node fresh = fresh_of(road, signal);
            if (claimed_.contains(&signal) || !fresh) continue;
            if (!signals_in_file_.insert(signal.id).second) {
                fresh.set_name("signalReference");
                while (fresh.last_attribute().name() != std::string_view("orientation"))
                    fresh.remove_attribute(fresh.last_attribute());
            }
            bring_holding_lines(insert_copy(child_of(element, "signals"), fresh));
        }
    }

    std::span<const ChangedRoad> changed_;
    RoadNetwork roads_;  ///< Those of `changed_`, in its order.
    OriginIndex origins_;
    RoadIndex index_;
    FreeIds free_ids_;
    RoadsById opened_;
    std::set<std::string_view> replaced_;
    std::set<std::string, std::less<>> live_signals_;
    std::set<std::string> signals_in_file_;
    std::set<std::string> removed_signals_;
    std::set<const void*> claimed_;  ///< The signals and crossings that have been matched with an element.
};

}  // namespace

std::set<std::string> patch_furniture(const RoadNetwork& network, std::span<const ChangedRoad> changed,
                                      const OpenedRoads& opened,
                                      const std::map<std::string, Node>& elements) {
    return FurniturePatcher(network, changed, opened).run(elements);
}

}  // namespace nearmiss::opendrive
