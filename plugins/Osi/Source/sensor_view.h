#pragma once

#include <functional>
#include <set>

#include "plugins/Osi/Source/osi_map.h"
#include "runtime/scenario/conditions.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::osi {

/// A message holds the lane sections that come this near to its host, in metres.
inline constexpr double map_range = 250;

/// One road user at one time.
struct RoadUser {
    const Actor* actor = nullptr;
    ActorState state;
    Vec2 velocity;
    Vec2 acceleration;
    double yaw_rate = 0;
    std::optional<Lamps> lamps;

    /// One that moves along its heading.
    static RoadUser of(const Actor& actor, const ActorState& state) {
        return {&actor, state, state.speed * direction_of(state.heading)};
    }
    /// Sets the acceleration and the yaw rate from how it was some `seconds` before.
    void differentiate(const RoadUser& before, double seconds) {
        acceleration = (1 / seconds) * (velocity - before.velocity);
        yaw_rate = wrap_angle(state.heading - before.state.heading) / seconds;
    }
};

/// What one message shows.
struct ViewContent {
    double time = 0;
    std::optional<Extent> area;  ///< Of the map to show. Unset shows all of it.
    std::span<const RoadUser> users;
    std::span<const SceneryObject* const> scenery;
    /// What a light shows, by its id. One that gives nothing is left out.
    std::function<std::optional<Light>(const std::string&)> light_of;
};

/// Writes the messages of one rollout. An id means the same thing in all of them.
class SensorViewWriter {
public:
    static constexpr std::uint64_t host_id = 1;
    static constexpr std::uint64_t sensor_id = first_map_id - 1;

    /// `host` is the id of the actor whose view it is.
    SensorViewWriter(const RoadNetwork& network, RoadState surface, const std::string& host);

    const OsiMap& map() const { return *map_; }
    /// For what stays the same in all messages, such as the weather.
    wire::SensorView& message() { return view_; }
    /// Leaves the lanes, signs and markings out of later messages, for a reader that has them already.
    void omit_map();

    /// It lasts until the next call.
    const wire::SensorView& write(const ViewContent& content);

private:
    /// The id of an actor, or of one solid of a scenery object.
    std::uint64_t id_of(const std::string& name, std::optional<std::size_t> solid = {});
    void show_map(const std::optional<Extent>& area);
    void add_lights(const ViewContent& content);
    const wire::MovingObject& add_user(const RoadUser& user, const Actor* trailer);
    void add_scenery(const SceneryObject& object);

    std::shared_ptr<const OsiMap> map_;
    RoadState surface_;
    wire::SensorView view_;
    std::map<std::pair<std::string, std::optional<std::size_t>>, std::uint64_t> ids_;
    std::vector<const OsiMap::Section*> sections_;  ///< Those in the last message's area.
    std::set<std::uint64_t> lanes_;                 ///< Those that the reader knows of.
    bool omits_map_ = false;
};

}  // namespace nearmiss::osi
