#include "plugins/Search/Source/sweep/design.h"

#include "plugins/Search/Source/parsing.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::search {
namespace {

constexpr int most_variants = 1'000'000;

/// The power of ten that gives `size` so many digits after its first, and at least so many decimals.
double scale_for(double size, int digits) {
    return std::pow(10, digits - (size > 0 ? std::min(0.0, std::floor(std::log10(size))) : 0));
}

/// Without the digits that adding up steps leaves.
double stepped(double first, double step, int steps) {
    constexpr int digits = 6;
    const double scale = scale_for(step, digits);
    return std::round((first + steps * step) * scale) / scale + 0.0;
}

bool is_whole(double number) {
    return number == std::floor(number);
}

/// A parameter without a unit whose value and range are whole may be a count or a lane's id.
bool takes_whole_numbers(const Adjustable& parameter) {
    const std::optional<double> now = story::number_in(parameter.value);
    return parameter.unit.empty() && now && is_whole(*now) && is_whole(*parameter.least) &&
           is_whole(*parameter.most) && *parameter.most - *parameter.least > 1;
}

void take_declared_range(bool is_sampled, Axis& axis) {
    axis.values = values_across_range(axis.target);
    if (axis.values.empty())
        throw Error("it has no declared range, so give its values, as in {}=10:40:5", axis.name());
    axis.is_continuous = is_sampled && !takes_whole_numbers(axis.target);
}

void read_texts(const std::string& text, Axis& axis) {
    axis.texts = split(text, ',');
    while (axis.values.size() < axis.texts.size())
        axis.values.push_back(static_cast<double>(axis.values.size()));
}

void read_numbers(const std::string& text, bool is_sampled, Axis& axis) {
    const std::vector<std::string> range = split(text, ':');
    if (range.size() <= 1) {
        for (const std::string& value : split(text, ','))
            axis.values.push_back(number_in(value, axis.name()));
        return;
    }
    const double first = number_in(range[0], axis.name()), last = number_in(range[1], axis.name());
    axis.is_continuous = range.size() == 2 && axis.subject == Axis::Subject::parameter;
    if (axis.is_continuous && !is_sampled) throw Error("a grid needs a step, as in 10:40:5");
    const double step = axis.is_continuous  ? last - first
                        : range.size() == 2 ? 1
                                            : number_in(range[2], axis.name());
    if (range.size() > 3 || !(step > 0 && last >= first && (last - first) / step < most_variants))
        throw Error("a range is FROM:TO:STEP, rises, and has at most {} values", most_variants);
    for (int i = 0; i <= (last - first) / step + 1e-9; ++i) axis.values.push_back(stepped(first, step, i));
}

void check_values(const Axis& axis) {
    // A double holds every whole number up to this.
    constexpr double largest = 1e15;
    if (axis.values.empty()) throw Error("it needs values");
    const auto [least, most] = std::ranges::minmax(axis.values);
    if (least < -largest || most > largest) throw Error("a value lies beyond {:g}", largest);
    if (least < 0 && (axis.subject == Axis::Subject::seed || axis.target.field))
        throw Error("it needs values of 0 or more");
    if (axis.subject == Axis::Subject::seed && !std::ranges::all_of(axis.values, is_whole))
        throw Error("a seed is a whole number");
}

double sample_of(const Axis& axis, Random& random) {
    constexpr int digits = 2;
    if (!axis.is_continuous) return random.pick(axis.values);
    const double least = axis.values.front(), most = axis.values.back(),
                 scale = scale_for(most - least, digits);
    return std::clamp(std::round(scale * random.uniform(least, most)) / scale + 0.0, least, most);
}

}  // namespace

std::string Axis::text_of(double value) const {
    return texts.empty() ? story::text_of(value) : texts[static_cast<std::size_t>(value)];
}

std::vector<double> values_across_range(const Adjustable& parameter) {
    constexpr int steps = 4;
    if (!parameter.is_number || !parameter.least || !parameter.most) return {};
    std::vector<double> values{*parameter.least};
    for (int i = 1; i <= steps; ++i) {
        double value = stepped(*parameter.least, (*parameter.most - *parameter.least) / steps, i);
        if (takes_whole_numbers(parameter)) value = std::round(value) + 0.0;
        if (i == steps) value = *parameter.most;
        if (value > values.back()) values.push_back(value);
    }
    return values;
}

std::vector<double> numbers_in(const std::string& text, const std::string& name) {
    Axis axis{.target = {name}};
    read_numbers(text, false, axis);
    check_values(axis);
    return axis.values;
}

Axis axis_of(const Scenario& scenario, const std::string& text, bool is_sampled) {
    const std::size_t equals = text.find('=');
    const std::string name = text.substr(0, equals);
    Axis axis{name == "seed"  ? Axis::Subject::seed
              : name == "map" ? Axis::Subject::map
                              : Axis::Subject::parameter,
              {name}};
    if (axis.subject == Axis::Subject::parameter) axis.target = adjustable_named(scenario, name);
    if (axis.subject == Axis::Subject::map && !scenario.request)
        throw Error("only a scenario that was made from a prompt can move to another map");
    if (equals == std::string::npos)
        take_declared_range(is_sampled, axis);
    else if (axis.subject == Axis::Subject::map || !axis.target.is_number)
        read_texts(text.substr(equals + 1), axis);
    else
        read_numbers(text.substr(equals + 1), is_sampled, axis);
    check_values(axis);
    return axis;
}

int boundary_runs_in(const Exploration& order) {
    if (order.sample > most_boundary_runs)
        throw Error("a boundary is found from at most {} runs", most_boundary_runs);
    return order.sample;
}

Design::Design(const Scenario& scenario, const Exploration& order)
    : is_grid_(order.sample == 0 || order.finds_boundary), seed_(order.rollout.seed) {
    double count = 1;
    for (const std::string& text : order.axes) {
        Axis axis = naming_file(text, [&] { return axis_of(scenario, text, !is_grid_); });
        if (std::ranges::count(axes_, axis.name(), &Axis::name) > 0)
            throw Error("{} is varied twice", axis.name());
        count *= static_cast<double>(axes_.emplace_back(std::move(axis)).values.size());
    }
    if (axes_.empty()) throw Error("nothing is varied");
    for (const Axis& axis : axes_) {
        if (axis.subject == Axis::Subject::parameter && !axis.target.field &&
            std::ranges::count(axes_, Axis::Subject::map, &Axis::subject) > 0)
            throw Error("{} cannot vary with the map, on which only the prompt is laid out", axis.name());
    }
    if (is_grid_ && count > most_variants)
        throw Error("the grid has {:.0f} variants, and the limit is {}", count, most_variants);
    count_ = is_grid_ ? static_cast<int>(count) : order.sample;
    if (!order.finds_boundary) return;
    boundary_grid_ = Grid{.ordered_runs = boundary_runs_in(order)};
    for (const Axis& axis : axes_)
        boundary_grid_->axes.push_back(
            {axis.values, axis.subject == Axis::Subject::parameter && axis.texts.empty()});
}

std::vector<double> Design::values_of(int variant) const {
    std::vector<double> values(axes_.size());
    Random random = Random(seed_).keyed("sample").keyed(variant);
    for (std::size_t i = axes_.size(), rest = variant; i-- > 0; rest /= axes_[i].values.size()) {
        const std::vector<double>& own = axes_[i].values;
        values[i] = is_grid_ ? own[rest % own.size()] : sample_of(axes_[i], random);
    }
    return values;
}

}  // namespace nearmiss::search
