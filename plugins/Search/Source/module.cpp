#include "runtime/plugin/module.h"

#include "plugins/Search/Source/search/evaluation.h"
#include "plugins/Search/Source/search/search.h"
#include "plugins/Search/Source/shrink/shrink.h"
#include "plugins/Search/Source/shrink/shrink_evaluation.h"
#include "plugins/Search/Source/sweep/boundary_evaluation.h"
#include "plugins/Search/Source/sweep/sweep.h"
#include "runtime/extension/function_command.h"

namespace nearmiss::search {
namespace {

class FunctionExplorer : public Explorer {
public:
    using Function = Json (*)(PluginHost&, const Scenario&, const Exploration&, const Progress&);

    FunctionExplorer(PluginHost& host, Function function) : host_(host), function_(function) {}
    Json explore(const Scenario& scenario, const Exploration& order, const Progress& progress) override {
        return function_(host_, scenario, order, progress);
    }

private:
    PluginHost& host_;
    Function function_;
};

}  // namespace
}  // namespace nearmiss::search

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<Explorer, search::FunctionExplorer>("search", context.host, search::search_into_folder);
    context.add<Explorer, search::FunctionExplorer>("sweep", context.host, search::sweep_into_folder);
    context.add<Shrinker, search::GreedyShrinker>(std::string(default_shrinker), context.host);
    context.add<Command, FunctionCommand>(
        "eval shrink", std::bind_front(search::evaluate_shrinking, std::ref(context.host)));
    context.add<Command, FunctionCommand>("eval boundary",
                                          std::bind_front(search::evaluate_boundary, std::ref(context.host)));
    context.add<Command, FunctionCommand>("eval search",
                                          std::bind_front(search::evaluate, std::ref(context.host)));
}
