#include "plugins/OpenScenario/Source/read/draws.h"

#include <functional>

#include "runtime/core/phrase.h"
#include "runtime/core/random.h"

namespace nearmiss::openscenario {
namespace {

using Draw = std::function<std::string(Random&)>;
using NumberDraw = std::function<double(Random&)>;

/// Beyond this mean, a Poisson distribution is as good as a normal one.
constexpr double largest_counted_mean = 200;
constexpr int most_tries_in_range = 10'000;

std::pair<double, double> limits_of(const Element& range) {
    const double low = range.number("lowerLimit"), high = range.number("upperLimit");
    if (!(low <= high)) throw range.fault(phrase("ends below its start"));
    return {low, high};
}

double amount_of(const Element& element, std::string_view attribute) {
    const double amount = element.number(attribute);
    if (amount < 0) throw element.fault(fmt::format(phrase("has a negative {}"), attribute));
    return amount;
}

NumberDraw poisson(double mean) {
    return [mean](Random& random) {
        if (mean > largest_counted_mean) return std::round(random.normal(mean, std::sqrt(mean)));
        // The number of exponential waits that fit into the mean.
        int count = -1;
        for (double waited = 0; waited <= mean; ++count) waited -= std::log(1 - random.uniform());
        return static_cast<double>(count);
    };
}

NumberDraw unbounded(const Element& kind) {
    if (kind.name == "UniformDistribution")
        return [limits = limits_of(kind.at("Range"))](Random& random) {
            return random.uniform(limits.first, limits.second);
        };
    if (kind.name == "PoissonDistribution") return poisson(amount_of(kind, "expectedValue"));
    if (kind.name != "NormalDistribution" && kind.name != "LogNormalDistribution")
        throw kind.fault(phrase("is not supported"));
    const double mean = kind.number("expectedValue"), variance = amount_of(kind, "variance");
    if (kind.name == "NormalDistribution")
        return [=](Random& random) { return random.normal(mean, std::sqrt(variance)); };
    // The mean and the variance are those of the values, and not of their logarithms.
    const double log_variance = std::log1p(variance / (mean * mean));
    return [=](Random& random) {
        return std::exp(random.normal(std::log(mean) - log_variance / 2, std::sqrt(log_variance)));
    };
}

/// Draws again until the number lies in `range`, if there is one.
Draw within(const Element& kind, const Element* range, NumberDraw draw) {
    const auto limits = range ? limits_of(*range) : std::pair(-HUGE_VAL, HUGE_VAL);
    return [&kind, limits, draw = std::move(draw)](Random& random) {
        for (int tries = 0; tries < most_tries_in_range; ++tries) {
            const double number = draw(random);
            if (std::isfinite(number) && number >= limits.first && number <= limits.second)
                return fmt::format("{:.7g}", number);
        }
        throw kind.fault(phrase("has next to no values in its range"));
    };
}

/// One of the children, by their weights.
Draw weighted(const Element& kind, std::string_view child,
              const std::function<Draw(const Element&)>& draw_of) {
    std::vector<double> sums;
    std::vector<Draw> draws;
    for (const Element* each : kind.all(child)) {
        sums.push_back((sums.empty() ? 0 : sums.back()) + amount_of(*each, "weight"));
        draws.push_back(draw_of(*each));
    }
    if (sums.empty() || !(sums.back() > 0 && std::isfinite(sums.back())))
        throw kind.fault(phrase("has no weights to draw by"));
    return [sums, draws](Random& random) {
        const auto chosen = std::upper_bound(sums.begin(), sums.end() - 1, random.uniform() * sums.back());
        return draws[chosen - sums.begin()](random);
    };
}

Draw draw_of(const Element& kind) {
    if (kind.name == "ProbabilityDistributionSet")
        return weighted(kind, "Element", [](const Element& element) -> Draw {
            return [value = element.text("value")](Random&) { return value; };
        });
    if (kind.name == "Histogram")
        return weighted(kind, "Bin", [](const Element& bin) {
            return within(bin, nullptr, [limits = limits_of(bin.at("Range"))](Random& random) {
                return random.uniform(limits.first, limits.second);
            });
        });
    return within(kind, kind.find("Range"), unbounded(kind));
}

}  // namespace

std::vector<story::Values> runs_drawn_from(const Element& stochastic, std::size_t most_values) {
    const std::vector<const Element*> parameters = stochastic.all("StochasticDistribution");
    const double count = stochastic.number("numberOfTestRuns");
    const double values = count * static_cast<double>(parameters.size());
    if (!(count >= 1 && values >= 1 && values <= static_cast<double>(most_values)))
        throw stochastic.fault(fmt::format(phrase("does not have 1 to {} values"), most_values));
    std::vector<story::Values> runs(static_cast<std::size_t>(count));
    const Random seeded(stable_hash(fmt::to_string(stochastic.number("randomSeed", 0))));
    for (const Element* parameter : parameters) {
        const std::string& name = parameter->text("parameterName");
        const Draw draw = draw_of(parameter->choice());
        // A stream for each parameter, so that adding one leaves the others' values as they were.
        Random random = seeded.keyed(name);
        for (story::Values& run : runs) run[name] = draw(random);
    }
    return runs;
}

}  // namespace nearmiss::openscenario
