#include "plugins/View3D/Source/sky.h"

#include "runtime/core/random.h"

namespace nearmiss::editor {

Sky sky_of(const Conditions& conditions) {
    // The haze of a clear day, which hides the edge of the ground.
    constexpr double farthest_sight = 5000;
    const auto [azimuth, elevation] = sun_at(conditions.minute);
    const auto share = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
    const auto mix = [](Colour from, Colour to, float part) {
        return rgb_of(from) + part * (rgb_of(to) - rgb_of(from));
    };
    const bool clear = conditions.weather == Weather::clear;
    const float day = share((elevation + 0.15) / 0.3);
    const float high = share(elevation / 0.35);
    const QVector3D by_day = clear ? mix({0xe0a583}, {0xa9c8ea}, high)
                                   : rgb_of({conditions.weather == Weather::rain ? 0x858d96U : 0xb9bec4U});
    return {.colour = day * by_day + (1 - day) * rgb_of({0x0b1020}),
            .towards_sun = QVector3D(std::sin(azimuth) * std::cos(elevation),
                                     std::cos(azimuth) * std::cos(elevation), std::sin(elevation)),
            .sunlight = share(elevation / 0.05) * (clear ? 0.42F : 0.12F) * mix({0xffb070}, {0xfff8ea}, high),
            .ambient = (clear ? 0.85F : 1.0F) * mix({0x8a96b8}, {0xe8edf5}, day),
            .visual_range = static_cast<float>(std::min(visual_range(conditions.weather), farthest_sight))};
}

void add_precipitation(Mesh& mesh, Weather weather, Point eye, double seconds) {
    constexpr int count = 2500;
    constexpr double room = 36;
    if (weather != Weather::rain && weather != Weather::snow) return;
    const bool rain = weather == Weather::rain;
    Random random(default_seed);
    // Each drop is fixed in a box that repeats through the world, so that the camera moves through them.
    const auto near = [&](double centre, double drift) {
        return centre + std::remainder(random.uniform(0, room) + drift - centre, room);
    };
    for (int i = 0; i < count; ++i) {
        const Point drop{{near(eye.position.x, 0), near(eye.position.y, 0)},
                         near(eye.z, -seconds * (rain ? 8 : 1.2))};
        const Vec2 away = drop.position - eye.position;
        if (norm(away) < 2) continue;
        const Vec2 side = ((rain ? 0.006 : 0.025) / norm(away)) * left_of(away);
        const double top = drop.z + (rain ? 0.4 : 0.05);
        mesh.add_quad({{{drop.position - side, drop.z},
                        {drop.position + side, drop.z},
                        {drop.position + side, top},
                        {drop.position - side, top}}},
                      palette::text);
    }
}

}  // namespace nearmiss::editor
