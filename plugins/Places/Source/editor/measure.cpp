#include "plugins/Places/Source/editor/measure.h"

#include "editor/widgets/wording.h"

namespace nearmiss::editor {

void Measure::click(Vec2 point) {
    is_set_ = from_ && !is_set_ && point != from_;
    if (!is_set_) from_ = point;
    to_ = point;
}

void Measure::hover(Vec2 point) {
    if (!is_set_) to_ = point;
}

void Measure::paint(Canvas& canvas) const {
    if (!from_) return;
    const std::array ends{*from_, to_};
    canvas.line(ends, {palette::ink, 4});
    canvas.line(ends, {palette::selection, 2});
    for (const Vec2 end : ends) canvas.dot(end, 3.5, palette::selection, {palette::ink});
    if (length() == 0) return;
    const double heading = heading_of(to_ - *from_) * 180 / pi;
    const QString text = QString("%1 m   %2°").arg(number_text(length(), 2), number_text(heading, 1));
    canvas.label(to_ + Vec2{0, 8 / canvas.view().scale}, text.toStdString(), palette::selection);
}

}  // namespace nearmiss::editor
