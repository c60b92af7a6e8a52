#include "plugins/OpenStreetMap/Source/options.h"

#include <regex>

#include <fmt/ranges.h>

#include "runtime/io/map_projection.h"
#include "runtime/io/xml/element.h"

namespace nearmiss::osm {
namespace {

constexpr double usual_radius = 300, least_radius = 10, most_radius = 20'000;

/// As web maps copy it: "52.4751, 13.4295", "52,4751 13,4295", "33.87° S, 151.21° E" or 52°28'30.4"N
/// 13°25'46.2"E.
Vec2 place_in(const std::string& text) {
    constexpr std::size_t longest = 100;
    static const std::string number = R"(\d+(?:[.,]\d+)?)";
    static const std::string angle =
        fmt::format(R"(([-+]?{0})\s*(?:°\s*(?:({0})\s*(?:'|′)\s*(?:({0})\s*(?:"|″))?)?)?\s*)", number);
    static const std::regex pattern(R"(\s*)" + angle + R"(([NS]?)\s*[,;/ ]\s*)" + angle + R"(([EW]?)\s*)",
                                    std::regex::icase);
    std::smatch parts;
    if (text.size() <= longest && std::regex_match(text, parts, pattern)) {
        const auto degrees_from = [&](std::size_t first) {
            const auto value = [&](std::size_t index) {
                std::string digits = parts[index];
                std::ranges::replace(digits, ',', '.');
                return std::abs(xml::parse_number(digits).value_or(0));
            };
            const bool is_negative = parts.str(first).starts_with('-') ||
                                     is_one_of(xml::keyword(parts.str(first + 3)), {"s", "w"});
            return (is_negative ? -1 : 1) * (value(first) + value(first + 1) / 60 + value(first + 2) / 3600);
        };
        if (const Vec2 place{degrees_from(5), degrees_from(1)}; is_on_the_globe(place)) return place;
    }
    throw OptionError(
        {"place"}, Error("the place \"{}\" is not a latitude and a longitude such as 52.4751,13.4295", text));
}

double radius_in(const std::string& text) {
    const std::optional<double> radius = length_in(xml::keyword(text), most_radius);
    if (radius >= least_radius) return *radius;
    throw OptionError({"radius"}, Error("the radius \"{}\" is not a number of metres from {} to {}", text,
                                        least_radius, most_radius));
}

template <class Choice>
std::optional<Choice> choice_in(const ReadOptions& given, const std::string& key) {
    if (!given.contains(key)) return std::nullopt;
    if (const auto choice = from_name<Choice>(xml::keyword(given.at(key)))) return choice;
    throw OptionError({key}, Error("the option {} is \"{}\", and not one of {}", key, given.at(key),
                                   fmt::join(names_of(Choice{}), ", ")));
}

}  // namespace

std::vector<ReadOption> offered_options() {
    return {{"place", phrase("The latitude and longitude to crop around, such as 52.4751, 13.4295")},
            {"radius", phrase("How many metres around it to keep; 300 if there is a place")},
            {"side", phrase("The side that traffic keeps to: left or right")},
            {"roads", phrase("Which to keep: main, streets, or all, with driveways and parking aisles")}};
}

Options options_in(const ReadOptions& given) {
    Options options{.side = choice_in<DrivingSide>(given, "side"),
                    .roads = choice_in<RoadChoice>(given, "roads").value_or(RoadChoice::streets)};
    if (given.contains("place")) options.crop = {place_in(given.at("place")), usual_radius};
    if (given.contains("radius")) options.crop.radius = radius_in(given.at("radius"));
    return options;
}

}  // namespace nearmiss::osm
