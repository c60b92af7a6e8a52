#pragma once

#include <algorithm>
#include <array>
#include <span>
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

constexpr Light light_among(std::span<const Phase> phases, int frame) {
    int cycle = 0;
    for (const Phase& phase : phases) cycle += phase.frames;
    int left = cycle > 0 ? frame % cycle : 0;
    for (const Phase& phase : phases) {
        if (left < phase.frames) return phase.light;
        left -= phase.frames;
    }
    return Light::off;
}

/// What one traffic light shows: its phases from frame 0, over and over. A light without a program is off.
struct SignalProgram {
    std::string signal;
    std::vector<Phase> phases;

    Light light_at(int frame) const { return light_among(phases, frame); }
    /// The cycle begins so many frames later, so that much of its end comes first.
    void delay(int frames) {
        int cycle = 0;
        for (const Phase& phase : phases) cycle += phase.frames;
        for (int left = cycle > 0 ? (frames % cycle + cycle) % cycle : 0; left > 0;) {
            const Phase moved{phases.back().light, std::min(left, phases.back().frames)};
            phases.back().frames -= moved.frames;
            if (phases.back().frames == 0) phases.pop_back();
            phases.insert(phases.begin(), moved);
            left -= moved.frames;
        }
    }
    bool operator==(const SignalProgram&) const = default;
};

}  // namespace nearmiss
