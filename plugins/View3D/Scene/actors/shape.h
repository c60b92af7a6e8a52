#pragma once

#include "plugins/View3D/Scene/mesh.h"
#include "runtime/core/random.h"

// The built-in shapes of actors. Each fills its actor's box, with x forward from the ground under its centre.

namespace nearmiss::view3d {

/// How a part of a shape turns about `pivot`.
struct Joint {
    enum class Motion { none, wheel, steered_wheel, door, doorway, limb };

    Motion motion = Motion::none;
    Vec3 pivot{};
    /// A wheel's radius, the angle of an open door, or the metres in which a limb swings to and fro.
    double size = 0;
    /// A limb swings forward by bias + swing × sin(phase + its share of the stride).
    double swing = 0;
    double bias = 0;
    double phase = 0;
    int parent = 0;
};

/// Where a lamp glows at night.
struct LampPlace {
    Vec3 position;
    Colour colour;
    Lamp lamp = Lamp::night;
};

struct Shape {
    Mesh mesh;
    std::vector<Joint> joints{Joint()};
    std::vector<LampPlace> lamps{};
    double wheelbase = 0;
    /// From its own seat, what is higher is not drawn, since it hides nothing in the simulation either.
    double waist = -1;

    /// Returns its index.
    int add(const Joint& joint) {
        joints.push_back(joint);
        return static_cast<int>(joints.size()) - 1;
    }
};

/// Its style and its colours follow from its size and its id. One that `tows` a trailer carries no load
/// itself.
Shape shape_of(const Actor& actor, bool tows = false);

/// With its lamps off and its doors shut for good.
Mesh parked_car_mesh(const Size& size, Random random);

// The parts of `shape_of`.
Shape vehicle_shape(const Actor& actor, bool tows, Random random);
Shape two_wheeler_shape(const Actor& actor, Random random);
Shape person_shape(const Size& size, Random random);
Shape animal_shape(const Size& size, Random random);

/// A tyre with its rim, across the vehicle. Returns its joint.
int add_wheel(Shape& shape, Vec3 centre, double width, bool is_steered);
void add_cone(Mesh& mesh, Vec3 foot, double width, double height);

namespace colours {
inline constexpr Colour tyre{0x1b1c1f};
inline constexpr Colour trim{0x2a2c30};
inline constexpr Colour steel{0x9aa0a6};
inline constexpr Colour glass{0x1c262e};
inline constexpr Colour white{0xeceeef};
inline constexpr Colour headlamp{0xfff4dc};
inline constexpr Colour tail_lamp{0xff1e14};
inline constexpr Colour indicator{0xff9a10};
inline constexpr Colour beacon{0x2a62ff};
}  // namespace colours

}  // namespace nearmiss::view3d
