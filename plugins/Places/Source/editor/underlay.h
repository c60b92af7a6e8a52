#pragma once

#include <QImage>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// In metres: about what the viewport shows of an empty scenario.
inline constexpr Extent usual_view{{-100, -55}, {100, 55}};

/// Where a picture lies on the map, and how it is shown.
struct Placement {
    Pose centre;
    double metres_per_pixel = 1;
    double opacity = 0.6;

    bool operator==(const Placement&) const = default;
};

/// The picture of a scenario, which is kept in its `plugin_data`.
class Underlay {
public:
    /// Decodes the scenario's, unless that is the one that it has. Returns whether there is one.
    bool follow(const Scenario& scenario);

    const QImage& image() const { return image_; }
    const Placement& placement() const { return placement_; }
    bool covers(Vec2 point) const;

    /// It is shown there instead, while it is dragged.
    std::optional<Placement> dragged;

private:
    std::string stored_;
    QByteArray encoded_;
    QImage image_;
    Placement placement_;
};

/// Reads a picture on the worker, and makes it the underlay as one undo step. One that does not say where it
/// is gets about the size and place of `shown`.
void load_underlay(Session& session, const std::filesystem::path& file, const Extent& shown);
void place_underlay(Session& session, const QString& title, const Placement& placement);
void remove_underlay(Session& session);

/// Whether the file is a picture that says where it is.
bool is_map_picture(PluginHost& host, const std::filesystem::path& file);

}  // namespace nearmiss::editor
