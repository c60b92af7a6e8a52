#pragma once

#include <QCoreApplication>

#include "runtime/extension/places.h"
#include "runtime/plugin/host.h"

namespace nearmiss::editor {

/// Words for a point of a map.
class PlaceText {
    Q_DECLARE_TR_FUNCTIONS(Viewport)

public:
    /// Its x and y and, on a geo-referenced map, its latitude and longitude.
    QString of(Vec2 point, const GeoReference& reference, PluginHost& host);

private:
    GeoReference reference_;
    Geodesy::Locator locator_;
};

}  // namespace nearmiss::editor
