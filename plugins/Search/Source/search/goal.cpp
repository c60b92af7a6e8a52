#include "plugins/Search/Source/search/goal.h"

#include "plugins/Search/Source/parsing.h"
#include "runtime/core/phrase.h"

namespace nearmiss::search {
namespace {

// A little inside 1.5 s and 1.5 m, so that another way of measuring agrees.
constexpr double conflict_seconds = 1.35;
constexpr double near_metres = 1.35;
constexpr double least_clearance = 0.05;

}  // namespace

Goal::Goal(const std::string& text, const Outcome& calm) : name_(text.substr(0, text.find('='))) {
    if (text == "collision") return;
    if (text == "near-miss") {
        most_ =
            calm.clearance > 4 * least_clearance ? std::min(near_metres, 0.9 * calm.clearance) : near_metres;
        return;
    }
    const std::vector<std::string> ends = split(text.substr(std::min(name_.size() + 1, text.size())), ':');
    if (ends.size() != 2)
        throw Error("the goal \"{}\" is not near-miss, collision, or a range such as ttc=0.5:1", text);
    calm.metric(name_);
    least_ = number_in(ends[0], text);
    most_ = number_in(ends[1], text);
    if (least_ < 0 || most_ <= least_) throw Error("{}: a range rises from 0 or more", text);
}

std::string Goal::describe() const {
    if (is_collision()) return phrase("a collision");
    return name_ == "near-miss" ? phrase("a near miss")
                                : fmt::format(phrase("{} from {} to {}"), name_, least_, most_);
}

double Goal::shortfall(const Outcome& outcome) const {
    constexpr double far_seconds = 5;
    if (is_collision())
        return outcome.is_contact()
                   ? 0
                   : 1 + outcome.clearance / 2 + std::min(outcome.conflict(), far_seconds) / 10;
    if (outcome.clearance < least_clearance) return 1 + outcome.impact_speed / 10;
    if (name_ == "near-miss")
        return std::max(outcome.clearance - most_, 0.0) / 2 +
               std::clamp(outcome.conflict() - conflict_seconds, 0.0, far_seconds) / 3;
    const double value = outcome.metric(name_);
    return value < none ? std::max({least_ - value, value - most_, 0.0}) : far_seconds + outcome.clearance;
}

}  // namespace nearmiss::search
