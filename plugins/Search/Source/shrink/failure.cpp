#include "plugins/Search/Source/shrink/failure.h"

#include <limits>

#include "runtime/metrics/criticality.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::search {
namespace {

using Contact = Failure::Contact;

// How far two contacts may differ and still count as alike. The angle keeps a side impact from becoming a
// sideswipe, and the speed keeps a crash from becoming a touch.
constexpr double most_angle_change = pi / 6;
constexpr double most_speed_share = 0.3;
constexpr double least_speed_margin = 1;

bool is_contact(const Clause& criterion) {
    return criterion.kind == "no_contact";
}

/// The metric between two actors that a criterion is about, if any. A metric's name is the kind's, and a
/// unit.
std::optional<Metric> metric_of(const Clause& criterion) {
    if (is_contact(criterion)) return Metric::clearance;
    for (int index = static_cast<int>(Metric::clearance); index < metric_count; ++index) {
        if (name_of(static_cast<Metric>(index)).starts_with(criterion.kind + "_"))
            return static_cast<Metric>(index);
    }
    return std::nullopt;
}

/// The side is that across which the two boxes overlap least.
Contact contact_between(const Scenario& scenario, const std::string& actor, const Reading& reading) {
    const Rollout& rollout = scenario.rollouts.back();
    const Pose seen = inverse(rollout.find_track(actor)->continued_to(reading.frame).pose()) *
                      rollout.find_track(reading.other)->continued_to(reading.frame).pose();
    const Size &own = scenario.actor(actor).size, &theirs = scenario.actor(reading.other).size;
    const double along = std::abs(std::cos(seen.heading)), across = std::abs(std::sin(seen.heading));
    const double end_gap =
        std::abs(seen.position.x) - (own.length + theirs.length * along + theirs.width * across) / 2;
    const double side_gap =
        std::abs(seen.position.y) - (own.width + theirs.length * across + theirs.width * along) / 2;
    const Contact::Side side = end_gap > side_gap
                                   ? (seen.position.x > 0 ? Contact::Side::front : Contact::Side::rear)
                                   : (seen.position.y > 0 ? Contact::Side::left : Contact::Side::right);
    return {side, seen.heading, relative_speed(rollout, actor, reading), reading.value == 0};
}

void find_other(const Scenario& scenario, Failure& failure) {
    const Rollout& rollout = scenario.rollouts.back();
    const std::optional<Metric> metric = metric_of(failure.criterion);
    if (!metric || !failure.frame) return;
    for (const Impact& impact : rollout.impacts) {
        if (!is_contact(failure.criterion) || !impact.is_with_scenery || impact.actor != failure.actor ||
            impact.frame != failure.frame)
            continue;
        failure.other = impact.other;
        failure.contact = {.speed = impact.closing_speed};
        return;
    }
    const std::string only =
        story::resolved_name(story::field_of(failure.criterion, story::Category::criterion, "other"),
                             story::values_of(scenario.story));
    const Criticality criticality(scenario, rollout, failure.actor, only);
    const Reading* reading = criticality.at(*metric, *failure.frame);
    if (!reading) return;
    failure.other = reading->other;
    if (is_contact(failure.criterion)) failure.contact = contact_between(scenario, failure.actor, *reading);
}

/// What is left tells leaving the road from driving the wrong way, which fail the same criterion.
std::string without_numbers(std::string text) {
    std::erase_if(
        text, [](unsigned char letter) { return std::isdigit(letter) || letter == '.' || letter == '-'; });
    return text;
}

}  // namespace

std::optional<Failure> failure_of(const Scenario& scenario, const TestResult& result) {
    const auto rank = [](const Failure& failure) {
        return std::pair(!is_contact(failure.criterion),
                         failure.frame.value_or(std::numeric_limits<int>::max()));
    };
    std::optional<Failure> first;
    for (std::size_t index = 0; index < result.criteria.size(); ++index) {
        const CriterionResult& own = result.criteria[index];
        if (own.status != TestStatus::fail) continue;
        Failure failure{scenario.story.criteria[index], own.measured, own.actor, "", own.frame};
        if (!first || rank(failure) < rank(*first)) first = std::move(failure);
    }
    if (first) find_other(scenario, *first);
    return first;
}

bool is_alike(const Failure& original, const Failure& other) {
    if (other.criterion != original.criterion || other.actor != original.actor ||
        other.other != original.other)
        return false;
    if (!original.contact || !other.contact)
        return without_numbers(other.measured) == without_numbers(original.measured);
    const Contact &was = *original.contact, &is = *other.contact;
    return is.side == was.side && (is.is_in_a_frame || !was.is_in_a_frame) &&
           std::abs(wrap_angle(is.angle - was.angle)) <= most_angle_change &&
           std::abs(is.speed - was.speed) <= std::max(least_speed_margin, most_speed_share * was.speed);
}

}  // namespace nearmiss::search
