#include "plugins/OpenScenario/Source/environment.h"

#include "runtime/io/xml/writing.h"

namespace nearmiss::openscenario {

void write_environment(pugi::xml_node global_action, const Conditions& conditions, Target target) {
    using xml::add;
    constexpr double full_sun_lux = 100'000;
    constexpr double moderate_mm_per_hour = 5;
    const bool clear = conditions.weather == Weather::clear;
    const bool falls = conditions.weather == Weather::rain || conditions.weather == Weather::snow;
    const auto [azimuth, elevation] = sun_at(conditions.minute);

    const auto environment =
        add(add(global_action, "EnvironmentAction"), "Environment", {{"name", "conditions"}});
    add(environment, "TimeOfDay",
        {{"animation", false},
         {"dateTime",
          fmt::format("2000-03-20T{:02}:{:02}:00", conditions.minute / 60, conditions.minute % 60)}});
    const int minor = target.minor;
    const auto weather =
        add(environment, "Weather",
            {minor >= 2 ? xml::Attribute{"fractionalCloudCover", clear ? "zeroOktas" : "eightOktas"}
                        : xml::Attribute{"cloudState", clear   ? "free"
                                                       : falls ? "rainy"
                                                               : "overcast"}});
    const double sunshine = (clear ? 1 : 0.15) * std::max(0.0, std::sin(elevation));
    // ScenarioRunner takes the intensity for the share of clear sky.
    const bool is_carla = target.purpose == Purpose::carla;
    const double intensity = is_carla ? (clear ? 1 : 0.15) : std::round(full_sun_lux * sunshine);
    add(weather, "Sun",
        {{"azimuth", fmt::format("{:.4f}", azimuth)},
         {"elevation", fmt::format("{:.4f}", elevation)},
         {minor >= 2 ? "illuminance" : "intensity", intensity}});
    // ScenarioRunner makes the densest fog of any shorter range than this.
    constexpr double fogless_in_carla = 1000;
    const double least_range = is_carla && conditions.weather != Weather::fog ? fogless_in_carla : 0;
    add(weather, "Fog", {{"visualRange", std::max(visual_range(conditions.weather), least_range)}});
    add(weather, "Precipitation",
        {{"precipitationType", falls ? name_of(conditions.weather) : "dry"},
         minor > 0 ? xml::Attribute{"precipitationIntensity", falls ? moderate_mm_per_hour : 0}
                   : xml::Attribute{"intensity", falls ? 0.5 : 0}});
    if (conditions.surface != RoadState::dry || minor == 0)
        add(environment, "RoadCondition", {{"frictionScaleFactor", grip_of(conditions.surface)}});
}

}  // namespace nearmiss::openscenario
