#include "plugins/ScenarioControl/Source/scene_account.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plugins/Events/Source/roles.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::scene {
namespace {

constexpr auto always_told =
    std::to_array<std::string_view>({"layout", "lanes", "directions", "driving side", "setting", "traffic"});

std::string_view subject_of(const Topic& topic) {
    return topic.name == "lanes" ? lanes_subject : topic.name;
}

std::string_view value_of(const Topic& topic, int code) {
    return code == 0 ? phrase("does not apply") : topic.values[code];
}

bool meets(const Topic& topic, const Facts& asked, const Facts& measured, bool same) {
    if (topic.name == "layout") return is_kind_of(measured.layout, asked.layout);
    return same ||
           (topic.name == "traffic" && asked.density == Density::dense && measured.density == Density::jam);
}

void add_unsaid(Account& account, const Facts& asked, const Facts& measured) {
    std::vector<std::string> unsaid;
    for (int index = 0; index < scene_topic_count; ++index) {
        const Topic& topic = topics()[index];
        const int found = codes_of(measured)[index];
        if (codes_of(asked)[index] == 0 && found != 0 && std::ranges::count(always_told, topic.name) > 0)
            unsaid.push_back(fmt::format("{}: {}", subject_of(topic), topic.values[found]));
    }
    if (!unsaid.empty())
        account.assumed.push_back(fmt::format("Not asked for: {}.", fmt::join(unsaid, "; ")));
}

void add_features(Account& account, const Fields& scene, const RoadNetwork& network) {
    const auto check = [&](Key key, auto has) {
        if (!scene.has(key)) return;
        const bool found = std::ranges::any_of(network.roads, has);
        account.checks.push_back(
            {std::string(slot_of(key).name), phrase("yes"), found ? "yes" : phrase("none"), found});
    };
    check(Key::crest, [](const Road& road) {
        const auto [low, high] =
            std::ranges::minmax(road.elevation.empty() ? Profile(1) : road.elevation, {}, &Cubic::a);
        return high.a - low.a > 2 && high.s > road.elevation.front().s && high.s < road.elevation.back().s;
    });
    check(Key::cycle_lane, [](const Road& road) {
        return std::ranges::count(road.sections.front().lanes, LaneType::biking, &Lane::type) > 0;
    });
    check(Key::zebra, [](const Road& road) { return !road.crossings.empty(); });
}

void add_limits(Account& account, const Reading& reading) {
    const Facts asked = facts_in(reading.request.scene);
    const auto add_if = [&](bool applies, std::string_view line) {
        if (applies) account.not_done.emplace_back(line);
    };
    add_if(
        asked.layout == Layout::other,
        "The prompt asks for a kind of place that this version cannot make. It makes straight roads, bends, "
        "T-junctions, crossroads, roundabouts, merges, exits and lane drops.");
    add_if(asked.layout == Layout::exit && reading.request.has_event(),
           "A prompt cannot send anyone down the exit. A sketch can.");
    add_if(reading.extras.event == Presence::present || reading.extras.number == Presence::present,
           event_not_understood);
    add_if(reading.extras.weather == Presence::present,
           "Weather and light were not understood. Set them in the World panel.");
    add_if(reading.extras.feature == Presence::present,
           "Of the features of a road, only a median, turn lanes, a crest, cycle lanes and a zebra crossing "
           "can be asked for.");
}

}  // namespace

Facts measured(const LaneGraph& graph, std::span<const Actor> actors) {
    const Place place = central_place(graph);
    return with_traffic(place.facts, measure_traffic(graph, actors, place.pose.position).facts);
}

std::vector<Check> checks_of(const Facts& asked, const Facts& measured) {
    const FactCodes wanted = codes_of(asked);
    const FactCodes found = codes_of(measured);
    std::vector<Check> checks;
    for (int index = 0; index < scene_topic_count; ++index) {
        if (wanted[index] == 0) continue;
        const Topic& topic = topics()[index];
        checks.push_back({std::string(subject_of(topic)), std::string(topic.values[wanted[index]]),
                          std::string(value_of(topic, found[index])),
                          meets(topic, asked, measured, wanted[index] == found[index])});
    }
    return checks;
}

void check_speed_limit(Account& account, const Fields& scene, const Ground& ground) {
    constexpr double rounding = 0.1;
    const auto asked = scene.number(Key::speed_limit);
    if (!asked) return;
    const std::string subject(slot_of(Key::speed_limit).name);
    const GraphLane& lane = *std::ranges::min_element(ground.graph.lanes, {}, [&](const GraphLane& each) {
        return each.type == LaneType::driving && !each.in_junction
                   ? each.centre.project(ground.place.pose.position).distance
                   : HUGE_VAL;
    });
    const double limit = lane.speed_limit.value_or(usual_speed_limit);
    std::erase_if(account.checks, [&](const Check& check) { return check.subject == subject; });
    account.checks.push_back({subject, describe(Key::speed_limit, *asked), describe(Key::speed_limit, limit),
                              std::abs(limit - *asked) < rounding});
}

void add_checks(Account& account, const Reading& reading, const Ground& ground,
                const TrafficMeasure& traffic) {
    Facts asked = facts_in(reading.request.scene);
    // The road is level on the top of a crest.
    if (reading.request.scene.has(Key::crest)) asked.slope = Slope::unsaid;
    // "The motorway" names no layout for one who merges onto it, nor "a country road" for one who turns off
    // it.
    if (asked.layout == Layout::road && std::ranges::any_of(reading.request.parts, [&](const Part& part) {
            return needs_junction(part) || joins_by_ramp(part, reading.request);
        }))
        asked.layout = Layout::unsaid;
    const Facts measured = with_traffic(ground.place.facts, traffic.facts);
    for (Check& check : checks_of(asked, measured)) {
        if (check.subject == "traffic") {
            check.measured =
                fmt::format(phrase("{} ({} vehicles within {} m, {:.1f} for each 100 m of lane)"),
                            check.measured, traffic.vehicles, scene_radius, traffic.per_100_m);
        }
        account.checks.push_back(std::move(check));
    }
    add_features(account, reading.request.scene, ground.road);
    check_speed_limit(account, reading.request.scene, ground);
    add_unsaid(account, asked, measured);
    add_limits(account, reading);
}

}  // namespace nearmiss::scene
