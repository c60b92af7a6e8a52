#include "runtime/road/edit/turns.h"

#include "runtime/core/phrase.h"

namespace nearmiss::road_edit {
namespace {

/// A way that bends less than this is the road going on, and more is a slip road or a turn.
constexpr double dead_ahead = 8 * pi / 180;

/// Positive for a turn towards the kerb.
double kerbwards(const Arm& from, const Arm& to) {
    return from.kerb_sign() * angle_between(from, to);
}

std::size_t rank_of(const std::vector<int>& lanes, int lane) {
    return std::ranges::find(lanes, lane) - lanes.begin();
}

int at_rank(const std::vector<int>& lanes, std::size_t rank) {
    return lanes[std::min(rank, lanes.size() - 1)];
}

class TurnAssigner {
public:
    explicit TurnAssigner(JunctionPlan& plan) : plan_(plan) {}

    /// A turn whose lane is gone takes the nearest that is left.
    void reroute() {
        std::vector<Passage> orphans;
        plan_.remove_if([&](const Passage& passage) {
            const bool is_orphan = !plan_.mouth(passage.from) || !plan_.mouth(passage.to);
            if (is_orphan && passage.is_driving()) orphans.push_back(passage);
            return is_orphan && (passage.from.lane == 0 || passage.to.lane == 0 ||
                                 plan_.stale_roads.contains(passage.road));
        });
        std::erase_if(plan_.passages, [&](const Passage& passage) {
            return !plan_.mouth(passage.from) || !plan_.mouth(passage.to);
        });
        for (Passage& passage : orphans) {
            const Arm &from = *plan_.arm(passage.from.end), &to = *plan_.arm(passage.to.end);
            if (!plan_.stale_roads.contains(passage.road) || from.in.empty() || to.out.empty() ||
                (!from.mouth(passage.from.lane) && has(from, {}, &to)))
                continue;
            if (!from.mouth(passage.from.lane))
                passage.from.lane = nearest(from, from.in, passage.line.points.front());
            if (!to.mouth(passage.to.lane)) passage.to.lane = nearest(to, to.out, passage.line.points.back());
            if (!has(from, passage.from.lane, &to)) plan_.passages.push_back(std::move(passage));
        }
    }

    void connect_new_lanes(const std::set<End>& touched) {
        std::set<End> without_exit, without_entry;
        for (const Arm& arm : plan_.arms) {
            if (!touched.contains(arm.end)) continue;
            const bool is_any_out_new = std::ranges::any_of(arm.out, [&](int id) { return is_new(arm, id); });
            if (!has(arm, {}, nullptr)) without_exit.insert(arm.end);
            if (feeders_of(arm).empty() && (is_any_out_new || without_exit.contains(arm.end)))
                without_entry.insert(arm.end);
        }
        for (const Arm& from : plan_.arms) {
            connect(from, [&](const Arm& to) {
                return without_exit.contains(from.end) || without_entry.contains(to.end);
            });
        }
        for (const Arm& arm : plan_.arms) {
            if (!touched.contains(arm.end)) continue;
            for (const int lane : arm.in) {
                if (!has(arm, lane, nullptr) && arm.mouth(lane)->lane.flow != Flow::both) lead_on(arm, lane);
            }
            for (const int lane : arm.out) {
                if (is_new(arm, lane) && !without_entry.contains(arm.end)) feed(arm, lane);
            }
        }
    }

    void follow(const TurnOrder& order) {
        const auto& [end, turns, lane] = order.wanted;
        const Arm& from = *plan_.arm(end);
        if (from.in.empty() || (lane && std::ranges::count(from.in, *lane) == 0))
            throw Refusal(from.pose.position, phrase("no such lane of road {} leads into the junction"),
                          end.road);
        if (turns.empty())
            throw Refusal(from.pose.position, phrase("traffic on road {} needs at least one turn"), end.road);
        for (const Turn turn : turns) {
            std::vector<const Arm*> ways;
            for (const Arm& to : plan_.arms) {
                if (!to.out.empty() && turn_between(from, to) == turn) ways.push_back(&to);
            }
            if (ways.empty())
                throw Refusal(from.pose.position, phrase("no road leaves the junction that way from road {}"),
                              end.road);
            if (std::ranges::any_of(ways, [&](const Arm* to) { return has(from, lane, to); })) continue;
            for (const Arm* to : ways) {
                const int outermost = kerbwards(from, *to) > 0 ? from.in.back() : from.in.front();
                for (const int each : lane                     ? std::vector{*lane}
                                      : turn == Turn::straight ? from.in
                                                               : std::vector{outermost})
                    add(from, each, *to, usual_exit(from, each, *to));
            }
        }
        const auto is_ordered = [&](const Passage& passage) {
            return turns.contains(turn_between(from, *plan_.arm(passage.to.end)));
        };
        plan_.remove_if([&](const Passage& passage) {
            if (!passage.is_driving() || passage.from.end != end) return false;
            return passage.from.lane == lane.value_or(passage.from.lane)
                       ? !is_ordered(passage)
                       : order.is_exclusive && is_ordered(passage);
        });
        for (const int each : from.in) {
            if (has(from, each, nullptr)) continue;
            const Arm& to = *straightest(from, ways_of(from));
            add(from, each, to, usual_exit(from, each, to));
        }
    }

private:
    using Arms = std::vector<const Arm*>;

    static bool is_new(const Arm& arm, int lane) { return arm.mouth(lane)->lane.origin == 0; }

    static int nearest(const Arm& arm, const std::vector<int>& lanes, Vec2 point) {
        return std::ranges::min(lanes, {},
                                [&](int id) { return distance(arm.mouth(id)->pose.position, point); });
    }

    static const Arm* straightest(const Arm& arm, const Arms& others) {
        return std::ranges::min(others, {},
                                [&](const Arm* other) { return std::abs(angle_between(arm, *other)); });
    }

    static bool is_through(const Arm& arm, const Arm& other, const Arms& others) {
        return &other == straightest(arm, others) && turn_between(arm, other) == Turn::straight;
    }

    static int usual_exit(const Arm& from, int lane, const Arm& to) {
        const std::size_t rank = rank_of(from.in, lane);
        if (kerbwards(from, to) < dead_ahead) return at_rank(to.out, rank);
        const std::size_t from_kerb = from.in.size() - 1 - rank;
        return to.out[to.out.size() - 1 - std::min(from_kerb, to.out.size() - 1)];
    }

    static bool matches(const Passage& passage, const Arm& from, std::optional<int> lane, const Arm* to) {
        return passage.is_driving() &&
               passage.from == PassageEnd{from.end, lane.value_or(passage.from.lane)} &&
               (!to || passage.to.end == to->end);
    }

    /// Whether traffic goes from that lane, or any, to that arm, or any.
    bool has(const Arm& from, std::optional<int> lane, const Arm* to) const {
        return std::ranges::any_of(plan_.passages,
                                   [&](const Passage& each) { return matches(each, from, lane, to); });
    }

    bool reaches(const Arm* from, const Arm& to, int exit) const {
        return std::ranges::any_of(plan_.passages, [&](const Passage& each) {
            return each.is_driving() && each.to == PassageEnd{to.end, exit} &&
                   (!from || each.from.end == from->end);
        });
    }

    Arms arms_where(const std::function<bool(const Arm&)>& test) const {
        Arms arms;
        for (const Arm& arm : plan_.arms) {
            if (test(arm)) arms.push_back(&arm);
        }
        return arms;
    }
    Arms ways_of(const Arm& from) const {
        return arms_where([&](const Arm& to) { return !to.out.empty() && has(from, {}, &to); });
    }
    Arms feeders_of(const Arm& to) const {
        return arms_where([&](const Arm& from) { return !from.in.empty() && has(from, {}, &to); });
    }

    /// It takes its signals, and its shape if they go the same way, from a passage beside it.
    void add(const Arm& from, int lane, const Arm& to, int exit) {
        Passage added{{from.end, lane}, {to.end, exit}, {.speed_limit = to.mouth(exit)->lane.speed_limit}};
        bool is_same_way = false;
        for (const Passage& other : plan_.passages) {
            if (!matches(other, from, {}, nullptr)) continue;
            if (other.from == added.from && other.to == added.to) return;
            if (!is_same_way) added.signals = other.signals;
            if (other.to.end != to.end) continue;
            is_same_way = true;
            added.line = other.line;
        }
        plan_.passages.push_back(std::move(added));
    }

    /// Every lane leads on along the straightest way, and only the lane on that side into any other.
    void connect(const Arm& from, const std::function<bool(const Arm&)>& is_wanted) {
        const Arms ways = arms_where(
            [&](const Arm& to) { return !to.out.empty() && turn_between(from, to) != Turn::u_turn; });
        if (from.in.empty() || ways.empty()) return;
        const Arm* main = straightest(from, ways);
        const bool has_straight = turn_between(from, *main) == Turn::straight;
        for (const Arm* to : ways) {
            if (!is_wanted(*to)) continue;
            const bool takes_all = to == main && (has_straight || ways.size() == 1);
            const std::size_t count = takes_all      ? from.in.size()
                                      : has_straight ? 1
                                                     : (from.in.size() + 1) / 2;
            const bool is_kerbside = kerbwards(from, *to) > (has_straight ? kerbwards(from, *main) : 0);
            for (std::size_t i = 0; i < count; ++i) {
                const int lane = from.in[is_kerbside ? from.in.size() - 1 - i : i];
                add(from, lane, *to, usual_exit(from, lane, *to));
            }
        }
    }

    /// A new lane at the side takes over the turn to that side, and goes straight on if a lane awaits it.
    void lead_on(const Arm& from, int lane) {
        const Arms ways = ways_of(from);
        if (ways.empty()) return;
        if (ways.size() > 1 && (lane == from.in.back() || lane == from.in.front())) {
            const double outwards = lane == from.in.back() ? 1 : -1;
            const auto sideways = [&](const Arm* to) { return outwards * kerbwards(from, *to); };
            for (const Arm* to : ways) {
                if (!is_through(from, *to, ways) && sideways(to) > dead_ahead) take_over(from, lane, *to);
            }
        }
        const Arm& ahead = *straightest(from, ways);
        const int exit = usual_exit(from, lane, ahead);
        if (!has(from, lane, nullptr) ||
            (turn_between(from, ahead) == Turn::straight && !reaches(&from, ahead, exit)))
            add(from, lane, ahead, exit);
    }

    /// Moves a turn to `lane`, from the lanes that have another.
    void take_over(const Arm& from, int lane, const Arm& to) {
        const auto moved = std::ranges::find_if(plan_.passages, [&](const Passage& passage) {
            return matches(passage, from, {}, &to) && has_other_way(from, passage.from.lane, to);
        });
        if (moved == plan_.passages.end()) return add(from, lane, to, usual_exit(from, lane, to));
        const int old_lane = moved->from.lane;
        plan_.stale_roads.insert(moved->road);
        moved->from.lane = lane;
        moved->to.lane = usual_exit(from, lane, to);
        plan_.remove_if([&](const Passage& passage) { return matches(passage, from, old_lane, &to); });
    }

    bool has_other_way(const Arm& from, int lane, const Arm& to) const {
        return std::ranges::any_of(ways_of(from),
                                   [&](const Arm* other) { return other != &to && has(from, lane, other); });
    }

    /// A new lane at the kerb takes the traffic that turns in from that side. It also takes the lane
    /// opposite, or else shares its neighbour's traffic.
    void feed(const Arm& to, int exit) {
        const Arms feeders = feeders_of(to);
        if (feeders.empty()) return;
        const Arm& ahead = *straightest(to, feeders);
        const auto retarget = [&](const Arm& from, int lane) {
            for (Passage& passage : plan_.passages) {
                if (!matches(passage, from, lane, &to) || reaches(&from, to, exit)) continue;
                plan_.stale_roads.insert(passage.road);
                passage.to.lane = exit;
            }
        };
        for (const Arm* from : feeders) {
            if (!is_through(to, *from, feeders) && exit == to.out.back() && kerbwards(*from, to) > dead_ahead)
                retarget(*from, from->in.back());
        }
        const std::size_t rank = rank_of(to.out, exit);
        if (turn_between(ahead, to) == Turn::straight && rank > 0 && rank < ahead.in.size()) {
            retarget(ahead, ahead.in[rank]);
            add(ahead, ahead.in[rank], to, exit);
        }
        if (reaches(nullptr, to, exit)) return;
        std::vector<int> lanes = ahead.in;
        std::erase_if(lanes, [&](int lane) { return !has(ahead, lane, &to); });
        if (!lanes.empty()) add(ahead, at_rank(lanes, rank), to, exit);
    }

    JunctionPlan& plan_;
};

}  // namespace

void assign_turns(const Draft& draft, JunctionPlan& plan) {
    TurnAssigner assigner(plan);
    assigner.reroute();
    assigner.connect_new_lanes(draft.touched);
    for (const TurnOrder& order : draft.turn_orders) {
        if (plan.arm(order.wanted.end)) assigner.follow(order);
    }
}

void assign_corners(JunctionPlan& plan, bool is_rearranged) {
    const auto touches = [](const Passage& passage, const PassageEnd& end) {
        return passage.from == end || passage.to == end;
    };
    const auto is_free = [&](const PassageEnd& end) {
        return std::ranges::none_of(plan.passages,
                                    [&](const Passage& passage) { return touches(passage, end); });
    };
    const auto next_of = [&](const Arm& arm) -> const Arm& {
        return plan.arms[(&arm - plan.arms.data() + 1) % plan.arms.size()];
    };
    for (const Arm& arm : is_rearranged ? std::span(plan.arms) : std::span<Arm>()) {
        // What went round a corner that now has an arm in it.
        for (const Mouth* mouth : arm.kerb_lanes(Side::right)) {
            plan.remove_if([&](const Passage& passage) {
                return touches(passage, {arm.end, mouth->lane.id}) && passage.lane.type != LaneType::biking &&
                       passage.from.end != next_of(arm).end && passage.to.end != next_of(arm).end;
            });
        }
    }
    for (const Arm& arm : plan.arms) {
        const Arm& next = next_of(arm);
        const std::vector<const Mouth*> theirs = next.kerb_lanes(Side::left);
        auto from = theirs.begin();
        for (const Mouth* own : arm.kerb_lanes(Side::right)) {
            const auto match = std::ranges::find(from, theirs.end(), own->lane.type,
                                                 [](const Mouth* mouth) { return mouth->lane.type; });
            if (match == theirs.end()) continue;
            from = match + 1;
            Passage passage{{arm.end, own->lane.id}, {next.end, (*match)->lane.id}, {.type = own->lane.type}};
            const bool is_new = is_rearranged || own->lane.origin == 0 || (*match)->lane.origin == 0;
            if (!is_new || !is_free(passage.from) || !is_free(passage.to)) continue;
            if (arm.side == DrivingSide::left) std::swap(passage.from, passage.to);
            plan.passages.push_back(std::move(passage));
        }
    }
}

}  // namespace nearmiss::road_edit
