#include "editor/viewport/place_text.h"

#include "editor/widgets/wording.h"
#include "runtime/core/error.h"

namespace nearmiss::editor {

QString PlaceText::of(Vec2 point, const GeoReference& reference, PluginHost& host) {
    if (std::exchange(reference_, reference) != reference) {
        locator_ = {};
        try {
            if (!reference.projection.empty()) locator_ = host.get<Geodesy>("proj").locator_for(reference);
        } catch (const Error&) {
            // A map whose projection is not known has metres alone.
            locator_ = {};
        }
    }
    QString metres = tr("x %1 m   y %2 m").arg(number_text(point.x, 1), number_text(point.y, 1));
    const std::optional<Vec2> degrees = locator_ ? locator_(point) : std::nullopt;
    if (!degrees) return metres;
    constexpr int decimals = 6;
    return tr("lat %1°   lon %2°").arg(number_text(degrees->y, decimals), number_text(degrees->x, decimals)) +
           "   " + metres;
}

}  // namespace nearmiss::editor
