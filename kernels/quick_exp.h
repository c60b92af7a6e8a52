#pragma once

#include <cstdint>
#include <cstring>

#include "kernels/portable.h"

namespace nearmiss::kernels {

/// Within 1e-6 of e^x, relatively, for x from -80 to 80. Unlike std::exp, it vectorises.
NEARMISS_PORTABLE inline float quick_exp(float x) {
    // Adding this leaves a whole number in the lowest bits.
    constexpr float rounder = 0x1.8p23F;
    x = clamped(x, -80.0F, 80.0F);
    const float shifted = x * 1.44269504F + rounder;
    const float power = shifted - rounder;
    // Less ln 2 times the power, in two parts.
    const float r = x - power * 0.693359375F + power * 2.12194440e-4F;
    std::uint32_t bits = 0;
    memcpy(&bits, &shifted, sizeof bits);
    bits = (bits + 127) << 23;
    float scale = 0;
    memcpy(&scale, &bits, sizeof scale);
    return scale *
           (1 +
            r * (1 + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720)))))));
}

}  // namespace nearmiss::kernels
