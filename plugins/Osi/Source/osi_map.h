#pragma once

#include <map>
#include <memory>
#include <optional>

#include "plugins/Osi/Source/fields.h"
#include "runtime/geometry/extent.h"
#include "runtime/scenario/signal_program.h"
#include "runtime/story/roads.h"

namespace nearmiss::osi {

/// Ids from here on are the map's. Road users and scenery have the lower ones.
inline constexpr std::uint64_t first_map_id = 10'000'000;

/// A road network as OSI messages. Safe to share between threads.
class OsiMap {
public:
    struct Bulb {
        std::string signal;
        Light light = Light::off;  ///< That for which it is on.
        wire::TrafficLight message;
    };
    struct StopLine {
        std::string signal;
        Vec2 centre;
    };
    /// One lane section, which a message holds whole or not at all.
    struct Section {
        Extent extent;
        wire::GroundTruth content;  ///< Its lanes, boundaries, signs and stop lines.
        std::vector<Bulb> bulbs;
        std::vector<StopLine> stop_lines;  ///< Of its lights, one on each lane.
    };

    explicit OsiMap(std::shared_ptr<const story::Roads> roads);

    const std::vector<Section>& sections() const { return sections_; }
    /// The id of the lane under a road user, if there is one.
    std::optional<std::uint64_t> lane_under(const ActorState& state) const;
    /// The id of the light whose stop line is nearest to the point. Empty without lights.
    std::string light_nearest(Vec2 point) const;

    /// Keeps the last map that it made.
    static std::shared_ptr<const OsiMap> of(const RoadNetwork& network);

private:
    std::shared_ptr<const story::Roads> roads_;
    std::map<LaneIndex, std::uint64_t> lane_ids_;
    std::vector<Section> sections_;
};

}  // namespace nearmiss::osi
