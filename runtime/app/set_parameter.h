#pragma once

#include "runtime/plugin/host.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// Sets a declared parameter, as `story::set_parameter` does. In an opened file a parameter may also pick a
/// catalog entry, a road or an entity, so whatever the user has not edited is read from that file again. If
/// it throws an `Error`, the scenario stays as it was. The rollouts are left alone, except for the tracks of
/// actors that are gone.
void set_parameter(PluginHost& host, Scenario& scenario, std::string_view name, const std::string& value);

}  // namespace nearmiss
