#include "plugins/OpenScenario/Source/read/environment.h"

#include <set>

#include "runtime/io/xml/reading.h"

namespace nearmiss::openscenario {
namespace {

Weather weather_in(const Element& weather) {
    constexpr double fog_within = 1000;
    const Element* falling = weather.find("Precipitation");
    const std::string_view type =
        falling ? falling->word("precipitationType", {"dry", "rain", "snow"}) : "dry";
    const Element* fog = weather.find("Fog");
    const bool is_foggy = fog && fog->number("visualRange", fog_within) < fog_within;
    static const std::set<std::string> grey{"overcast",   "rainy",      "sixOktas",
                                            "sevenOktas", "eightOktas", "nineOktas"};
    const bool is_grey = grey.contains(weather.text("fractionalCloudCover", weather.text("cloudState", "")));
    if (type != "dry") return type == "snow" ? Weather::snow : Weather::rain;
    return is_foggy ? Weather::fog : is_grey ? Weather::overcast : Weather::clear;
}

}  // namespace

void read_environment(const Element& action, Conditions& conditions) {
    action.is_read = true;
    const Element& environment = action.choice();
    if (const Element* weather = environment.find("Weather")) conditions.weather = weather_in(*weather);
    if (const Element* road = environment.find("RoadCondition")) {
        const double grip = road->number("frictionScaleFactor");
        conditions.surface = grip < 0.4 ? RoadState::icy : grip < 0.85 ? RoadState::wet : RoadState::dry;
    }
    const Element* time = environment.find("TimeOfDay");
    const std::string stamp = time ? time->text("dateTime", "") : "";
    if (const std::size_t at = stamp.find('T'); at != std::string::npos && stamp.size() > at + 5) {
        const double minute = 60 * xml::parse_number(stamp.substr(at + 1, 2)).value_or(12) +
                              xml::parse_number(stamp.substr(at + 4, 2)).value_or(0);
        conditions.minute = std::clamp(static_cast<int>(minute), 0, minutes_per_day - 1);
    }
}

}  // namespace nearmiss::openscenario
