#include "runtime/metrics/criteria/bounds.h"

#include <fmt/ranges.h>

#include "runtime/scenario/story/sentences.h"

namespace nearmiss {
namespace {

enum class Sign { kept, reversed, dropped };

struct Bound {
    std::string_view kind;
    std::string_view name;  ///< Of the metric, as users type it.
    Metric metric{};
    bool is_lower = true;
    Sign sign = Sign::kept;

    double value_of(const Reading& reading) const {
        return sign == Sign::kept       ? reading.value
               : sign == Sign::reversed ? 0 - reading.value
                                        : std::abs(reading.value);
    }
};

constexpr auto bounds =
    std::to_array<Bound>({{"clearance", phrase("clearance"), Metric::clearance},
                          {"ttc", phrase("ttc"), Metric::ttc},
                          {"pet", phrase("pet"), Metric::pet},
                          {"headway", phrase("headway"), Metric::headway},
                          {"rss_margin", phrase("rss_margin"), Metric::rss_margin},
                          {"min_speed", phrase("speed"), Metric::speed, true, Sign::dropped},
                          {"max_speed", phrase("speed"), Metric::speed, false, Sign::dropped},
                          {"drac", phrase("drac"), Metric::drac, false},
                          {"acceleration", phrase("acceleration"), Metric::acceleration, false},
                          {"braking", phrase("braking"), Metric::acceleration, false, Sign::reversed},
                          {"jerk", phrase("jerk"), Metric::jerk, false, Sign::dropped}});

/// The readings of `Metric::acceleration` and `Metric::jerk` are averages over several frames. The change
/// from one frame to the next shows the peak of a short burst of braking too.
std::vector<Reading> changes_per_second(const std::vector<Reading>& readings) {
    std::vector<Reading> changes;
    for (std::size_t i = 1; i < readings.size(); ++i)
        changes.push_back({readings[i].frame, (readings[i].value - readings[i - 1].value) / frame_seconds});
    return changes;
}

std::vector<Reading> readings_for(Evidence& evidence, const Bound& bound, const std::string& actor,
                                  const std::string& other) {
    const Criticality& own = evidence.criticality(actor, other);
    if (bound.metric == Metric::acceleration) return changes_per_second(own.readings(Metric::speed));
    if (bound.metric != Metric::clearance) return own.readings(bound.metric);
    std::vector<Reading> nearest;
    for (const std::string& unit : evidence.with_trailers(actor)) {
        if (const Reading* worst = evidence.criticality(unit, other).worst(bound.metric))
            nearest.push_back(*worst);
    }
    return nearest;
}

}  // namespace

std::string_view bound_kind(std::string_view metric, bool is_lower) {
    std::vector<std::string_view> names;
    for (const Bound& bound : bounds) {
        if (bound.is_lower != is_lower) continue;
        if (bound.name == metric) return bound.kind;
        names.push_back(bound.name);
    }
    throw Error("\"{}\" is not one of {}", metric, fmt::join(names, ", "));
}

CriterionResult judge_bound(Evidence& evidence, const Criterion& criterion) {
    // So that rounding does not fail a speed that is kept exactly at its bound.
    constexpr double tolerance = 1e-9;
    const Bound& bound = *std::ranges::find(bounds, criterion.clause.kind, &Bound::kind);
    const std::string actor = criterion.text("actor");
    const std::vector<Reading> readings = readings_for(evidence, bound, actor, criterion.text("other"));
    if (readings.empty())
        return {TestStatus::pass, fmt::format(phrase("{} is undefined throughout"), bound.name)};

    const double side = bound.is_lower ? 1 : -1, limit = criterion.number("value").value();
    const Reading& worst = *std::ranges::min_element(
        readings, {}, [&](const Reading& each) { return side * bound.value_of(each); });
    const double value = bound.value_of(worst);
    const story::Quantity quantity =
        story::kind_of(criterion.clause, story::Category::criterion).field("value")->quantity;
    const story::Unit& unit = story::usual_unit(quantity);
    std::string measured = fmt::format(phrase("{} is {:.2f} {}, at {:.1f} s"), bound.name,
                                       value * unit.per_si, unit.symbol, time_of(worst.frame));
    if (!worst.other.empty()) measured = fmt::format(phrase("{}, to {}"), measured, worst.other);
    if (side * (value - limit) >= -tolerance) return {TestStatus::pass, measured, worst.frame, actor, value};
    return {TestStatus::fail,
            fmt::format(fmt::runtime(bound.is_lower ? phrase("{}, below {}") : phrase("{}, above {}")),
                        measured, story::worded(limit, quantity)),
            worst.frame, actor, value};
}

}  // namespace nearmiss
