#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "editor/session/session.h"
#include "editor/widgets/language.h"

namespace nearmiss::editor {

template <class Point>
struct Registered {
    QString name;
    const Point* extension = nullptr;
    typename Point::Traits traits;
};

/// The tools, panels or overlays in the order of their traits. One that cannot start is reported and left
/// out.
template <class Point>
std::vector<Registered<Point>> ordered(Session& session) {
    std::vector<Registered<Point>> found;
    for (const std::string& name : session.host().names<Point>()) {
        try {
            const Point& extension = session.host().get<Point>(name);
            found.push_back({QString::fromStdString(name), &extension, extension.traits()});
        } catch (const std::exception& error) {
            Q_EMIT session.failed(Session::tr("A plugin could not start"), translated(error.what()));
        }
    }
    std::ranges::stable_sort(found, {}, [](const Registered<Point>& entry) { return entry.traits.order; });
    return found;
}

}  // namespace nearmiss::editor
