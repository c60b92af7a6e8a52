#pragma once

#include "runtime/metrics/criteria/evidence.h"

// The default criteria that concern one actor's driving. That actor has a track.

namespace nearmiss {

/// An actor that is heading for a contact at the end has not been tested.
CriterionResult judge_no_contact(Evidence& evidence, const Criterion& criterion);
CriterionResult judge_on_road(Evidence& evidence, const Criterion& criterion);
CriterionResult judge_no_red_light(Evidence& evidence, const Criterion& criterion);
/// One that takes another road, or stops on an open one, stays out of the test, and so is not tested.
CriterionResult judge_progress(Evidence& evidence, const Criterion& criterion);

}  // namespace nearmiss
