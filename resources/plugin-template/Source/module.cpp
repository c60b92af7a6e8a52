#include "runtime/plugin/module.h"

#include <algorithm>
#include <cmath>

#include "runtime/extension/planner.h"

namespace {

using namespace nearmiss;

class KeepingTwoSeconds : public Planning {
public:
    Decision decide(const Situation& now) override {
        const auto is_in_the_way = [&](const Sighting& other) {
            return other.ahead > 0 && other.ahead < 8 + 2 * now.state.speed && std::abs(other.left) < 2;
        };
        if (std::ranges::any_of(now.others, is_in_the_way)) return {.acceleration = -6};
        return {.acceleration = std::min(now.ego.start.speed - now.state.speed, 2.0)};
    }
};

class OwnPlanner : public Planner {
public:
    std::string title() const override { return "PluginName"; }
    std::unique_ptr<Planning> start(const std::string& /*command*/) const override {
        return std::make_unique<KeepingTwoSeconds>();
    }
};

}  // namespace

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<Planner, OwnPlanner>("PluginName");
}
