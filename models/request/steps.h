#pragma once

#include "models/request/runs.h"

namespace nearmiss::request {

/// One action that a text gives a road user.
struct Step {
    Step(const Run& run, bool is_only_meant)
        : words(run), deed(static_cast<Deed>(run.tag)), is_intent(is_only_meant) {}

    Stretch words;
    Deed deed;
    bool is_intent;
};

/// Whether it is more than going on as before.
bool is_change(Deed deed);

/// A prompt says an action twice only to explain it, unless that is a lane change.
std::vector<Step> steps_of_prompt(std::span<const Step> said);

/// A report says much twice, and tells of driving along between the actions that matter.
std::vector<Step> steps_of_report(std::span<const Step> said);

}  // namespace nearmiss::request
