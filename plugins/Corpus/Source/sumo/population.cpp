#include "plugins/Corpus/Source/sumo/population.h"

#include "plugins/Corpus/Source/sumo/tools.h"

namespace nearmiss::corpus {
namespace {

struct Breed {
    const char* sumo_class;
    Size smallest;
    Size largest;
    double acceleration;
    double top_speed;
};

/// In the order of `ActorType`.
constexpr std::array<Breed, actor_type_count> breeds{{
    {"passenger", {3.6, 1.62, 1.35}, {5.2, 2.0, 1.85}, 2.0, 50},
    {"delivery", {4.8, 1.9, 1.9}, {6.6, 2.15, 2.7}, 1.6, 38},
    {"truck", {6.5, 2.3, 2.8}, {12.0, 2.55, 4.0}, 1.1, 25},
    {"bus", {9.5, 2.45, 2.9}, {12.5, 2.55, 3.5}, 1.1, 28},
    {"motorcycle", {1.8, 0.7, 1.35}, {2.4, 0.95, 1.6}, 2.6, 50},
    {"bicycle", {1.6, 0.55, 1.55}, {1.95, 0.7, 1.85}, 0.9, 5.5},
    {"pedestrian", {0.4, 0.45, 1.3}, {0.6, 0.7, 1.95}, 1.0, 1.35},
    {"ignoring", {0.7, 0.3, 0.5}, {2.0, 0.7, 1.6}, 0, 0},
    {"ignoring", {0.3, 0.3, 0.3}, {1.2, 1.0, 1.0}, 0, 0},
}};

const Breed& breed_of(ActorType type) {
    return breeds[static_cast<std::size_t>(type)];
}

}  // namespace

Size random_size(ActorType type, Random& random) {
    const Breed& breed = breed_of(type);
    const double build = random.uniform();
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, 0.6 * build + 0.4 * random.uniform());
    };
    return {between(breed.smallest.length, breed.largest.length),
            between(breed.smallest.width, breed.largest.width),
            between(breed.smallest.height, breed.largest.height)};
}

ActorType random_vehicle_type(double heavy_share, Random& random) {
    if (random.chance(heavy_share)) return random.chance(0.7) ? ActorType::truck : ActorType::bus;
    if (random.chance(0.04)) return ActorType::motorbike;
    return random.chance(0.12) ? ActorType::van : ActorType::car;
}

void add_driver(pugi::xml_node routes, const Actor& actor, double pace, Random& random) {
    const Breed& breed = breed_of(actor.type);
    const bool motor = is_motor_vehicle(actor.type);
    const double top_speed = breed.top_speed * (motor ? random.uniform(0.9, 1.05) : random.uniform(0.7, 1.3));
    const double speed_factor = motor ? pace * std::clamp(random.normal(1, 0.1), 0.7, 1.22) : 1;
    const pugi::xml_node type = add_element(routes, "vType",
                                            {{"id", actor.id},
                                             {"vClass", breed.sumo_class},
                                             {"length", actor.size.length},
                                             {"width", actor.size.width},
                                             {"maxSpeed", top_speed},
                                             {"desiredMaxSpeed", top_speed},
                                             {"speedFactor", speed_factor},
                                             {"speedDev", 0}});
    if (actor.type == ActorType::pedestrian) return;
    for (const Attribute& attribute :
         std::initializer_list<Attribute>{{"carFollowModel", "IDM"},
                                          {"accel", breed.acceleration * random.uniform(0.7, 1.3)},
                                          {"decel", random.uniform(2.2, 3.6)},
                                          {"emergencyDecel", 8.5},
                                          {"tau", random.uniform(0.9, 1.7)},
                                          {"minGap", random.uniform(1.6, 3.0)},
                                          {"lcSpeedGain", random.uniform(0.5, 4)},
                                          {"lcKeepRight", random.uniform(0, 1.5)},
                                          {"lcAssertive", random.uniform(1, 2)},
                                          {"lcOvertakeRight", random.uniform(0, 0.5)},
                                          // Sideways only while rolling, as a car does.
                                          {"maxSpeedLat", random.uniform(0.7, 1.2)},
                                          {"lcMaxSpeedLatStanding", 0},
                                          {"lcMaxSpeedLatFactor", 0.3},
                                          {"jmTimegapMinor", random.uniform(1, 2.5)},
                                          {"jmCrossingGap", 6}}) {
        set(type, attribute);
    }
}

}  // namespace nearmiss::corpus
