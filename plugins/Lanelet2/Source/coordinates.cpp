#include "plugins/Lanelet2/Source/coordinates.h"

#include "runtime/io/map_projection.h"

namespace nearmiss::lanelet2 {
namespace {

constexpr const char* origin_key = "origin";
constexpr const char* projection_key = "projection";

/// Longitude and latitude.
std::optional<Vec2> degrees_of(Element node) {
    const auto east = xml::parse_number(node.attribute("lon").value()),
               north = xml::parse_number(node.attribute("lat").value());
    return east && north && is_on_the_globe({*east, *north}) ? std::optional(Vec2{*east, *north})
                                                             : std::nullopt;
}

/// Autoware's maps give these, and Autoware uses them.
std::optional<Vec2> local_place_of(pugi::xml_node node) {
    const auto x = xml::parse_number(peek_tag(node, "local_x")),
               y = xml::parse_number(peek_tag(node, "local_y"));
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

/// Known if the local coordinates are those of a square of the military grid, which is UTM less whole 100 km.
GeoReference grid_square_of(Element node, Vec2 place) {
    constexpr double square = 100'000;
    const auto degrees = degrees_of(node);
    if (!degrees) return {};
    const GeoReference utm = utm_frame_about(*degrees);
    const Vec2 origin = utm.origin.position - place;
    const Vec2 corner{square * std::round(origin.x / square), square * std::round(origin.y / square)};
    return distance(origin, corner) < 1 ? GeoReference{utm.projection, {corner}} : GeoReference();
}

Coordinates local_coordinates_of(const std::vector<Element>& nodes) {
    Coordinates coordinates;
    for (const Element node : nodes) {
        node.try_reading([&] {
            const auto place = local_place_of(node);
            if (!place) throw BadElement(node, "has no local_x and local_y, as the other nodes have");
            for (const char* key : {"local_x", "local_y"}) tag_of(node, key);
            if (coordinates.places.empty()) coordinates.geo_reference = grid_square_of(node, *place);
            coordinates.places[node] = *place;
        });
    }
    return coordinates;
}

/// The two numbers of the option, in their order.
std::optional<Vec2> origin_in(const ReadOptions& options) {
    const auto option = options.find(origin_key);
    if (option == options.end()) return std::nullopt;
    const std::string_view text = option->second;
    const std::size_t comma = text.find(',');
    const auto first = xml::parse_number(text.substr(0, comma)),
               second = xml::parse_number(text.substr(comma + 1));
    if (comma != std::string_view::npos && first && second) return Vec2{*first, *second};
    throw OptionError({origin_key}, Error("the origin \"{}\" is not two numbers such as 49.0,8.4", text));
}

std::optional<bool> wants_utm(const ReadOptions& options) {
    const auto option = options.find(projection_key);
    if (option == options.end()) return std::nullopt;
    const std::string name = xml::keyword(option->second);
    if (name == "utm" || name == "local") return name == "utm";
    throw OptionError({projection_key}, Error("the projection \"{}\" is not utm or local", option->second));
}

/// Data sets that hide their place, such as INTERACTION, SinD and highD, put their maps in the open sea at
/// 0°, 0°, and measure their tracks in UTM from there.
bool lies_at_zero(Vec2 degrees) {
    constexpr double reach = 0.1;
    return norm(degrees) < reach;
}

GeoReference frame_of(Vec2 first_node, const ReadOptions& options, Account& account) {
    const std::optional<Vec2> given = origin_in(options);
    // The Lanelet2 library projects with UTM, so an origin that comes with a data set means that.
    const bool is_utm = wants_utm(options).value_or(given || lies_at_zero(first_node));
    if (given && !is_on_the_globe({given->y, given->x})) {
        constexpr double farthest = 1e6;
        const GeoReference zone = utm_frame_about(first_node);
        if (!is_utm || distance(*given, zone.origin.position) > farthest)
            throw OptionError({origin_key},
                              Error("the origin is neither a latitude and a longitude, nor a UTM "
                                    "easting and northing near the map"));
        account.assumed.push_back(fmt::format(
            "The map's coordinates are metres of UTM from easting {}, northing {}.", given->x, given->y));
        return {zone.projection, {*given}};
    }
    const Vec2 origin = given ? Vec2{given->y, given->x} : lies_at_zero(first_node) ? Vec2() : first_node;
    account.assumed.push_back(
        is_utm ? fmt::format("The map's coordinates are metres of UTM from latitude {}, longitude {}.",
                             origin.y, origin.x)
               : fmt::format("The map's coordinates are metres east and north of latitude {}, longitude {}.",
                             origin.y, origin.x));
    return is_utm ? utm_frame_about(origin) : GeoReference{local_projection(origin)};
}

}  // namespace

std::vector<ReadOption> frame_options() {
    return {
        {origin_key,
         phrase(
             "Where x and y are 0: a latitude and a longitude, as 49.0,8.4, or a UTM easting and northing")},
        {projection_key,
         phrase("utm, as the Lanelet2 library has it, or local, for true metres east and north")}};
}

Coordinates coordinates_of(const std::vector<Element>& nodes, const ReadOptions& options, Account& account) {
    const auto local =
        std::ranges::count_if(nodes, [](Element node) { return local_place_of(node).has_value(); });
    const auto global =
        std::ranges::count_if(nodes, [](Element node) { return degrees_of(node).has_value(); });
    if (local > 0 && local >= global && options.empty()) return local_coordinates_of(nodes);
    if (local > 0 && global == 0)
        throw OptionError(
            {origin_key, projection_key},
            Error("has only local_x and local_y, to which an origin or a projection does not apply"));

    Coordinates coordinates;
    std::optional<MapProjection> project;
    for (const Element node : nodes) {
        node.try_reading([&] {
            const auto degrees = degrees_of(node);
            if (!degrees) throw BadElement(node, phrase("has no lat and lon in degrees"));
            if (!project) {
                coordinates.geo_reference = frame_of(*degrees, options, account);
                project.emplace(coordinates.geo_reference);
            }
            coordinates.places[node] = project->on_map(*degrees);
        });
    }
    return coordinates;
}

}  // namespace nearmiss::lanelet2
