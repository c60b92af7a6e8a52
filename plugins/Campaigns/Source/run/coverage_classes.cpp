#include "plugins/Campaigns/Source/run/coverage_classes.h"

#include "runtime/lanes/road_map.h"

namespace nearmiss::campaigns {
namespace {

using Classes = std::set<std::string>;

constexpr auto straight = "straight", bend = "bend", junction = "junction", slope = "slope",
               traffic_light = "traffic light", one_lane = "one lane each way",
               several_lanes = "several lanes", right_hand = "right-hand traffic",
               left_hand = "left-hand traffic";
constexpr auto day = "day", twilight = "twilight", night = "night";
constexpr std::array speed_bands{"up to 30 km/h", "over 30 to 60 km/h", "over 60 to 90 km/h", "over 90 km/h"};
constexpr double speed_band_width = 30 / 3.6;

constexpr int frames_before = 3 * frames_per_second;
constexpr double widest_bend_radius = 1500, least_slope = 0.02;
/// Bends and slopes are measured over this many metres to either side.
constexpr double reach = 10;
/// The sun's elevation within which it is civil twilight, or as low as to dazzle.
constexpr double twilight_elevation = 6 * pi / 180;
/// A road user is met within this distance or time, at which the criteria count a hazard as reached.
constexpr double meeting_metres = 10, meeting_seconds = 4;

void add_lane(const GraphLane& lane, double s, Classes& classes) {
    if (lane.stop_line && lane.stop_line->control == Control::traffic_light) classes.insert(traffic_light);
    if (lane.in_junction) return void(classes.insert(junction));
    classes.insert(lane.left || lane.right ? several_lanes : one_lane);
    const double from = std::max(s - reach, 0.0), to = std::min(s + reach, lane.centre.length());
    if (to - from < reach) return;
    const double turn =
        std::remainder(lane.centre.pose_at(to).heading - lane.centre.pose_at(from).heading, 2 * pi);
    if (std::abs(turn) * widest_bend_radius > to - from) classes.insert(bend);
    if (std::abs(lane.centre.value_at(lane.z, to) - lane.centre.value_at(lane.z, from)) >
        least_slope * (to - from))
        classes.insert(slope);
}

void add_road(const Scenario& scenario, const Track& ego, int frame, Classes& classes) {
    if (scenario.road.roads.empty()) return;
    const std::shared_ptr<const RoadMap> map = road_map_of(scenario.road);
    bool is_on_road = false;
    for (const ActorState& state : ego.between(frame - frames_before, frame).states) {
        const std::optional<LanePlace> place = map->lane_along(state, only(LaneType::driving));
        if (place) add_lane(map->lane(place->lane), place->s, classes);
        is_on_road |= place.has_value();
    }
    if (!is_on_road) return;
    if (!classes.contains(bend) && !classes.contains(junction)) classes.insert(straight);
    classes.insert(map->side == DrivingSide::left ? left_hand : right_hand);
}

void add_road_users(const search::Concluded& run, Classes& classes) {
    std::set<std::string_view> met;
    for (const Metric metric : {Metric::clearance, Metric::ttc, Metric::pet, Metric::headway}) {
        for (const Reading& reading : run.ego.readings(metric)) {
            if (reading.value <= (metric == Metric::clearance ? meeting_metres : meeting_seconds))
                met.insert(reading.other);
        }
    }
    for (const Actor& actor : run.scenario.actors) {
        if (met.contains(actor.id)) classes.emplace(name_of(actor.type));
    }
}

std::vector<std::string> texts_of(const auto& names) {
    return {names.begin(), names.end()};
}

}  // namespace

const std::vector<CoverageFacet>& coverage_facets() {
    static const std::vector<CoverageFacet> facets{
        {"Road",
         {straight, bend, junction, slope, traffic_light, one_lane, several_lanes, right_hand, left_hand}},
        {"Road user", texts_of(names_of(ActorType{}))},
        {"Weather", texts_of(names_of(Weather{}))},
        {"Surface", texts_of(names_of(RoadState{}))},
        {"Light", {day, twilight, night}},
        {"Ego's top speed", texts_of(speed_bands)}};
    return facets;
}

std::vector<std::string> classes_of(const search::Concluded& run, const KeyMoment& moment) {
    const Conditions& conditions = run.scenario.conditions;
    const double sun = sun_at(conditions.minute).elevation;
    Classes classes{std::string(name_of(conditions.weather)), std::string(name_of(conditions.surface)),
                    sun > twilight_elevation    ? day
                    : sun > -twilight_elevation ? twilight
                                                : night};
    if (const Track* ego = run.scenario.rollouts.back().find_track(ego_id)) {
        add_road(run.scenario, *ego, moment.frame, classes);
        add_road_users(run, classes);
        // A speed that is held just above a round number is still that number.
        constexpr double tolerance = 0.1;
        const double top = std::abs(std::ranges::max(ego->states, {}, [](const ActorState& state) {
                                        return std::abs(state.speed);
                                    }).speed);
        const auto band = static_cast<std::size_t>(std::max(top - tolerance, 0.0) / speed_band_width);
        classes.insert(speed_bands[std::min(band, speed_bands.size() - 1)]);
    }
    return texts_of(classes);
}

}  // namespace nearmiss::campaigns
