#include "plugins/View3D/Scene/sky.h"

#include "runtime/core/random.h"

namespace nearmiss::view3d {

Sky sky_of(const Conditions& conditions) {
    // The haze of a clear day, which hides the edge of the ground.
    constexpr double farthest_sight = 12'000;
    const auto [azimuth, elevation] = sun_at(conditions.minute);
    const auto share = [](double value) { return std::clamp(value, 0.0, 1.0); };
    const double day = share((elevation + 0.1) / 0.22), high = share(elevation / 0.4);
    const Weather weather = conditions.weather;
    const bool is_clear = weather == Weather::clear,
               is_thick = weather == Weather::fog || weather == Weather::snow;
    const double brightness = (weather == Weather::rain ? 0.55 : 0.85) * std::lerp(0.45, 1.0, high);
    const auto by_day = [&](Vec3 at_night, Vec3 low_sun, Vec3 high_sun, Vec3 clouded) {
        return lerp(at_night, is_clear ? lerp(low_sun, high_sun, high) : brightness * clouded, day * day);
    };
    return {.zenith = by_day({0.003, 0.005, 0.014}, {0.09, 0.15, 0.36}, {0.1, 0.3, 0.95},
                             is_thick ? Vec3{0.8, 0.82, 0.86} : Vec3{0.5, 0.54, 0.62}),
            .horizon = by_day({0.014, 0.018, 0.032}, {1.1, 0.62, 0.38}, {0.62, 0.8, 1.1}, {0.8, 0.82, 0.86}),
            .towards_sun = Pose3::of({}, pi / 2 - azimuth, elevation).forward,
            .sunlight = share(elevation / 0.04) *
                        (is_clear                       ? 1
                         : weather == Weather::overcast ? 0.1
                                                        : 0.04) *
                        lerp({1.7, 0.85, 0.38}, {1.4, 1.3, 1.1}, high),
            .ambient = by_day({0.03, 0.04, 0.07}, {0.42, 0.4, 0.5}, {0.45, 0.52, 0.66}, {1.1, 1.14, 1.22}),
            .visual_range = std::min(visual_range(weather), farthest_sight),
            .cloud_cover = is_clear ? 0.25 : 1,
            .darkness = 1 - day,
            .lamp_use = is_clear || weather == Weather::overcast ? share(3 * (1 - day)) : 1,
            .wetness = conditions.surface == RoadState::wet   ? 1
                       : conditions.surface == RoadState::icy ? 0.7
                                                              : 0,
            .snow_cover = weather == Weather::snow ? 1.0 : 0.0};
}

void add_precipitation(Mesh& mesh, Weather weather, Vec3 eye, double seconds) {
    constexpr int count = 3500;
    constexpr double room = 30, nearest = 1.5;
    if (weather != Weather::rain && weather != Weather::snow) return;
    const bool is_rain = weather == Weather::rain;
    const Vec3 velocity = is_rain ? Vec3{0.9, 0.5, -8} : Vec3{0.4, 0.2, -1.2};
    const Vec3 streak = (is_rain ? 0.05 : 0.035) * velocity;
    const Material drop{{0xffffff, is_rain ? 0.42 : 0.95}, Finish::drop};
    Random random(default_seed);
    // Each drop is fixed in a box that repeats through the world, so that the camera moves through them.
    const auto near = [&](double centre, double speed) {
        return centre + std::remainder(random.uniform(0, room) + speed * seconds - centre, room);
    };
    for (int i = 0; i < count; ++i) {
        const Vec3 top{near(eye.x, velocity.x), near(eye.y, velocity.y), near(eye.z, velocity.z)};
        if (norm(top - eye) < nearest) continue;
        const Vec3 side = (is_rain ? 0.008 : 0.024) * unit(cross(top - eye, streak));
        mesh.add_quad({top - side, top + side, top + side + streak, top - side + streak}, drop,
                      {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}});
    }
}

}  // namespace nearmiss::view3d
