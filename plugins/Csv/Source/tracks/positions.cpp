#include "plugins/Csv/Source/tracks/positions.h"

#include "plugins/Csv/Source/tracks/stretches.h"
#include "runtime/io/map_projection.h"

namespace nearmiss::csv {
namespace {

/// Whether all positions could be degrees, and would be absurd as metres.
bool looks_geographic(const std::vector<LoggedTrack>& tracks) {
    // As degrees these are 1 m, 100 km, and 200 m from one row to the next.
    constexpr double least_extent = 1e-5, most_extent = 1, longest_step = 2e-3;
    std::vector<double> xs, ys, steps;
    for (const LoggedTrack& track : tracks) {
        for (Vec2 before = track.samples.front().state.position; const TimedState& sample : track.samples) {
            xs.push_back(sample.state.position.x);
            ys.push_back(sample.state.position.y);
            steps.push_back(distance(sample.state.position, std::exchange(before, sample.state.position)));
        }
    }
    // A receiver without a fix writes zeros, so the outermost rows do not count.
    constexpr double outermost = 0.05;
    const Vec2 low{quantile(xs, outermost), quantile(ys, outermost)};
    const Vec2 high{quantile(xs, 1 - outermost), quantile(ys, 1 - outermost)};
    const double extent = distance(low, high);
    return (is_on_the_globe(low) || is_on_the_globe({low.y, low.x})) && norm(low) > most_extent &&
           extent > least_extent && extent < most_extent && quantile(steps, 1 - outermost) < longest_step;
}

/// No road vehicle is wider in metres, and hardly a car narrower in feet.
constexpr double widest_vehicle = 4.5;

/// Of the vehicles with four wheels or more. Nothing if none has that side.
std::optional<double> median_side(const std::vector<LoggedTrack>& tracks, double Size::* side) {
    std::vector<double> sides;
    for (const LoggedTrack& track : tracks) {
        if (track.type < ActorType::motorbike && track.size.*side > 0) sides.push_back(track.size.*side);
    }
    if (sides.empty()) return {};
    return quantile(sides, 0.5);
}

/// Whether vehicles are too wide for metres. Nothing if there are no widths.
std::optional<bool> looks_like_feet(const std::vector<LoggedTrack>& tracks) {
    const std::optional<double> width = median_side(tracks, &Size::width);
    if (!width) return {};
    return *width > widest_vehicle;
}

/// The boxes in a picture have a width and a height but no length, and one of the two is a vehicle's length.
void check_for_picture_boxes(const std::vector<LoggedTrack>& tracks, const Layout& layout) {
    constexpr double widest_usual_vehicle = 3, tallest_usual_vehicle = 4;
    if (!layout.column(Field::width) || !layout.column(Field::height) || layout.column(Field::length) ||
        layout.is_reference_stated)
        return;
    const auto is_upright_size = [&](const LoggedTrack& track) {
        return track.size.width <= widest_usual_vehicle && track.size.height <= tallest_usual_vehicle;
    };
    if (!std::ranges::all_of(tracks, is_upright_size))
        throw OptionError(
            {"reference", "y-axis", "length", "width", "height"},
            Error("has a width and a height but no length, as boxes in a picture have, so it is not "
                  "known which point x and y give"));
}

/// Of the sizes whose headings state none: that of the positions, unless the vehicles' widths rule it out.
Unit size_unit_of(const std::vector<LoggedTrack>& tracks, const Layout& layout, const Unit& of_positions) {
    const std::optional<double> width = median_side(tracks, &Size::width);
    if (!width || layout.is_own_export) return of_positions;
    if (layout.column(Field::width)->unit) return *layout.column(Field::width)->unit;
    // Without types, the tracks may be of people.
    const double narrowest = layout.column(Field::type) ? 1 : 0.3;
    const auto fits = [&](const Unit& unit) {
        return *width * unit.in_si >= narrowest && *width * unit.in_si <= widest_vehicle;
    };
    if (fits(of_positions)) return of_positions;
    const auto* other = std::ranges::find_if(length_units, fits);
    return other == length_units.end() || other->in_si > 1 ? of_positions : *other;
}

Unit position_unit_of(const std::vector<LoggedTrack>& tracks, const Layout& layout) {
    if (layout.position_unit) return *layout.position_unit;
    if (layout.is_own_export) return metre;
    // Copies of it that were converted to metres often keep its headings.
    if (layout.source() == Source::ngsim) {
        const bool has_cars = std::ranges::count(tracks, ActorType::car, &LoggedTrack::type) > 0;
        return !has_cars || looks_like_feet(tracks).value_or(true) ? foot : metre;
    }
    if (looks_geographic(tracks)) {
        if (layout.source() == Source::sumo) return degree;
        throw OptionError(
            {"position-unit", "x", "y"},
            Error("the columns \"{}\" and \"{}\" look like degrees of longitude and latitude, not metres",
                  layout.heading_of(Field::x), layout.heading_of(Field::y)));
    }
    if (!layout.column(Field::width) || layout.column(Field::width)->unit ||
        !looks_like_feet(tracks).value_or(false))
        return metre;
    throw OptionError({"position-unit"},
                      Error("its vehicles are too wide for the column \"{}\" to be in metres",
                            layout.heading_of(Field::width)));
}

double project(std::vector<LoggedTrack>& tracks, Scenario& scenario) {
    // The median, since the first row may have no fix.
    std::vector<double> longitudes, latitudes;
    for (const TimedState& sample : tracks.front().samples) {
        longitudes.push_back(sample.state.position.x);
        latitudes.push_back(sample.state.position.y);
    }
    const Vec2 middle{quantile(longitudes, 0.5), quantile(latitudes, 0.5)};
    if (!is_on_the_globe(middle))
        throw OptionError({"x", "y", "position-unit"},
                          Error("{} and {} are not a longitude and a latitude", middle.x, middle.y));
    GeoReference& reference = scenario.road.geo_reference;
    if (reference.projection.empty()) {
        if (!scenario.road.roads.empty())
            throw OptionError(
                {"map"},
                Error("its positions are longitudes and latitudes, and its map has no geographic reference"));
        reference = {
            fmt::format("+proj=tmerc +lat_0={} +lon_0={} +ellps=WGS84 +units=m", middle.y, middle.x)};
    }
    scenario.account.assumed.push_back(
        fmt::format(phrase("Longitudes and latitudes are projected with {}."), reference.projection));
    const MapProjection projection(reference);
    // Receivers write such values as 999 while they have no fix.
    std::size_t without_fix = 0;
    for (LoggedTrack& track : tracks) {
        for (TimedState& sample : track.samples)
            sample.state.position = is_on_the_globe(sample.state.position)
                                        ? projection.on_map(sample.state.position)
                                        : Vec2{not_given, not_given};
        without_fix += std::erase_if(track.samples, [](const TimedState& sample) {
            return !std::isfinite(norm(sample.state.position));
        });
    }
    std::erase_if(tracks, [](const LoggedTrack& track) { return track.samples.empty(); });
    if (tracks.empty()) throw Error("none of its longitudes and latitudes can be projected");
    if (without_fix > 0)
        scenario.account.not_done.push_back(fmt::format(
            phrase("{} row(s) were left out, since their longitude and latitude cannot be projected."),
            without_fix));
    constexpr Vec2 a_metre_north{0, 1e-5};
    return wrap_angle(heading_of(projection.on_map(middle + a_metre_north) - projection.on_map(middle)) -
                      pi / 2);
}

}  // namespace

double convert_positions(std::vector<LoggedTrack>& tracks, const Layout& layout, Scenario& scenario) {
    check_for_picture_boxes(tracks, layout);
    const Unit unit = position_unit_of(tracks, layout);
    const bool is_geographic = unit.name == degree.name;
    const Unit length_unit = is_geographic ? metre : unit;
    const Unit size_unit = size_unit_of(tracks, layout, length_unit);
    const auto scale_of = [&](Field field, const Unit& otherwise) {
        const auto& column = layout.column(field);
        if (!column || column->unit) return column ? column->unit->in_si : 1;
        if (otherwise.name != length_unit.name)
            scenario.account.assumed.push_back(fmt::format(phrase("The column \"{}\" is taken to be in {}."),
                                                           layout.heading_of(field), otherwise.name));
        return otherwise.in_si;
    };
    const double scale = length_unit.in_si, z_scale = scale_of(Field::z, length_unit);
    const Size size_scale{scale_of(Field::length, size_unit), scale_of(Field::width, size_unit),
                          scale_of(Field::height, size_unit)};
    for (LoggedTrack& track : tracks) {
        track.size = {track.size.length * size_scale.length, track.size.width * size_scale.width,
                      track.size.height * size_scale.height};
        for (TimedState& sample : track.samples) {
            sample.state.position = scale * sample.state.position;
            sample.state.z *= z_scale;
        }
    }
    if (scale != 1)
        scenario.account.assumed.push_back(fmt::format(phrase("Its positions are in {}."), unit.name));
    return is_geographic ? project(tracks, scenario) : 0;
}

}  // namespace nearmiss::csv
