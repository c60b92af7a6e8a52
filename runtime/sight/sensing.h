#pragma once

#include <deque>
#include <optional>

#include "runtime/core/random.h"
#include "runtime/sight/visibility.h"

namespace nearmiss {

/// An actor as the ego perceives it.
struct Percept {
    const Actor* actor = nullptr;
    ActorState state;
    const Sensor* sensor = nullptr;  ///< Null without sensors.
    double age = 0;                  ///< The seconds since it was measured.
};

/// What the ego's equipment perceives during one rollout. Noise and dropouts are keyed by the seed, the
/// sensor's name, the actor's id and the frame, so changing one sensor or actor leaves the others' alone.
class Sensing {
public:
    /// `surroundings` and `equipment` outlive it.
    Sensing(const Surroundings& surroundings, const EgoEquipment& equipment, std::uint64_t seed);

    /// Takes in the next frame. `ego` is an index into `actors`.
    void observe(int frame, FrameActors actors, std::size_t ego);

    /// Each actor at most once, from the sensor with the least delay, and then the least noise.
    std::vector<Percept> others() const;
    /// In the order of the road's, and so of their addresses.
    std::vector<const SceneryObject*> scenery() const;

private:
    struct Moment {
        int frame = 0;
        FrameActors present;
        std::size_t ego = 0;
    };
    /// One sensor, or the driver's eyes.
    struct Channel {
        const Sensor* sensor = nullptr;
        int delay = 0;  ///< In frames.
        const Moment* moment = nullptr;
        std::optional<LineOfSight> sight;
    };

    void add_moments_before(const Moment& first);
    std::optional<Percept> measured(const Channel& channel, std::size_t index) const;

    const Surroundings& surroundings_;
    Perception perception_;
    Random random_;
    std::deque<Channel> channels_;  ///< The best first.
    int longest_delay_ = 0;
    std::deque<Moment> history_;  ///< The newest first.
};

}  // namespace nearmiss
