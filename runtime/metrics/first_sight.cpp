#include "runtime/metrics/first_sight.h"

#include <map>

#include "runtime/metrics/hazards/hazards.h"
#include "runtime/scenario/equipment_settings.h"
#include "runtime/sight/sensing.h"

namespace nearmiss {
namespace {

/// Each costs a pass over the rollout, and a longer list would not be read.
constexpr std::size_t most_actors = 20;

Json rounded(std::optional<double> value) {
    return value ? Json(std::round(*value * 100) / 100) : Json();
}

std::vector<std::string> actors_that_matter(const Scenario& scenario, const Rollout& rollout,
                                            const Criticality& ego) {
    std::vector<std::string> ids;
    const auto add = [&](const std::string& id) {
        if (ids.size() < most_actors && std::ranges::count(ids, id) == 0 && rollout.find_track(id))
            ids.push_back(id);
    };
    if (const auto metric = ego.most_critical()) add(ego.worst(*metric)->other);
    for (const auto& hazard : hazards_of(scenario, rollout)) {
        for (const Actor* actor : hazard) add(actor->id);
    }
    for (const Metric metric : {Metric::ttc, Metric::pet}) {
        std::vector<Reading> readings = ego.readings(metric);
        std::ranges::stable_sort(readings, {}, &Reading::value);
        for (const Reading& reading : readings) add(reading.other);
    }
    if (const Reading* nearest = ego.worst(Metric::clearance)) add(nearest->other);
    return ids;
}

/// By id: the frame in which the sensors first report the actor. It is what a planner was told.
std::map<std::string_view, int> first_detections(const Scenario& scenario, const Rollout& rollout) {
    std::map<std::string_view, int> frames;
    const Surroundings surroundings(scenario.road, scenario.conditions);
    Sensing sensing(surroundings, scenario.ego_equipment, rollout.account.seed.value_or(default_seed));
    for_each_frame_of(ego_id, scenario, rollout, [&](int frame, const FrameActors& now, std::size_t ego) {
        sensing.observe(frame, now, ego);
        for (const Percept& percept : sensing.others()) frames.emplace(percept.actor->id, frame);
    });
    return frames;
}

std::string text_of(const Emergence& moment) {
    const std::string metres = fmt::format("{:.{}f}", moment.clearance, moment.clearance < 10 ? 1 : 0);
    return moment.ttc
               ? fmt::format("{:.1f} s, {} m, TTC {:.1f} s", time_of(moment.frame), metres, *moment.ttc)
               : fmt::format("{:.1f} s, {} m", time_of(moment.frame), metres);
}

}  // namespace

std::vector<FirstSight> first_sights_of(const Scenario& scenario, const Rollout& rollout,
                                        const Criticality& ego) {
    const Track* own = rollout.find_track(ego_id);
    if (!own) return {};
    const Visibility visibility(scenario, rollout, ego_id);
    const bool has_sensors = scenario.ego_equipment.perception == Perception::sensors;
    const auto detections =
        has_sensors ? first_detections(scenario, rollout) : std::map<std::string_view, int>();

    std::vector<FirstSight> sights;
    for (const std::string& id : actors_that_matter(scenario, rollout, ego)) {
        const Track& track = *rollout.find_track(id);
        const Criticality pair(scenario, rollout, ego_id, id);
        const auto emergence_at = [&](int frame) {
            const Reading* ttc = pair.at(Metric::ttc, frame);
            return Emergence{frame,
                             clearance(box_of(scenario.actor(ego_id).size, *own->at(frame)),
                                       box_of(scenario.actor(id).size, track.continued_to(frame))),
                             ttc ? std::optional(ttc->value) : std::nullopt};
        };
        const Reading* closest = pair.worst(Metric::clearance);
        FirstSight& sight = sights.emplace_back(id, closest ? closest->frame : 0);
        for (const FrameSpan span : visibility.spans_of(id)) {
            if (!sight.first)
                sight.first = emergence_at(span.first);
            else if (span.first <= sight.critical_frame)
                sight.again = emergence_at(span.first);
        }
        sight.has_sensors = has_sensors;
        if (detections.contains(id)) sight.detected = emergence_at(detections.at(id));
    }
    return sights;
}

std::string describe(const FirstSight& sight) {
    std::string text = sight.first ? "first visible at " + text_of(*sight.first) : "never visible";
    if (sight.again) text += "; hidden, and visible again at " + text_of(*sight.again);
    if (sight.has_sensors)
        text += sight.detected ? "; first detected at " + text_of(*sight.detected) : "; never detected";
    return text;
}

Json summary_of(const FirstSight& sight) {
    const auto time = [](const std::optional<Emergence>& moment) {
        return moment ? Json(time_of(moment->frame)) : Json();
    };
    Json row{{"actor", sight.actor},
             {"first_visible_s", time(sight.first)},
             {"distance_m", sight.first ? rounded(sight.first->clearance) : Json()},
             {"ttc_s", sight.first ? rounded(sight.first->ttc) : Json()},
             {"visible_again_s", time(sight.again)}};
    if (sight.has_sensors) row["first_detected_s"] = time(sight.detected);
    row["summary"] = describe(sight);
    return row;
}

Json summary_of(const EgoEquipment& equipment) {
    const auto add_numbers = [](Json& object, const auto& table, const auto& owner) {
        for (const auto& number : table) {
            const std::optional<double> value = number.of(owner);
            object[std::string(number.key)] = value ? fmt::format("{:.6g} {}", *value, number.unit) : "none";
        }
    };
    Json summary{{"perception", name_of(equipment.perception)}};
    if (equipment.actuators != Actuators()) add_numbers(summary, actuator_numbers(), equipment.actuators);
    if (equipment.perception != Perception::sensors) return summary;
    for (const Sensor& sensor : equipment.sensors) {
        Json row{{"name", sensor.name}, {"kind", name_of(sensor.kind)}};
        add_numbers(row, sensor_numbers(), sensor);
        summary["sensors"].push_back(std::move(row));
    }
    return summary;
}

}  // namespace nearmiss
