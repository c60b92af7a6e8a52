#include "plugins/Events/Source/roles.h"

#include <algorithm>

#include "models/scene/facts.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

bool crosses(const Part& part, const Request& request) {
    if (!goes_on_foot(part)) {
        return !is_motor_vehicle(type_of(part.kind())) && part.does_any({cross, hesitate, go_back}) &&
               !part.does_any({turn_left, turn_right, run_red});
    }
    if (part.does_any({cross, hesitate, go_back, run_red, no_yield, cut_in, pull_out})) return true;
    if (request.ego().does(reverse) && !part.does(stand)) return true;
    const bool is_in_lane =
        part.is_at(Where::ahead) || part.is_at(Where::oncoming) || part.is_at(Where::kerb);
    return part.deeds().empty() && !is_in_lane;
}

bool meets_at_junction(const Part& part, const Request& request) {
    if (goes_on_foot(part) || type_of(part.kind()) == ActorType::object) return false;
    if (joins_by_ramp(part, request) || needs_junction(part) || part.does(cross) ||
        request.ego().does(take_turns))
        return true;
    const Layout layout = facts_in(request.scene).layout;
    const bool is_at_junction =
        needs_junction(request.ego()) || is_kind_of(layout, Layout::junction) || layout == Layout::roundabout;
    if (joins_by_ramp(request.ego(), request)) return !part.is_at(Where::ahead) || part.deeds().empty();
    if (!is_at_junction || part.is_at(Where::ahead) || part.is_at(Where::roadside) ||
        part.does_any({tailgate, park}))
        return false;
    if (is_on_side_road(request.ego()) && !part.asked.has(Key::place)) return true;
    const bool just_drives = std::ranges::all_of(part.deeds(), [](Deed deed) {
        return deed == keep || deed == straight || deed == pull_out || deed == merge || deed == accelerate ||
               deed == indicate || deed == swerve;
    });
    if (turn_of(request.ego()) != 0 || request.ego().does(turn_off))
        return just_drives || part.does_any({overtake, filter}) || part.is_at(Where::oncoming);
    const bool conflicts = request.scene.has(Key::outcome) || part.asked.has(Key::pet) ||
                           part.asked.has(Key::side) || needs_junction(request.ego()) ||
                           part.does_any({straight, pull_out, merge});
    return just_drives && conflicts && !part.asked.has(Key::place);
}

}  // namespace

bool goes_on_foot(const Part& part) {
    return type_of(part.kind()) == ActorType::pedestrian || type_of(part.kind()) == ActorType::animal;
}

int turn_of(const Part& part) {
    return part.does(turn_left) ? 1 : part.does(turn_right) ? -1 : 0;
}

bool needs_junction(const Part& part) {
    return is_on_side_road(part) ||
           part.does_any({turn_left, turn_right, turn_off, run_red, no_yield, take_turns});
}

bool joins_by_ramp(const Part& part, const Request& request) {
    const Facts facts = facts_in(request.scene);
    if (part.is_at(Where::ramp)) return facts.layout != Layout::roundabout;
    const bool is_far = part.asked.has(Key::side) &&
                        sign_of(*part.asked.choice<Side>(Key::side), facts.driving_side == Hand::left) !=
                            sign_of(Side::near, facts.driving_side == Hand::left);
    const bool has_cones =
        std::ranges::any_of(request.others(), [](const Part& each) { return each.does(close_lane); });
    const bool may_be_merge = facts.layout == Layout::unsaid || facts.layout == Layout::road ||
                              facts.layout == Layout::merge || facts.layout == Layout::lane_drop;
    return part.does(merge) && may_be_merge && !is_far && !has_cones && !part.is_at(Where::beside) &&
           !is_on_side_road(part);
}

bool is_at_kerb(const Part& part) {
    return part.is_at(Where::kerb) || part.does(open_door) ||
           (part.does(pull_out) && !needs_junction(part)) ||
           (part.does(park) && !part.does_any({pull_over, brake, slow}) && !part.is_at(Where::roadside));
}

bool has_siren(const Part& part) {
    return part.kind() >= Kind::ambulance;
}

bool is_on_side_road(const Part& part) {
    return part.is_at(Where::side_road) || part.is_at(Where::driveway);
}

bool comes_from_behind(const Part& part) {
    if (part.is_at(Where::oncoming) || part.is_at(Where::ahead)) return false;
    return part.is_at(Where::behind) || part.does_any({overtake, filter, tailgate}) ||
           (has_siren(part) && !part.does_any({stand, park, cut_in}));
}

bool stands_at_first(const Part& part) {
    if (type_of(part.kind()) == ActorType::object) return true;
    std::vector<Deed> deeds = part.deeds();
    std::erase_if(deeds, [](Deed deed) { return deed == hide || deed == indicate || deed == no_reaction; });
    if (deeds.empty()) return false;
    if (deeds.front() == open_door || (part.does(pull_out) && !part.does_any({pull_over, overtake})))
        return true;
    // With a speed, or with braking told next, it is "a car that has stopped". Its speed is that before.
    const bool moves_first = deeds.size() == 1
                                 ? part.asked.number(Key::speed) > 0
                                 : deeds[1] == brake || deeds[1] == brake_hard || deeds[1] == slow;
    return (deeds.front() == stand || deeds.front() == park) && !moves_first;
}

bool ends_standing(const Part& part) {
    std::vector<Deed> deeds = part.deeds();
    std::erase_if(deeds, [](Deed deed) { return deed == hide || deed == indicate || deed == no_reaction; });
    return type_of(part.kind()) == ActorType::object ||
           (!deeds.empty() && (deeds.back() == stand || deeds.back() == park || deeds.back() == open_door));
}

bool takes_turns(const Request& request, const Part& part) {
    return (&part == &request.ego() || role_of(part, request) == Role::junction) &&
           std::ranges::any_of(request.parts, [](const Part& each) { return each.does(take_turns); });
}

bool leaves_lane(const Part& part) {
    return part.does_any({cut_in, cut_out, change_lane, drift, cross_centre, merge, pull_out, pull_over, spin,
                          lose_control, leave_road, weave}) ||
           (part.does(overtake) && !comes_from_behind(part));
}

bool closes_egos_lane(const Request& request) {
    const auto comes_over = [](const Part& part) { return part.does_any({cut_in, merge, change_lane}); };
    return std::ranges::none_of(request.others(), comes_over) &&
           std::ranges::any_of(request.others(), [&](const Part& part) {
               return role_of(part, request) == Role::closure &&
                      (comes_over(request.ego()) || !part.asked.has(Key::side) ||
                       part.asked.number(Key::side) == request.ego().asked.number(Key::side));
           });
}

bool is_in_next_lane(const Part& part, const Request& request) {
    if (is_at_kerb(part) || part.is_at(Where::oncoming) || part.is_at(Where::roadside) || part.does(filter) ||
        (part.does(cut_out) && !part.does(cut_in)) || (part.does(tailgate) && part.does(overtake)))
        return false;
    if (part.does_any({cut_in, merge, overtake}) || part.is_at(Where::beside)) return true;
    if (has_siren(part) && !part.is_at(Where::ahead) && !part.does_any({tailgate, stand})) return true;
    if (part.does_any({drift, change_lane}) && !part.is_at(Where::ahead) && !part.does(wrong_way))
        return true;
    if (part.is_at(Where::ahead) && part.asked.has(Key::impact)) return false;
    return part.asked.has(Key::side) && is_motor_vehicle(type_of(part.kind())) &&
           part.asked.choice<Side>(Key::side) != request.ego().asked.choice<Side>(Key::side);
}

Role role_of(const Part& part, const Request& request) {
    if (part.is_at(Where::roadside) && stands_at_first(part) && !part.does_any({cross, hide}))
        return Role::along;
    if (part.does(close_lane) || (part.kind() == Kind::cone && !part.does(stand))) return Role::closure;
    if (crosses(part, request)) return Role::across;
    const auto any_other = [&](auto holds) {
        return std::ranges::any_of(request.others(),
                                   [&](const Part& each) { return &each != &part && holds(each); });
    };
    const bool stands_aside = part.does(park) || (part.does(stand) && !part.is_at(Where::ahead));
    const bool moves = part.does_any({cut_out, cut_in, change_lane, brake, brake_hard, pull_out, open_door});
    if (!goes_on_foot(part) && !moves &&
        (((part.does(hide) || stands_aside) &&
          any_other([&](const Part& each) { return crosses(each, request); })) ||
         (part.does(hide) && any_other([&](const Part& each) { return meets_at_junction(each, request); }))))
        return Role::screen;
    return meets_at_junction(part, request) ? Role::junction : Role::along;
}

bool has_role(const Request& request, Role role) {
    return std::ranges::any_of(request.others(),
                               [&](const Part& part) { return role_of(part, request) == role; });
}

}  // namespace nearmiss::scene
