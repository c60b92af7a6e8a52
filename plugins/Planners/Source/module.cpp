#include "runtime/plugin/module.h"

#include <functional>

#include "plugins/Planners/Source/cruising.h"
#include "plugins/Planners/Source/planners.h"
#include "plugins/Planners/Source/process_planner.h"
#include "runtime/core/phrase.h"

namespace nearmiss::planners {
namespace {

struct Unreacting : Planning {
    Decision decide(const Situation& situation) override { return {free_acceleration(situation)}; }
};

class NamedPlanner : public Planner {
public:
    using Start = std::function<std::unique_ptr<Planning>()>;

    NamedPlanner(const char* title, Start start) : title_(title), start_(std::move(start)) {}
    std::string title() const override { return title_; }
    std::unique_ptr<Planning> start(const std::string& /*command*/) const override { return start_(); }

private:
    const char* title_;
    Start start_;
};

}  // namespace
}  // namespace nearmiss::planners

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    using namespace planners;
    context.add<Planner, NamedPlanner>("none", phrase("no reaction"),
                                       [] { return std::make_unique<Unreacting>(); });
    context.add<Planner, NamedPlanner>("acc", phrase("ACC with emergency braking"), cruise_control);
    context.add<Planner, NamedPlanner>("careful", phrase("UN R157's careful driver"), careful_driver);
    context.add<Planner, ProcessPlanner>(std::string(process_planner), context.host);
}
