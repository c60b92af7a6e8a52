#include "runtime/plugin/module.h"

#include "plugins/Bench/Source/benchmarks.h"
#include "runtime/extension/function_command.h"

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    const auto add = [&](const char* name, auto benchmark) {
        context.add<Command, FunctionCommand>(name, std::bind_front(benchmark, std::ref(context.host)));
    };
    add("bench rollout", bench::time_rollouts);
    add("bench scaling", bench::time_scaling);
    add("bench generate", bench::time_scenes);
    add("bench metrics", bench::time_metrics);
    add("bench sight", bench::time_sight);
    add("bench city", bench::time_city);
    add("bench render", bench::time_rendering);
    add("bench road-edit", bench::time_road_edits);
}
