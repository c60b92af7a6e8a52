#include "plugins/Events/Source/layout/stage.h"

#include <algorithm>

#include "runtime/core/error.h"

namespace nearmiss::scene {

std::optional<int> Stage::side_of(const Part& part) const {
    const auto side = part.asked.choice<Side>(Key::side);
    return side ? std::optional(sign_of(*side, kerb_side() > 0)) : std::nullopt;
}

double Stage::lane_beside(double offset, int side, bool may_be_oncoming) const {
    if (const auto lane = across.lane_beside(offset, side)) return *lane;
    if (const auto lane = across.lane_beside(offset, side, true); lane && may_be_oncoming) return *lane;
    throw Error("the road has no lane on that side");
}

double Stage::kerb_offset(int side, const Size& size) const {
    constexpr double passing_room = 0.45;
    return side * std::max(across.edge(side) - size.width / 2 - 0.1,
                           (ego().size.width + size.width) / 2 + passing_room);
}

double number_for(Part& part, Key key, double usual) {
    if (const auto asked = part.asked.number(key)) return *asked;
    const double step = slot_of(key).dimension == Dimension::speed && key != Key::lateral_speed ? kmh
                        : key == Key::count                                                     ? 1
                        : key == Key::impact                                                    ? 0.01
                                                                                                : 0.1;
    return part.assumed.values[key] = std::max(0.0, std::round(usual / step) * step);
}

double by_manner(const Part& part, double gentle, double usual, double sudden) {
    const auto manner = part.asked.choice<Vigour>(Key::manner);
    return !manner ? usual : manner == Vigour::sudden ? sudden : gentle;
}

double speed_for(const Stage& stage, Part& part, double usual) {
    if (!part.asked.has(Key::speed)) {
        if (const auto by = part.asked.number(Key::slower_by)) usual = stage.ego_speed() - *by;
        if (const auto by = part.asked.number(Key::faster_by)) usual = stage.ego_speed() + *by;
        if (part.asked.has(Key::slower_by) || part.asked.has(Key::faster_by) || usual == stage.ego_speed())
            return part.assumed.values[Key::speed] = std::max(usual, 0.0);
    }
    return number_for(part, Key::speed, usual);
}

double before_change(const Part& part, double usual) {
    constexpr double hard_braking = 8;
    if (const auto metres = part.asked.number(Key::stop_distance))
        usual = std::min(usual, std::sqrt(2 * hard_braking * *metres));
    const auto to = part.asked.number(Key::final_speed);
    if (!to || (part.does(Deed::accelerate) && part.does_any({Deed::brake, Deed::brake_hard, Deed::slow})))
        return usual;
    return part.does(Deed::accelerate) ? std::clamp(*to - 15 * kmh, 0.0, usual)
                                       : std::max(usual, *to + 20 * kmh);
}

bool asks_gap(const Part& part) {
    return part.asked.has(Key::gap) || part.asked.has(Key::headway) || part.asked.has(Key::ttc);
}

std::optional<double> asked_gap(const Part& part, double follower_speed, double closing_speed) {
    if (const auto gap = part.asked.number(Key::gap)) return gap;
    if (const auto seconds = part.asked.number(Key::headway)) return *seconds * follower_speed;
    const auto seconds = part.asked.number(Key::ttc);
    return seconds && closing_speed > 0.1 ? std::optional(*seconds * closing_speed) : std::nullopt;
}

}  // namespace nearmiss::scene
