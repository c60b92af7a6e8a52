#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {

std::optional<int> Stage::side_of(const Part& part) const {
    const auto side = part.asked.choice<Side>(Key::side);
    return side ? std::optional(sign_of(*side, kerb_side() > 0)) : std::nullopt;
}

std::optional<int> Stage::towards_of(const Part& part) {
    const auto towards = part.asked.choice<Towards>(Key::towards);
    return towards ? std::optional(towards == Towards::left ? 1 : -1) : std::nullopt;
}

const Course& Stage::course_of(const Way& of) const {
    if (!of.course) of.course = std::make_shared<const Course>(map.graph(), of, grip);
    return *of.course;
}

bool asks_gap(const Part& part) {
    return part.asked.has(Key::gap) || part.asked.has(Key::headway) || part.asked.has(Key::ttc);
}

std::optional<double> asked_gap(const Part& part, double follower_speed, double closing_speed) {
    if (const auto gap = part.asked.number(Key::gap)) return gap;
    if (const auto seconds = part.asked.number(Key::headway)) return *seconds * follower_speed;
    const auto seconds = part.asked.number(Key::ttc);
    return seconds ? std::optional(*seconds * std::max(closing_speed, same_speed)) : std::nullopt;
}

}  // namespace nearmiss::scene
