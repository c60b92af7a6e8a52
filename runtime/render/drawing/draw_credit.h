#pragma once

#include "runtime/render/drawing/canvas.h"

namespace nearmiss {

/// Writes a map's credit, if it has one, above the bottom edge. A narrow picture has it up to its first
/// comma.
inline void draw_credit(Canvas& canvas, const std::string& credit) {
    constexpr double above_edge = 36, pixels_per_letter = 9;
    if (credit.empty()) return;
    const View& view = canvas.view();
    const bool fits = static_cast<double>(credit.size()) * pixels_per_letter < view.size.x;
    canvas.label(view.world_at({view.size.x / 2, view.size.y - above_edge}),
                 fits ? credit : credit.substr(0, credit.find(',')), palette::text.faded(0.7));
}

}  // namespace nearmiss
