#pragma once

#include <filesystem>

#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// A relative path of an actor's model counts from the scenario's file, which a renderer does not know.
inline Scenario with_models_beside(const std::filesystem::path& file, Scenario scenario) {
    for (Actor& actor : scenario.actors) {
        if (!actor.model.empty()) actor.model = file.parent_path() / actor.model;
    }
    return scenario;
}

}  // namespace nearmiss
