#include "models/traffic/sentence/intent.h"

#include <fmt/format.h>

#include "runtime/core/phrase.h"

namespace nearmiss::traffic {

std::string describe(Way way) {
    constexpr std::array<const char*, way_count> words{"",
                                                       phrase("keeps its lane"),
                                                       phrase("turns left"),
                                                       phrase("turns right"),
                                                       phrase("turns off"),
                                                       phrase("changes lane to the left"),
                                                       phrase("changes lane to the right"),
                                                       phrase("changes lane"),
                                                       phrase("drives the wrong way"),
                                                       phrase("crosses the road")};
    return words[static_cast<std::size_t>(way)];
}

std::string describe(Pace pace) {
    constexpr std::array<const char*, pace_count> words{"",
                                                        phrase("keeps its speed"),
                                                        phrase("speeds up"),
                                                        phrase("slows down"),
                                                        phrase("stops"),
                                                        phrase("brakes hard"),
                                                        phrase("reverses"),
                                                        phrase("runs the light")};
    return words[static_cast<std::size_t>(pace)];
}

std::string describe(const Step& step) {
    if (step.way == Way::unsaid || step.pace == Pace::unsaid) return describe(step.way) + describe(step.pace);
    return fmt::format(phrase("{}, and {}"), describe(step.way), describe(step.pace));
}

}  // namespace nearmiss::traffic
