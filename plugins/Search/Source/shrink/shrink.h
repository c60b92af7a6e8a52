#pragma once

#include "runtime/extension/shrinker.h"
#include "runtime/plugin/host.h"

namespace nearmiss::search {

/// Tries one reduction after another, and keeps each after which the scenario still fails in the same way.
class GreedyShrinker : public Shrinker {
public:
    explicit GreedyShrinker(PluginHost& host) : host_(host) {}

    Shrunk shrink(const Scenario& scenario, const SimulateOptions& options,
                  const Progress& progress) const override;

private:
    PluginHost& host_;
};

}  // namespace nearmiss::search
