#include "plugins/ScenarioControl/Source/scene_account.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runtime/core/phrase.h"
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

void add_limits(Account& account, const Reading& reading) {
    const Facts& asked = reading.asked;
    const auto add_if = [&](bool applies, const char* line) {
        if (applies) account.not_done.emplace_back(line);
    };
    add_if(!account.prompt.empty() && asked == Facts{.extras = asked.extras},
           "The prompt names no road or traffic that this version understands, so the seed alone chose the "
           "scene.");
    for (const std::string& words : reading.unread)
        account.not_done.push_back(fmt::format("Not understood: \"{}\".", words));
    add_if(
        asked.layout == Layout::other,
        "The prompt asks for a kind of place that this version cannot make. It makes straight roads, bends, "
        "T-junctions, crossroads, merges and roundabouts.");
    add_if(asked.extras.event == Presence::present,
           "The manoeuvres, speeds and distances in the prompt were not applied. Sketch a path to direct an "
           "actor.");
    add_if(asked.extras.number == Presence::present,
           "The numbers of actors in the prompt were not applied: only their kinds and the density of "
           "traffic were.");
    add_if(asked.extras.weather == Presence::present,
           "Weather and light were not taken from the prompt. Set them in the World panel.");
    add_if(asked.extras.feature == Presence::present,
           "Features such as crossings, special lanes, parking, roadworks and scenery were not added.");
}

}  // namespace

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

void add_checks(Account& account, const Reading& reading, const Place& place, const TrafficMeasure& traffic) {
    const Facts& asked = reading.asked;
    const Facts measured = with_traffic(place.facts, traffic.facts);
    for (Check& check : checks_of(asked, measured)) {
        if (check.subject == "traffic") {
            check.measured =
                fmt::format(phrase("{} ({} vehicles within {} m, {:.1f} for each 100 m of lane)"),
                            check.measured, traffic.vehicles, scene_radius, traffic.per_100_m);
        }
        account.checks.push_back(std::move(check));
    }
    add_unsaid(account, asked, measured);
    add_limits(account, reading);
}

}  // namespace nearmiss::scene
