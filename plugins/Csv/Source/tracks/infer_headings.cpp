#include "plugins/Csv/Source/tracks/infer_units.h"
#include "plugins/Csv/Source/tracks/stretches.h"

namespace nearmiss::csv {
namespace {

/// People and animals need not face where they go, so they count only where there is nobody else.
std::vector<Stretch> stretches_with_headings(const std::vector<LoggedTrack>& tracks) {
    std::vector<Stretch> wheeled, others;
    for (const LoggedTrack& track : tracks) {
        for (const Stretch& stretch : stretches_of(track)) {
            if (!std::isnan(stretch.samples.front().state.heading + stretch.samples.back().state.heading))
                (is_vehicle(track.type) ? wheeled : others).push_back(stretch);
        }
    }
    return wheeled.empty() ? others : wheeled;
}

double largest_heading(const std::vector<LoggedTrack>& tracks) {
    double largest = 0;
    for (const LoggedTrack& track : tracks) {
        for (const TimedState& sample : track.samples)
            largest = std::fmax(largest, std::abs(sample.state.heading));
    }
    return largest;
}

/// Nothing if none fits.
std::optional<HeadingConvention> inferred_convention(const std::vector<LoggedTrack>& tracks,
                                                     const Layout& layout, double north_turn) {
    // In radians: the most that one stretch can count, a mean error that is still a fit, and a tie.
    constexpr double error_cap = 0.5, worst_fit = 0.3, tie = 0.005;
    constexpr double full_turn = 2 * pi + 0.1;
    const std::optional<Unit> unit = layout.column(Field::heading)->unit;
    const bool exceeds_full_turn = largest_heading(tracks) > full_turn;
    const HeadingConvention in_radians = heading_conventions[0], in_degrees = heading_conventions[1];
    const HeadingConvention usual =
        (unit ? unit->name == degree.name : exceeds_full_turn) ? in_degrees : in_radians;

    const std::vector<Stretch> stretches = stretches_with_headings(tracks);
    if (stretches.empty()) {
        if (unit || !exceeds_full_turn) return usual;
        throw OptionError(
            {"heading-unit"},
            Error("the column \"{}\" is not in radians, and nothing moves to show where its angles start",
                  layout.heading_of(Field::heading)));
    }
    const auto error_of = [&](HeadingConvention convention) {
        convention.zero += north_turn;
        double sum = 0;
        for (const Stretch& stretch : stretches)
            sum += std::min(stretch.heading_error(convention), error_cap);
        return sum / static_cast<double>(stretches.size());
    };
    const double usual_error = error_of(usual);
    HeadingConvention best = usual;
    double least_error = usual_error;
    for (const HeadingConvention& other : heading_conventions) {
        if (unit && std::abs(other.scale) != unit->in_si) continue;
        // Our own exports are in radians; only someone's degrees can look the same.
        if (layout.is_own_export && other.name != in_degrees.name) continue;
        const double error = error_of(other);
        // Small radians read as degrees are all near 0, which fits any road along x. So a convention that
        // only refines a fair fit must also follow the motion better than a constant does.
        const bool follows_motion = error < error_of({"", 0, other.zero}) / 2;
        const bool is_clearly_better =
            error < usual_error / 3 && (follows_motion || (usual_error > worst_fit && !layout.is_own_export));
        if (is_clearly_better && error < least_error - tie)
            std::tie(best, least_error) = std::pair(other, error);
    }
    constexpr std::size_t least_evidence = 3;
    const bool is_contradicted = least_error > worst_fit && stretches.size() >= least_evidence;
    if (is_contradicted && !layout.is_exact) return {};
    return best;
}

}  // namespace

void convert_headings(std::vector<LoggedTrack>& tracks, const Layout& layout, double north_turn,
                      Account& account) {
    if (!layout.column(Field::heading)) return;
    const auto convention = layout.heading_convention ? layout.heading_convention
                                                      : inferred_convention(tracks, layout, north_turn);
    if (!convention) {
        for (LoggedTrack& track : tracks) track.forget(&ActorState::heading);
        account.not_done.push_back(
            fmt::format(phrase("The column \"{}\" is not used: it fits the motion in no unit."),
                        layout.heading_of(Field::heading)));
        return;
    }
    // Compass bearings turn clockwise by custom. Angles from x do so mostly where the y axis is mirrored.
    const bool is_clockwise_from_x = convention->scale < 0 && convention->zero == 0;
    if (is_clockwise_from_x && !layout.heading_convention && !layout.y_points_down)
        throw OptionError(
            {"y-axis", "heading-unit"},
            Error("the column \"{}\" turns against the motion, so either it counts clockwise or "
                  "the y axis points down",
                  layout.heading_of(Field::heading)));
    if (!layout.heading_convention && convention->name != radian.name)
        account.assumed.push_back(fmt::format(phrase("The column \"{}\" is taken to be in {}."),
                                              layout.heading_of(Field::heading), convention->description));
    for (LoggedTrack& track : tracks) {
        for (TimedState& sample : track.samples)
            sample.state.heading = wrap_angle((*convention)(sample.state.heading) + north_turn);
    }
}

}  // namespace nearmiss::csv
