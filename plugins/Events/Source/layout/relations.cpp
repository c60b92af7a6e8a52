#include "plugins/Events/Source/layout/relations.h"

#include <algorithm>
#include <numeric>

#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

Role role_at(const Request& request, std::size_t part) {
    return part == 0 ? Role::along : role_of(request.parts[part], request);
}

/// The one that an outcome is about, where the request does not say.
std::optional<std::size_t> main_part(const Request& request) {
    std::optional<std::size_t> best;
    int most = -1;
    for (std::size_t index = 1; index < request.parts.size(); ++index) {
        const Part& part = request.parts[index];
        const Role role = role_at(request, index);
        const bool is_head_on = part.is_at(Where::oncoming) &&
                                (leaves_lane(part) || part.does(wrong_way) || leaves_lane(request.ego()));
        const bool acts =
            std::ranges::any_of(part.deeds(), [](Deed deed) { return deed != keep && deed != hide; });
        const int rank = role == Role::screen || role == Role::closure ? -1
                         : part.asked.has(Key::contact_on)             ? 5
                         : role != Role::along                         ? 4
                         : is_head_on                                  ? 3
                         : stands_at_first(part) && !is_at_kerb(part)  ? 2
                                                                       : static_cast<int>(acts);
        if (rank > most) std::tie(best, most) = std::pair(index, rank);
    }
    return best;
}

std::vector<Encounter> encounters_in(const Request& request) {
    const auto outcome = request.scene.choice<Ending>(Key::outcome);
    std::vector<Encounter> all;
    const auto add = [&](std::size_t striker, std::size_t struck, Ending ending) {
        if (std::ranges::none_of(
                all, [&](const Encounter& each) { return each.has(striker) && each.has(struck); }))
            all.push_back({striker, struck, ending});
    };
    for (std::size_t index = 0; index < request.parts.size(); ++index) {
        if (const auto struck = request.parts[index].party(Key::strikes))
            add(index, *struck, outcome.value_or(Ending::contact));
    }
    for (std::size_t index = 1; index < request.parts.size(); ++index) {
        const Fields& asked = request.parts[index].asked;
        if (asked.has(Key::impact) && outcome.value_or(Ending::contact) == Ending::contact)
            add(0, index, Ending::contact);
    }
    const auto main = all.empty() ? main_part(request) : std::nullopt;
    if (!main) return all;
    const Part& part = request.parts[*main];
    const bool moves_over = leaves_lane(part) && !leaves_lane(request.ego());
    const auto add_main = [&](Ending ending) {
        if (moves_over || comes_from_behind(part)) return add(*main, 0, ending);
        add(0, *main, ending);
    };
    // With a number that fixes how near they come, how it ends is left to the ego's driver.
    const bool is_fixed = asks_gap(part) || part.asked.has(Key::pet) || part.asked.has(Key::clearance);
    const bool evades = request.ego().does_any({brake, brake_hard, swerve});
    if (outcome == Ending::contact || (!outcome && part.asked.has(Key::contact_on)))
        add_main(Ending::contact);
    else if (outcome == Ending::near_miss && !is_fixed)
        add_main(Ending::near_miss);
    else if (evades && !is_fixed && (role_at(request, *main) != Role::along || part.does(reverse)))
        add_main(Ending::no_contact);
    return all;
}

/// One who is struck and strikes is pushed into the next, unless its first contact is at its front.
void order_impacts(const Request& request, std::vector<Encounter>& all) {
    const auto comes_before = [&](const Encounter& a, const Encounter& b) {
        const auto strikes_first = [&](std::size_t part) {
            return request.parts[part].asked.choice<Face>(Key::contact_on) == Face::front;
        };
        return (a.struck == b.striker && !strikes_first(a.struck)) ||
               (a.striker == b.struck && strikes_first(a.striker));
    };
    for (auto next = all.begin(); next != all.end(); ++next) {
        const auto first = std::find_if(next, all.end(), [&](const Encounter& each) {
            return std::none_of(next, all.end(),
                                [&](const Encounter& other) { return comes_before(other, each); });
        });
        if (first != all.end()) std::rotate(next, first, first + 1);
        next->is_later =
            next->ending == Ending::contact && std::any_of(all.begin(), next, [&](const Encounter& each) {
                return each.has(next->striker) || each.has(next->struck);
            });
    }
    std::ranges::stable_partition(all, [](const Encounter& each) { return !each.is_later; });
}

/// An oncoming overtaker passes the next part, if nothing else is said of that. Another passes the first that
/// is in its way.
std::optional<std::size_t> passed_by(const Request& request, std::size_t passer) {
    const Part& own = request.parts[passer];
    if (!own.does(overtake)) return std::nullopt;
    if (passer > 0) {
        if (!own.is_at(Where::oncoming) || own.asked.has(Key::side) || passer + 1 == request.parts.size())
            return std::nullopt;
        const Part& next = request.parts[passer + 1];
        const bool may_be = !next.asked.has(Key::place) || next.is_at(Where::oncoming) ||
                            (next.is_at(Where::ahead) && next.asked.has(Key::gap));
        return may_be && next.deeds().size() == static_cast<std::size_t>(next.does(keep))
                   ? std::optional(passer + 1)
                   : std::nullopt;
    }
    for (std::size_t index = 1; index < request.parts.size(); ++index) {
        const Part& part = request.parts[index];
        const Role role = role_at(request, index);
        if ((role == Role::along || role == Role::screen) && !part.is_at(Where::oncoming) &&
            !comes_from_behind(part))
            return index;
    }
    return std::nullopt;
}

std::optional<std::size_t> revealer_of(const Request& request, std::size_t index) {
    const Part& part = request.parts[index];
    const bool is_beyond =
        stands_at_first(part) ||
        (!asks_gap(part) && !leaves_lane(part) && (!part.asked.has(Key::place) || part.is_at(Where::ahead)));
    if (role_at(request, index) != Role::along || is_at_kerb(part) || is_in_next_lane(part, request) ||
        part.is_at(Where::roadside) || !is_beyond)
        return std::nullopt;
    for (std::size_t other = 1; other < request.parts.size(); ++other) {
        const Part& leader = request.parts[other];
        if (other != index && leader.does(cut_out) && !leader.is_at(Where::oncoming) &&
            role_at(request, other) == Role::along)
            return other;
    }
    return std::nullopt;
}

/// Those that meet others come first, since they time the ego. Then come those that only depend on it.
int rank_of(const Request& request, const Relations& relations, std::size_t part) {
    const Encounter* encounter = relations.first_encounter_of(part);
    const Role role = role_at(request, part);
    if (encounter && encounter->has(0)) return 0;
    if (role == Role::across || role == Role::junction) return 1;
    return role != Role::along ? 4 : stands_at_first(request.parts[part]) ? 3 : 2;
}

std::vector<std::size_t> order_of(const Request& request, const Relations& relations) {
    std::vector<std::size_t> order(request.parts.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, {}, [&](std::size_t part) { return rank_of(request, relations, part); });
    for (auto next = order.begin(); next != order.end(); ++next) {
        const auto ready = std::find_if(next, order.end(), [&](std::size_t part) {
            const Relation& own = relations.parts[part];
            return std::none_of(next, order.end(), [&](std::size_t other) {
                return other == own.anchor || other == own.passer || other == own.revealer;
            });
        });
        // Parts that are placed by each other in a circle stay in their order.
        if (ready != order.end()) std::rotate(next, ready, ready + 1);
    }
    return order;
}

/// What a number alone says that it does.
std::optional<Deed> deed_of_numbers(const Part& part) {
    const auto to = part.asked.number(Key::final_speed);
    if (part.does_any({brake, brake_hard, slow, accelerate, stop_and_go, reverse, spin, lose_control,
                       pull_over, pull_out, close_lane}) ||
        !(to || part.asked.has(Key::rate) || part.asked.has(Key::stop_distance)))
        return std::nullopt;
    return stands_at_first(part) || (to && to > part.asked.number(Key::speed).value_or(HUGE_VAL)) ? accelerate
                                                                                                  : brake;
}

/// Two in lanes of their own have to come together somehow, and two in one lane have to avoid a crash.
void add_acts_for(const Encounter& encounter, const Request& request, std::vector<Relation>& relations) {
    const Part &striker = request.parts[encounter.striker], &struck = request.parts[encounter.struck];
    const bool is_contact = encounter.ending == Ending::contact;
    std::vector<Act>& strikers = relations[encounter.striker].acts;
    if (struck.is_at(Where::roadside)) {
        if (!striker.does(leave_road) && (is_contact || !leaves_lane(striker)))
            strikers.push_back({is_contact ? leave_road : drift});
        return;
    }
    if (role_at(request, encounter.striker) != Role::along ||
        role_at(request, encounter.struck) != Role::along)
        return;
    // The request describes this one as the other sees it.
    const std::size_t described =
        encounter.struck == 0 || relations[encounter.striker].anchor == encounter.struck ? encounter.striker
                                                                                         : encounter.struck;
    const Part &part = request.parts[described], &anchor = request.parts[encounter.other_than(described)];
    const bool is_abreast =
        part.is_at(Where::beside) || (part.is_at(Where::oncoming) && !part.does(wrong_way)) ||
        (!part.asked.has(Key::place) && is_in_next_lane(part, request) && !part.does(overtake));
    if (is_abreast && !leaves_lane(striker) && !leaves_lane(struck) && !ends_standing(striker) &&
        !ends_standing(struck) && !anchor.does(wrong_way) && !striker.does_any({u_turn, reverse}) &&
        !struck.does_any({u_turn, reverse})) {
        strikers.insert(strikers.begin(), Act{drift});
        return;
    }
    const auto takes_lane = [](const Part& each) {
        return each.does_any({cut_in, change_lane, merge, pull_out});
    };
    const bool share_lane = takes_lane(part) || takes_lane(anchor) ||
                            (!is_in_next_lane(part, request) && !is_at_kerb(part) && !part.does(filter));
    if (is_contact || !share_lane || (part.is_at(Where::oncoming) && !part.does(wrong_way))) return;
    const bool follows = part.does(reverse) ||
                         (comes_from_behind(part) && !takes_lane(part) && !anchor.does(reverse)) ||
                         (takes_lane(anchor) && !takes_lane(part) && !part.is_at(Where::ahead));
    const std::size_t follower = follows ? described : encounter.other_than(described);
    const Part& own = request.parts[follower];
    if (part.does(wrong_way))
        relations[encounter.other_than(described)].acts.push_back({change_lane, true});
    else if (!own.does_any({brake, brake_hard, slow}) && !leaves_lane(own) && !ends_standing(own))
        relations[follower].acts.push_back({brake, true});
}

}  // namespace

bool is_spun_by(const Encounter& encounter, const Request& request) {
    return !encounter.has(0) && encounter.ending == Ending::contact &&
           request.parts[encounter.struck].does(spin);
}

Relations::Relations(const Request& request)
    : encounters(encounters_in(request)), parts(request.parts.size()) {
    order_impacts(request, encounters);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Part& part = request.parts[index];
        Relation& own = parts[index];
        for (const Deed deed : part.deeds()) own.acts.push_back({deed});
        if (const auto deed = deed_of_numbers(part)) own.acts.push_back({*deed});
        if (takes_turns(request, part) && !part.does(take_turns))
            own.acts.insert(own.acts.begin(), Act{take_turns});
        if (const auto passed = scene::passed_by(request, index)) parts[*passed].passer = index;
        if (index == 0) continue;
        own.revealer = revealer_of(request, index);
        own.anchor = part.party(Key::relative_to).value_or(0);
    }
    for (const Encounter& encounter : encounters) {
        // One of whom no place is given is placed by the one that it meets.
        for (const std::size_t index :
             {std::max(encounter.striker, encounter.struck), std::min(encounter.striker, encounter.struck)}) {
            const Part& part = request.parts[index];
            const std::size_t other = encounter.other_than(index);
            const bool is_unplaced = (!part.asked.has(Key::place) && !part.asked.has(Key::side)) ||
                                     (part.is_at(Where::roadside) && !part.asked.has(Key::side));
            if (index > 0 && is_unplaced && !part.asked.has(Key::relative_to) &&
                parts[other].anchor != index && (!encounter.is_later || !first_encounter_of(index)))
                parts[index].anchor = other;
        }
        if (is_spun_by(encounter, request))
            std::erase_if(parts[encounter.struck].acts, [](const Act& act) { return act.deed == spin; });
        if (!encounter.is_later) add_acts_for(encounter, request, parts);
    }
    if (closes_egos_lane(request) && !leaves_lane(request.ego()) &&
        !request.ego().does_any({stand, brake, brake_hard}))
        parts.front().acts.push_back({change_lane});
    order = order_of(request, *this);
}

const Encounter* Relations::first_encounter_of(std::size_t part) const {
    const auto found = std::ranges::find_if(
        encounters, [&](const Encounter& each) { return each.has(part) && !each.is_later; });
    return found == encounters.end() ? nullptr : &*found;
}

std::optional<std::size_t> Relations::passed_by(std::size_t part) const {
    const auto found = std::ranges::find(parts, std::optional(part), &Relation::passer);
    return found == parts.end() ? std::nullopt : std::optional<std::size_t>(found - parts.begin());
}

}  // namespace nearmiss::scene
