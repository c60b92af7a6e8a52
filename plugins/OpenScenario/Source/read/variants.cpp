#include "plugins/OpenScenario/Source/read/variants.h"

#include <ranges>

#include "plugins/OpenScenario/Source/read/draws.h"
#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

constexpr int most_steps = 100'000;
constexpr std::size_t most_values = 1'000'000;

std::vector<story::Values> values_of(const Element& axis) {
    std::vector<story::Values> values;
    if (const Element* sets = axis.find("ValueSetDistribution")) {
        for (const Element* set : sets->all("ParameterValueSet")) {
            story::Values& together = values.emplace_back();
            for (const Element* each : set->all("ParameterAssignment"))
                together[each->text("parameterRef")] = each->text("value");
        }
    }
    if (const Element* set = axis.find("DistributionSet")) {
        for (const Element* each : set->all("Element"))
            values.push_back({{axis.text("parameterName"), each->text("value")}});
    }
    if (const Element* range = axis.find("DistributionRange")) {
        const double low = range->at("Range").number("lowerLimit"), step = range->number("stepWidth");
        const double steps = (range->at("Range").number("upperLimit") - low) / step + 1e-9;
        if (!(steps >= 0 && steps <= most_steps))
            throw PastLimit(range->fault(fmt::format(phrase("does not have 1 to {} values"), most_steps)));
        for (int i = 0; i <= steps; ++i)
            values.push_back({{axis.text("parameterName"), fmt::format("{:.12g}", low + i * step)}});
    }
    if (values.empty()) throw axis.fault(phrase("is not supported"));
    return values;
}

}  // namespace

Variants::Variants(const Element& distribution, Notes& notes) {
    if (const Element* stochastic = distribution.find("Stochastic"))
        notes.attempt(*stochastic, [&] { axes_.push_back(runs_drawn_from(*stochastic, most_values)); });
    const Element* axes = distribution.find("Deterministic");
    if (!axes) return;
    for (std::size_t values = 0; const Element& axis : axes->children) {
        axis.is_read = true;
        notes.attempt(axis, [&] { values += axes_.emplace_back(values_of(axis)).size(); });
        if (values > most_values)
            throw axes->fault(fmt::format(phrase("does not have 1 to {} values"), most_values));
    }
}

double Variants::count() const {
    double count = 1;
    for (const auto& axis : axes_) count *= static_cast<double>(axis.size());
    return count;
}

story::Values Variants::operator[](std::size_t index) const {
    story::Values chosen;
    for (const auto& axis : axes_ | std::views::reverse) {
        chosen.merge(story::Values(axis[index % axis.size()]));
        index /= axis.size();
    }
    return chosen;
}

}  // namespace nearmiss::openscenario
