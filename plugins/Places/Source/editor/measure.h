#pragma once

#include "editor/extension/tool.h"

namespace nearmiss::editor {

/// A straight line that is set by two clicks, and shows its length. A third click starts another.
class Measure {
public:
    void click(Vec2 point);
    /// The second point follows the mouse until it is set.
    void hover(Vec2 point);
    void clear() { *this = {}; }

    bool is_started() const { return from_.has_value(); }
    bool is_set() const { return is_set_; }
    /// These need a start.
    Vec2 from() const { return from_.value_or(Vec2()); }
    double length() const { return distance(from(), to_); }

    void paint(Canvas& canvas) const;

private:
    std::optional<Vec2> from_;
    Vec2 to_;
    bool is_set_ = false;
};

}  // namespace nearmiss::editor
