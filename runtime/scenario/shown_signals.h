#pragma once

#include <algorithm>

#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// The lights' programs as they ran in the rollout, in which the story may have switched some.
inline std::vector<SignalProgram> signals_shown(const Scenario& scenario, const Rollout& rollout) {
    std::vector<SignalProgram> programs = rollout.signals;
    for (const SignalProgram& program : scenario.signals) {
        if (std::ranges::count(rollout.signals, program.signal, &SignalProgram::signal) == 0)
            programs.push_back(program);
    }
    return programs;
}

}  // namespace nearmiss
