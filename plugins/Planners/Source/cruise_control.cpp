#include "plugins/Planners/Source/cruising.h"
#include "plugins/Planners/Source/object_memory.h"
#include "plugins/Planners/Source/planners.h"

namespace nearmiss::planners {
namespace {

constexpr double headway = 1.5;
constexpr double most_comfort_braking = 3.5;
constexpr double half_lane = 1.5;
constexpr double emergency_ttc = 1;
constexpr double emergency_braking = 8;
constexpr int latency_frames = 2;

/// It heeds only what is in its path already.
class CruiseControl : public Planning {
public:
    Decision decide(const Situation& situation) override {
        double acceleration = lawful_acceleration(situation);
        bool is_alarmed = false;
        for (const Sighting& other : memory_.others_in(situation)) {
            const Relation relation = relation_to(other, situation);
            if (other.ahead <= 0) continue;
            if (std::abs(other.left) < half_lane && relation.speed > -1)
                acceleration = std::min(
                    acceleration, following_acceleration(situation, relation, headway, most_comfort_braking));
            // Once it brakes, it does so until it closes in no more.
            is_alarmed |= relation.side_gap < 0 &&
                          relation.ttc() < (alarmed_frames_ > latency_frames ? 3 : 1) * emergency_ttc;
        }
        alarmed_frames_ = is_alarmed ? alarmed_frames_ + 1 : 0;
        return {alarmed_frames_ > latency_frames ? -emergency_braking : acceleration};
    }

private:
    ObjectMemory memory_;
    int alarmed_frames_ = 0;
};

}  // namespace

std::unique_ptr<Planning> cruise_control() {
    return std::make_unique<CruiseControl>();
}

}  // namespace nearmiss::planners
