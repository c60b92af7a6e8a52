#include "plugins/View3D/Source/mesh.h"

namespace nearmiss::editor {

QVector3D Mesh::local(Point point) const {
    const Vec2 offset = point.position - origin_.position;
    return QVector3D(offset.x, offset.y, point.z - origin_.z);
}

void Mesh::add_face(std::span<const Point> corners, Colour colour, Finish finish) {
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        for (const Point& corner : {corners[i], corners[i + 1], corners.back()})
            vertices_.push_back({local(corner), rgb_of(colour), finish == Finish::glowing ? 1.0F : 0.0F});
    }
}

void Mesh::add_ribbon(std::span<const Point> line, double width, Colour colour, Finish finish) {
    const auto edge = [&](std::size_t i, double side) {
        const Vec2 way = line[std::min(i + 1, line.size() - 1)].position - line[i > 0 ? i - 1 : 0].position;
        return Point{line[i].position + (side * width / 2) * left_of(direction_of(heading_of(way))),
                     line[i].z};
    };
    for (std::size_t i = 1; i < line.size(); ++i)
        add_quad({edge(i - 1, 1), edge(i - 1, -1), edge(i, -1), edge(i, 1)}, colour, finish);
}

void Mesh::add_prism(const Pose& pose, double z, std::span<const Vec2> side, double right, double left,
                     Colour colour, Finish finish) {
    const Vec2 forward = direction_of(pose.heading);
    std::array<std::vector<Point>, 2> ends;
    for (const Vec2 corner : side) {
        ends[0].push_back({pose.position + corner.x * forward + right * left_of(forward), z + corner.y});
        ends[1].push_back({pose.position + corner.x * forward + left * left_of(forward), z + corner.y});
    }
    for (const auto& end : ends) add_face(end, colour, finish);
    for (std::size_t i = 0; i < side.size(); ++i) {
        const std::size_t next = (i + 1) % side.size();
        add_quad({ends[0][i], ends[0][next], ends[1][next], ends[1][i]}, colour, finish);
    }
}

QVector3D rgb_of(Colour colour) {
    return QVector3D(colour.rgb >> 16, colour.rgb >> 8 & 0xff, colour.rgb & 0xff) / 255;
}

std::vector<Vec2> rectangle(Vec2 low, Vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

std::vector<Vec2> disc(Vec2 centre, Vec2 radii) {
    constexpr int sides = 10;
    std::vector<Vec2> rim;
    for (int i = 0; i < sides; ++i) {
        const Vec2 way = direction_of(2 * pi * i / sides);
        rim.push_back(centre + Vec2{radii.x * way.x, radii.y * way.y});
    }
    return rim;
}

}  // namespace nearmiss::editor
