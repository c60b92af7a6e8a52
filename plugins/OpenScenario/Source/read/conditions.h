#pragma once

#include <functional>

#include "plugins/OpenScenario/Source/read/context.h"

namespace nearmiss::openscenario {

/// Sets the fields `event` and `action` from a <StoryboardElementStateCondition>.
using TakeEvent = std::function<void(Draft&, const Element&)>;

/// A <StartTrigger> or a <StopTrigger>, which may be null. A condition that is not played, or has a fault,
/// gives an unsupported clause.
Trigger read_trigger(const Element* trigger, Context& context, const TakeEvent& take_event);

}  // namespace nearmiss::openscenario
