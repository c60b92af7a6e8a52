#include "plugins/View3D/Source/bodies.h"

#include "runtime/render/drawing/draw_lamps.h"

namespace nearmiss::editor {
namespace {

constexpr Colour glass{0x1d2733};
constexpr Colour tyre{0x15171a};
constexpr Colour unlit_brake_light{0x80161a};
constexpr Colour skin{0xd9b08c};
constexpr Colour cloth{0x39424f};

/// Takes side views in shares of the box: x from -0.5 at the back to 0.5, and y from 0 at the ground to 1.
class Sculptor {
public:
    Sculptor(Mesh& mesh, const Actor& actor, const ActorState& state)
        : mesh_(mesh), size_(actor.size), state_(state), paint_(palette::of(actor)) {}

    void part(std::vector<Vec2> side, double right, double left, Colour colour, Finish finish = Finish::lit) {
        for (Vec2& corner : side) corner = {corner.x * size_.length, corner.y * size_.height};
        mesh_.add_prism(state_.pose(), state_.z, side, right * size_.width, left * size_.width, colour,
                        finish);
    }
    void part(std::vector<Vec2> side, double width, Colour colour) {
        part(std::move(side), -width / 2, width / 2, colour);
    }
    void painted(std::vector<Vec2> side, double width = 1) { part(std::move(side), width, paint_); }
    void pair(const std::vector<Vec2>& side, double inner, double outer, Colour colour,
              Finish finish = Finish::lit) {
        part(side, inner, outer, colour, finish);
        part(side, -outer, -inner, colour, finish);
    }

    std::vector<Vec2> wheel(double x, double radius) const {
        return disc({x, radius}, {radius * size_.height / size_.length, radius});
    }
    void running_gear(std::initializer_list<double> axles, double radius, const Lamps& lamps) {
        for (const double x : axles) pair(wheel(x, radius), 0.36, 0.505, tyre);
        const double low = 1.6 * radius;
        const double high = low + 0.14 / size_.height;
        pair(rectangle({0.48, low}, {0.503, high}), 0.26, 0.46, {0xfff6d8}, Finish::glowing);
        pair(rectangle({-0.503, low}, {-0.48, high}), lamps.brake ? 0.2 : 0.28, 0.47,
             lamps.brake ? palette::brake_light : unlit_brake_light, Finish::glowing);
        indicators(lamps, high, 0.5);
    }
    /// At the corners, `aside` from the middle, and from the height `low` up.
    void indicators(const Lamps& lamps, double low, double aside) {
        const Vec2 half{0.12 / size_.length, 0.1 / size_.width};
        const double high = low + 0.16 / size_.height;
        for (const double y : {aside, -aside}) {
            if (!(y > 0 ? lamps.left_indicator : lamps.right_indicator)) continue;
            for (const double x : {0.49, -0.49})
                part(rectangle({x - half.x, low}, {x + half.x, high}), y - half.y, y + half.y,
                     palette::indicator, Finish::glowing);
        }
    }
    void head(double x) {
        part(disc({x, 0.93}, {0.07 * size_.height / size_.length, 0.07}), 0.2 / size_.width, skin);
    }
    Colour paint() const { return paint_; }

private:
    Mesh& mesh_;
    Size size_;
    ActorState state_;
    Colour paint_;
};

void add_doors(Mesh& mesh, const Actor& actor, const ActorState& state, const Lamps& lamps) {
    // In shares of the vehicle's height.
    constexpr double sill = 0.18, waist = 0.58, top = 0.88;
    for (const int side : {1, -1}) {
        if (!(side > 0 ? lamps.left_door : lamps.right_door)) continue;
        const Box door = open_door_of(actor, state, side);
        for (const auto& [low, high, colour] :
             {std::tuple(sill, waist, palette::of(actor)), {waist, top, glass}})
            mesh.add_prism(door.centre, state.z,
                           rectangle({-door.length / 2, low * actor.size.height},
                                     {door.length / 2, high * actor.size.height}),
                           -door.width / 2, door.width / 2, colour);
    }
}

void add_two_wheeler(Sculptor& body, bool motor, const Lamps& lamps) {
    const double thickness = motor ? 0.2 : 0.08;
    for (const double x : {-0.32, 0.32}) body.part(body.wheel(x, 0.2), thickness, tyre);
    body.painted({{-0.32, motor ? 0.3 : 0.2}, {0.05, 0.18}, {0.3, 0.5}, {-0.2, 0.5}}, motor ? 0.45 : 0.1);
    body.pair({{-0.1, 0.2}, {-0.02, 0.2}, {0.02, 0.52}, {-0.2, 0.56}}, 0.12, 0.34, cloth);
    body.painted({{-0.22, 0.52}, {-0.08, 0.5}, {0.1, 0.82}, {-0.04, 0.87}}, 0.65);
    body.pair({{0.02, 0.8}, {0.25, 0.56}, {0.28, 0.6}, {0.06, 0.84}}, 0.33, 0.5, body.paint());
    body.head(0.07);
    body.indicators(lamps, 0.45, 0.35);
    if (lamps.brake)
        body.part(rectangle({-0.5, 0.45}, {-0.42, 0.53}), -0.15, 0.15, palette::brake_light, Finish::glowing);
}

}  // namespace

void add_body(Mesh& mesh, const Actor& actor, const ActorState& state, const Lamps& lamps) {
    add_doors(mesh, actor, state, lamps);
    Sculptor body(mesh, actor, state);
    switch (actor.type) {
        case ActorType::car:
            body.painted({{-0.5, 0.16}, {0.5, 0.16}, {0.5, 0.47}, {0.24, 0.61}, {-0.48, 0.63}, {-0.5, 0.55}});
            body.part({{-0.42, 0.62}, {0.24, 0.6}, {0.07, 0.96}, {-0.3, 0.96}}, 0.86, glass);
            body.painted({{-0.31, 0.95}, {0.08, 0.95}, {0.04, 1}, {-0.27, 1}}, 0.87);
            return body.running_gear({-0.3, 0.31}, 0.22, lamps);
        case ActorType::van:
            body.painted({{-0.5, 0.12}, {0.5, 0.12}, {0.5, 0.42}, {0.38, 0.55}, {0.22, 1}, {-0.5, 1}});
            body.part({{0.1, 0.57}, {0.38, 0.57}, {0.265, 0.89}, {0.1, 0.89}}, 1.01, glass);
            return body.running_gear({-0.3, 0.32}, 0.16, lamps);
        case ActorType::truck:
            body.painted({{0.28, 0.12}, {0.5, 0.12}, {0.5, 0.5}, {0.48, 0.82}, {0.28, 0.82}}, 0.96);
            body.part({{0.37, 0.52}, {0.502, 0.52}, {0.488, 0.75}, {0.37, 0.75}}, 0.97, glass);
            body.part(rectangle({-0.5, 0.15}, {0.28, 0.32}), 0.94, cloth);
            body.painted(rectangle({-0.5, 0.32}, {0.26, 1}));
            return body.running_gear({-0.34, -0.21, 0.37}, 0.15, lamps);
        case ActorType::bus:
            body.painted(rectangle({-0.5, 0.1}, {0.5, 1}));
            body.part(rectangle({-0.47, 0.48}, {0.502, 0.85}), 1.01, glass);
            return body.running_gear({-0.25, 0.29}, 0.16, lamps);
        case ActorType::motorbike:
        case ActorType::bicycle:
            return add_two_wheeler(body, actor.type == ActorType::motorbike, lamps);
        case ActorType::pedestrian:
            body.part({{0.2, 0}, {0.5, 0}, {0.18, 0.5}, {-0.18, 0.5}}, 0.03, 0.3, cloth);
            body.part({{-0.5, 0}, {-0.2, 0}, {0.18, 0.5}, {-0.18, 0.5}}, -0.3, -0.03, cloth);
            body.painted(rectangle({-0.22, 0.48}, {0.22, 0.85}), 0.66);
            body.pair(rectangle({-0.1, 0.45}, {0.1, 0.83}), 0.36, 0.5, body.paint());
            return body.head(0.03);
        case ActorType::animal:
            for (const double x : {-0.44, 0.12})
                body.pair(rectangle({x, 0}, {x + 0.07, 0.45}), 0.2, 0.45, body.paint());
            body.painted(rectangle({-0.5, 0.42}, {0.25, 0.72}));
            body.painted({{0.12, 0.65}, {0.25, 0.6}, {0.5, 0.85}, {0.3, 1}}, 0.45);
            return;
        case ActorType::object:
            body.painted(rectangle({-0.5, 0}, {0.5, 1}));
            body.part(rectangle({-0.505, 0.45}, {0.505, 0.7}), 1.01, palette::text);
            return;
    }
}

}  // namespace nearmiss::editor
