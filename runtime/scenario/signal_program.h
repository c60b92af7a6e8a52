#pragma once

#include <array>
#include <string>
#include <vector>

#include "runtime/core/names.h"

namespace nearmiss {

enum class Light { off, green, amber, red };
constexpr auto names_of(Light) {
    return std::to_array<std::string_view>({"off", "green", "amber", "red"});
}

struct Phase {
    Light light = Light::off;
    int frames = 0;

    bool operator==(const Phase&) const = default;
};

/// What one traffic light shows: its phases from frame 0, over and over. A light without a program is off.
struct SignalProgram {
    std::string signal;
    std::vector<Phase> phases;

    Light light_at(int frame) const {
        int cycle = 0;
        for (const Phase& phase : phases) cycle += phase.frames;
        int left = cycle > 0 ? frame % cycle : 0;
        for (const Phase& phase : phases) {
            if (left < phase.frames) return phase.light;
            left -= phase.frames;
        }
        return Light::off;
    }
    bool operator==(const SignalProgram&) const = default;
};

}  // namespace nearmiss
