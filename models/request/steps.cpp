#include "models/request/steps.h"

namespace nearmiss::request {
namespace {

using enum Deed;

bool is_any(Deed deed, std::initializer_list<Deed> deeds) {
    return std::ranges::count(deeds, deed) > 0;
}

bool has(std::span<const Step> steps, std::initializer_list<Deed> deeds) {
    return std::ranges::any_of(steps, [&](const Step& step) { return is_any(step.deed, deeds); });
}

/// Whether the step adds nothing to those before it.
bool repeats(std::span<const Step> earlier, const Step& step) {
    if (!is_any(step.deed, {stand, park, slow, brake, brake_hard, accelerate}))
        return has(earlier, {step.deed});
    // A party may stop, move off and stop again.
    for (std::size_t i = earlier.size(); i-- > 0;) {
        const Deed last = earlier[i].deed;
        if (last == step.deed || (is_any(last, {stand, park}) && step.deed != accelerate)) return true;
        if (is_any(last, {brake, brake_hard}) && is_any(step.deed, {slow, brake})) return true;
        if (!is_any(last, {swerve, indicate, slow, brake, brake_hard, keep})) return false;
    }
    return false;
}

}  // namespace

bool is_change(Deed deed) {
    return !is_any(deed, {keep, straight, hide, no_reaction});
}

std::vector<Step> steps_of_prompt(std::span<const Step> said) {
    std::vector<Step> steps;
    for (Step step : said) {
        // In a prompt a swerve is the event itself, and takes a lane.
        if (step.deed == swerve) step.deed = change_lane;
        // "Spins into our lane" is one thing.
        if (step.deed == cut_in && !steps.empty() && steps.back().deed == spin) continue;
        if (step.deed == change_lane || !has(steps, {step.deed})) steps.push_back(step);
    }
    return steps;
}

std::vector<Step> steps_of_report(std::span<const Step> said) {
    std::vector<Step> steps;
    for (Step step : said) {
        // The tagger has one tag for all skids, and few of them are whole turns.
        if (step.deed == spin) step.deed = lose_control;
        const auto is_done = [&](const Step& other) { return other.deed == step.deed && !other.is_intent; };
        if (step.is_intent && (is_any(step.deed, {straight, brake}) || std::ranges::any_of(said, is_done)))
            continue;
        if (step.deed != keep && !repeats(steps, step)) steps.push_back(step);
    }
    if (has(steps, {turn_left, turn_right, u_turn, turn_off}))
        std::erase_if(steps, [](const Step& step) { return step.deed == straight; });
    if (has(steps, {cut_in}))
        std::erase_if(steps, [](const Step& step) { return is_any(step.deed, {change_lane, drift}); });
    for (const Deed minor : {indicate, slow, swerve, straight, accelerate}) {
        if (steps.size() > action_keys.size())
            std::erase_if(steps, [&](const Step& step) { return step.deed == minor; });
    }
    const auto drives =
        std::ranges::find_if(said, [](const Step& step) { return is_any(step.deed, {keep, straight}); });
    if (drives != said.end() && std::ranges::all_of(steps, &Step::is_intent)) {
        steps.insert(steps.begin(), *drives)->deed = keep;
        steps.front().is_intent = false;
    }
    return steps;
}

}  // namespace nearmiss::request
