#include <algorithm>
#include <set>

#include "plugins/View3D/Scene/actors/shape.h"
#include "runtime/render/drawing/draw_lamps.h"

// Cars, vans, trucks and buses. The proportions are chosen by eye.

namespace nearmiss::view3d {
namespace {

/// A body in side view. Places along it are shares of its length, from -0.5 at the back to 0.5. Heights are
/// shares of its height.
struct Style {
    double nose = 0;  ///< The height of the bonnet's front.
    double waist = 0;
    double screen_foot = 0;  ///< Where the windscreen begins.
    double roof_front = 0;
    double windows_end = 0;
    double roof_back = 0;
    double back_foot = 0;   ///< Where the back window ends.
    double tumblehome = 0;  ///< How much narrower the roof is, as a share of the width.
    double window_top = 1;
    int side_windows = 2;
    bool has_back_window = true;
    double wheel_radius = 0;  ///< In metres, for a body of the usual size.
};

// clang-format off
//                        nose  waist screen roof   windows roof    back    tumble window
constexpr Style saloon   {0.50, 0.63, 0.24,  0.06,  -0.21,  -0.23,  -0.37,  0.20,  1,    2, true,  0.33};
constexpr Style hatchback{0.52, 0.63, 0.27,  0.08,  -0.28,  -0.36,  -0.485, 0.19,  1,    2, true,  0.32};
constexpr Style estate   {0.50, 0.63, 0.25,  0.08,  -0.38,  -0.41,  -0.488, 0.18,  1,    3, true,  0.33};
constexpr Style suv      {0.57, 0.64, 0.25,  0.11,  -0.37,  -0.42,  -0.488, 0.15,  1,    3, true,  0.37};
constexpr Style pickup   {0.57, 0.63, 0.25,  0.13,  -0.13,  -0.16,  -0.185, 0.14,  1,    2, true,  0.40};
constexpr Style panel_van{0.44, 0.54, 0.37,  0.23,  0.10,   -0.49,  -0.497, 0.08,  0.82, 1, false, 0.35};
constexpr Style truck_cab{0.55, 0.56, 0.49,  0.38,  -0.08,  -0.48,  -0.495, 0.04,  0.84, 1, false, 0.50};
constexpr Style coach    {0.41, 0.42, 0.498, 0.48,  -0.46,  -0.492, -0.498, 0.03,  0.85, 8, false, 0.48};
// clang-format on

constexpr auto car_paints =
    std::to_array<std::uint32_t>({0x1f4f96, 0xa81d1d, 0xb4b9be, 0x34383e, 0x2d5e4c, 0x6d7780, 0x4f8fc0,
                                  0xc7b590, 0x17284a, 0xc9631f, 0x6b1f2c});
constexpr auto fleet_paints =
    std::to_array<std::uint32_t>({0x1d5aa6, 0xb9261f, 0xe0b020, 0x2b7a52, 0xc3c7ca});

/// The ego is white, as it is from above.
Colour paint_of(const Actor& actor, Random& random) {
    if (actor.service == Service::fire) return {0xc4161c};
    if (actor.service == Service::ambulance) return {0xe9d51e};
    if (actor.id == ego_id || actor.service == Service::police) return colours::white;
    return {actor.type == ActorType::car ? random.pick(car_paints) : random.pick(fleet_paints)};
}

/// The left half of a cross-section, as y and z from the bottom up, mirrored to a whole one at `x`.
Mesh::Ring ring_at(double x, std::initializer_list<Vec2> half) {
    Mesh::Ring ring;
    for (const Vec2 point : half) ring.push_back({x, point.x, point.y});
    for (std::size_t i = half.size(); i-- > 0;) ring.push_back({x, -ring[i].y, ring[i].z});
    return ring;
}

/// The index on the left half of the quad that begins at a ring's point.
std::size_t mirrored(std::size_t point, std::size_t half) {
    return point < half ? point : point + 1 == 2 * half ? point : 2 * half - 2 - point;
}

class VehicleBuilder {
public:
    VehicleBuilder(const Actor& actor, Random random)
        : actor_(actor), size_(actor.size), half_(actor.size.width / 2), random_(random) {
        paint_ = {paint_of(actor, random_), Finish::paint};
    }

    Shape build(bool tows, bool is_parked) && {
        is_parked_ = is_parked;
        if (!actor_.towed_by.empty())
            add_trailer();
        else if (actor_.type == ActorType::truck)
            add_truck(tows);
        else
            add_one_body();
        return std::move(shape_);
    }

private:
    Style style() {
        constexpr double tall_car = 1.62, low_van = 2.0, long_car = 5.1, short_car = 4.3;
        if (actor_.type == ActorType::bus) return coach;
        if (size_.height > low_van) return panel_van;
        if (size_.height > tall_car) return size_.length > long_car ? pickup : suv;
        return size_.length < short_car ? hatchback
                                        : random_.pick(std::array{saloon, saloon, hatchback, estate});
    }

    void set_body(const Style& style, double back, double front, double height) {
        style_ = style;
        back_ = back;
        front_ = front;
        height_ = height;
        radius_ = std::min({style.wheel_radius, 0.36 * style.waist * height, 0.12 * size_.length});
    }
    double x_at(double share) const { return std::lerp(back_, front_, share + 0.5); }
    double waist() const { return style_.waist * height_; }
    double sill() const { return 0.62 * radius_; }

    void add_one_body() {
        const bool is_bus = actor_.type == ActorType::bus;
        set_body(style(), -size_.length / 2, size_.length / 2, size_.height);
        const std::array axles{x_at(is_bus ? 0.28 : 0.31), x_at(is_bus ? -0.23 : -0.29)};
        add_body(axles);
        add_axles(axles);
        if (is_bus)
            shape_.mesh.add_box({back_ + 0.01, -0.75 * half_, 0.56 * height_},
                                {back_ + 0.2, 0.75 * half_, 0.85 * height_}, {colours::glass, Finish::glass});
        add_back(back_, is_bus ? 0.8 * waist() : std::min(waist() - 0.2, 1.0));
    }

    void add_truck(bool tows) {
        const double front = size_.length / 2, cab = std::min(2.2, 0.36 * size_.length);
        set_body(truck_cab, front - cab, front, (tows ? 1 : 0.86) * size_.height);
        std::vector axles{x_at(-0.05), -0.27 * size_.length};
        if (size_.length > 8) axles.push_back(axles.back() - 2.5 * radius_);
        add_body({axles.data(), 1});
        add_axles(axles);
        add_load(tows ? -front : back_ - 0.12);
    }

    void add_trailer() {
        set_body(truck_cab, -size_.length / 2, size_.length / 2, size_.height);
        radius_ = std::min(radius_, 0.14 * size_.height);
        std::vector axles{-0.2 * size_.length};
        for (int i = 0; size_.length > 8 && i < 2; ++i) axles.push_back(axles.back() - 2.5 * radius_);
        add_axles(axles);
        add_load(front_);
    }

    /// The chassis, and a box on it up to `end`.
    void add_load(double end) {
        const double back = -size_.length / 2, floor = 2 * radius_ + 0.12;
        shape_.mesh.add_box({back + 0.05, -0.55 * half_, radius_},
                            {std::max(back_, end), 0.55 * half_, floor}, {colours::trim});
        shape_.mesh.add_box({back, -0.95 * half_, 0.9 * radius_}, {back + 0.12, 0.95 * half_, 1.7 * radius_},
                            {colours::trim});
        add_back(back, 1.2 * radius_);
        if (end <= back) return;
        const Material box = actor_.service == Service::none ? Material{{0xd9dbdc}, Finish::paint} : paint_;
        const double stripe = std::lerp(floor, size_.height, 0.16);
        shape_.mesh.add_box({back, -half_, floor}, {end, half_, stripe}, paint_);
        shape_.mesh.add_box({back, -half_, stripe}, {end, half_, size_.height}, box);
        // The gap between the back doors, and their bars.
        for (const double y : {-0.45 * half_, 0.0, 0.45 * half_})
            shape_.mesh.add_box({back - 0.015, y - 0.015, floor}, {back, y + 0.015, size_.height - 0.08},
                                {y == 0 ? colours::trim : colours::steel});
    }

    void add_axles(std::span<const double> axles) {
        const double width = std::min(0.7 * radius_, 0.3 * half_);
        for (const double x : axles) {
            for (const double side : {1, -1})
                add_wheel(shape_, {x, side * (half_ - width / 2 - 0.01), radius_}, width,
                          x == axles.front() && actor_.towed_by.empty());
        }
        shape_.wheelbase = axles.front() - axles.back();
    }

    void add_body(std::span<const double> axles) {
        shape_.waist = waist() + 0.03;
        add_lower_body(axles);
        add_cabin();
        add_front();
        for (const int side : {1, -1}) {
            if (!is_parked_) add_door(side);
        }
        if (actor_.service != Service::none) add_beacons();
    }

    /// Up to the waist, with an arch over each axle.
    void add_lower_body(std::span<const double> axles) {
        constexpr int arch_steps = 8;
        constexpr double corner = 0.45;
        const double arch = radius_ + 0.05, screen = x_at(style_.screen_foot),
                     cabin_end = x_at(style_.back_foot);
        std::set<double> stations{screen, cabin_end};
        for (const double inset : {0.0, 0.06, 0.2, corner}) stations.insert({back_ + inset, front_ - inset});
        for (const double axle : axles) {
            stations.insert({axle - arch - 0.01, axle + arch + 0.01});
            for (int i = 0; i <= arch_steps; ++i)
                stations.insert(axle + arch * std::cos(pi * i / arch_steps));
        }
        std::vector<Mesh::Ring> rings;
        for (const double x : stations) {
            if (x < back_ || x > front_) continue;
            const double rounding = std::pow(std::max(0.0, 1 - std::min(x - back_, front_ - x) / corner), 3);
            const double ahead = std::max(0.0, x - screen) / (front_ - screen);
            const double top =
                std::lerp(waist(), style_.nose * height_, ahead * ahead) - 0.4 * style_.tumblehome * rounding;
            const double y = half_ * (1 - 0.9 * style_.tumblehome * rounding);
            double bottom = sill() + 0.06 * rounding;
            for (const double axle : axles) {
                if (std::abs(x - axle) < arch + 0.005)
                    bottom = radius_ + std::sqrt(std::max(0.0, arch * arch - (x - axle) * (x - axle)));
            }
            bottom = std::min(bottom, top - 0.13);
            rings.push_back(ring_at(x, {{y, bottom},
                                        {y, top - 0.12},
                                        {0.98 * y, top - 0.05},
                                        {0.92 * y, top - 0.005},
                                        {0.55 * y, top + 0.012}}));
        }
        const bool has_bed = cabin_end - back_ > 0.25 * size_.length;
        shape_.mesh.add_loft(rings, [&](std::size_t ring, std::size_t point) {
            const double x = rings[ring].front().x;
            const bool is_open = x < screen && x > (has_bed ? back_ + 0.1 : cabin_end - 0.01);
            return mirrored(point, 5) > 4 || (mirrored(point, 5) >= 3 && is_open) ? Material{colours::trim}
                                                                                  : paint_;
        });
        shape_.mesh.add_box({back_ + 0.15, -0.68 * half_, 0.8 * sill()},
                            {front_ - 0.15, 0.68 * half_, 0.85 * style_.nose * height_ - 0.08},
                            {colours::tyre});
    }

    void add_cabin() {
        constexpr double half_pillar = 0.045;
        const double screen = x_at(style_.screen_foot), roof_front = x_at(style_.roof_front);
        const double windows_end = x_at(style_.windows_end), roof_back = x_at(style_.roof_back);
        std::vector<double> pillars;
        std::set<double, std::greater<>> stations{screen, roof_front, windows_end, roof_back,
                                                  x_at(style_.back_foot)};
        const double first_window = std::lerp(screen, roof_front, 0.6);
        for (int i = 1; i < style_.side_windows; ++i) {
            pillars.push_back(std::lerp(first_window, windows_end, 1.0 * i / style_.side_windows));
            stations.insert({pillars.back() + half_pillar, pillars.back() - half_pillar});
        }
        std::vector<Mesh::Ring> rings;
        for (const double x : stations) {
            const double risen = x > roof_front || x < roof_back     ? 0
                                 : x == roof_front || x == roof_back ? 0.94
                                                                     : 1;
            const double top = std::lerp(waist(), height_ - 0.02, risen);
            const double foot =
                half_ * (0.97 - 0.25 * style_.tumblehome - (x < back_ + 0.2 ? 0.6 * style_.tumblehome : 0));
            const auto side_at = [&](double z) {
                return Vec2{foot - style_.tumblehome * half_ * (z - waist()) / (height_ - waist()), z};
            };
            const Vec2 shoulder = side_at(top - 0.05);
            rings.push_back(ring_at(x, {side_at(waist() - 0.06),
                                        side_at(std::min(shoulder.y - 0.005, style_.window_top * height_)),
                                        shoulder,
                                        {shoulder.x - 0.07, top},
                                        {0.4 * shoulder.x, top + 0.02}}));
        }
        const Material glass{colours::glass, Finish::glass};
        shape_.mesh.add_loft(rings, [&](std::size_t ring, std::size_t point) {
            const double x = (rings[ring].front().x + rings[ring + 1].front().x) / 2;
            const bool is_pillar =
                std::ranges::any_of(pillars, [&](double at) { return std::abs(x - at) < half_pillar; });
            const std::size_t band = mirrored(point, 5);
            if (band == 0 && x > windows_end) return is_pillar ? Material{colours::trim} : glass;
            return band >= 3 && (x > roof_front || (x < roof_back && style_.has_back_window)) ? glass
                                                                                              : paint_;
        });
        for (const double side : {1, -1}) {
            const Vec3 mirror{screen - 0.3, side * (half_ + 0.04), waist() + 0.08 * height_ / 1.5};
            shape_.mesh.add_ellipsoid(mirror, {0.05, 0.1, 0.045 * height_}, paint_, 6);
        }
    }

    /// A lamp across the vehicle from `inner` to `outer`, in shares of half the width, whose face is at `x`.
    void add_lamp(double x, double side, Vec2 across, Vec2 heights, Colour colour, Lamp lamp) {
        const double outwards = x > 0 ? 1 : -1;
        const Vec3 from{x - outwards * 0.16, side * across.x * half_, heights.x};
        const Vec3 to{x + outwards * 0.012, side * across.y * half_, heights.y};
        shape_.mesh.add_box(from, to, {colour, is_parked_ ? Finish::glass : Finish::lamp, 0, lamp});
        shape_.lamps.push_back({{to.x, (from.y + to.y) / 2, (from.z + to.z) / 2}, colour, lamp});
    }

    /// Half the width of the body's ends, as a share.
    double end_share() const { return 1 - 0.9 * style_.tumblehome; }

    void add_front() {
        const double top = std::min(style_.nose * height_ - 0.4 * style_.tumblehome - 0.03, 1.0),
                     end = end_share();
        const Vec2 heights{top - 0.12, top};
        for (const double side : {1, -1}) {
            add_lamp(front_, side, {0.56 * end, 0.9 * end}, heights, colours::headlamp, Lamp::night);
            add_lamp(front_ - 0.01, side, {0.9 * end, std::min(1.01, 1.07 * end)}, heights,
                     colours::indicator, side > 0 ? Lamp::left_indicator : Lamp::right_indicator);
        }
        const double grille_top = actor_.type == ActorType::truck ? 0.85 * waist() : top - 0.01;
        shape_.mesh.add_box({front_ - 0.1, -0.5 * end * half_, top - 0.14},
                            {front_ + 0.008, 0.5 * end * half_, grille_top}, {colours::trim});
        add_bumper(front_);
    }

    void add_back(double x, double low) {
        const double end = x == back_ && actor_.towed_by.empty() ? end_share() : 0.92;
        for (const double side : {1, -1}) {
            add_lamp(x, side, {0.52 * end, std::min(1.005, 1.06 * end)}, {low, low + 0.1}, colours::tail_lamp,
                     Lamp::tail);
            add_lamp(x, side, {0.76 * end, std::min(1.005, 1.06 * end)}, {low - 0.06, low},
                     colours::indicator, side > 0 ? Lamp::left_indicator : Lamp::right_indicator);
            add_lamp(x, side, {0.58 * end, 0.76 * end}, {low - 0.06, low}, colours::white, Lamp::reverse);
        }
        if (style_.has_back_window) {
            const Vec3 third{x_at(style_.roof_back) - 0.05, 0, std::lerp(waist(), height_, 0.88)};
            shape_.mesh.add_box(
                third - Vec3{0.04, 0.2, 0.012}, third + Vec3{0.04, 0.2, 0.018},
                {colours::tail_lamp, is_parked_ ? Finish::glass : Finish::lamp, 0, Lamp::brake});
        }
        add_bumper(x);
    }

    /// With its number plate.
    void add_bumper(double x) {
        const double outwards = x > 0 ? 1 : -1, y = 0.96 * end_share() * half_;
        shape_.mesh.add_box({x - outwards * 0.3, -y, sill()}, {x + outwards * 0.01, y, sill() + 0.15},
                            {colours::trim});
        const double plate = std::min(0.26, 0.4 * half_);
        shape_.mesh.add_box({x, -plate, sill() + 0.17}, {x + outwards * 0.016, plate, sill() + 0.28},
                            {{0xd8d8d0}});
    }

    /// It is drawn shut, and shows only while it is open, as does the dark doorway behind it.
    void add_door(int side) {
        const Box open = open_door_of(actor_, {}, side);
        const Vec3 hinge = raised(open.centre * Vec2{-open.length / 2, 0}, 0);
        const int door = shape_.add({Joint::Motion::door, hinge, wrap_angle(open.centre.heading - pi)});
        const int doorway = shape_.add({Joint::Motion::doorway, hinge});
        const double top = std::min(style_.window_top * height_, height_ - 0.1), low = sill() + 0.08;
        const auto add_panel = [&](double thickness, double from, double to, const Material& material) {
            shape_.mesh.add_box({-open.length, -side * thickness, from}, {0, side * 0.006, to}, material,
                                {hinge});
        };
        add_panel(open.width, low, waist(), paint_.on(door));
        add_panel(0.02, low, waist() - 0.06, Material{colours::tyre}.on(doorway));
        const double slant = std::min(0.6 * open.length, x_at(style_.screen_foot) - x_at(style_.roof_front));
        const std::array frame{hinge + Vec3{0, 0, waist()}, hinge + Vec3{-slant, -side * 0.08, top},
                               hinge + Vec3{-open.length, -side * 0.08, top},
                               hinge + Vec3{-open.length, 0, waist()}};
        shape_.mesh.add_quad(frame, {colours::glass, Finish::glass, door});
        for (std::size_t i = 1; i < frame.size(); ++i)
            shape_.mesh.add_tube(frame[i - 1], frame[i], 0.025, 0.025, paint_.on(door), 4);
    }

    void add_beacons() {
        const double x = x_at(style_.roof_front) - 0.45;
        for (const double side : {1, -1}) {
            const Lamp lamp = side > 0 ? Lamp::left_beacon : Lamp::right_beacon;
            shape_.mesh.add_box({x - 0.12, side * 0.04, height_ - 0.03},
                                {x + 0.12, side * 0.6 * half_, height_ + 0.09},
                                {colours::beacon, Finish::lamp, 0, lamp});
            shape_.lamps.push_back({{x, side * 0.35 * half_, height_ + 0.1}, colours::beacon, lamp});
        }
        const double stripe = waist() - 0.13;
        shape_.mesh.add_box({x_at(-0.4), -half_ - 0.004, stripe - 0.1}, {x_at(0.3), half_ + 0.004, stripe},
                            {{actor_.service == Service::police ? 0x1747b5U
                              : actor_.service == Service::fire ? 0xf0e040U
                                                                : 0x1b8a45U}});
    }

    const Actor& actor_;
    Size size_;
    double half_;  ///< Of the width.
    Random random_;
    Material paint_;
    bool is_parked_ = false;
    Shape shape_;
    // Of the body, which on a truck is only the cab.
    Style style_;
    double back_ = 0;
    double front_ = 0;
    double height_ = 0;
    double radius_ = 0;  ///< Of the wheels.
};

}  // namespace

Shape vehicle_shape(const Actor& actor, bool tows, Random random) {
    return VehicleBuilder(actor, random).build(tows, false);
}

Mesh parked_car_mesh(const Size& size, Random random) {
    const Actor car{.size = size};
    return VehicleBuilder(car, random).build(false, true).mesh;
}

}  // namespace nearmiss::view3d
