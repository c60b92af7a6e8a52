#include "runtime/scenario/story/expression.h"

#include <charconv>
#include <numbers>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::story {
namespace {

constexpr std::size_t longest = 2000;

bool is_of_name(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_';
}

bool is_expression(std::string_view text) {
    return text.starts_with("${") && text.ends_with('}');
}

const std::string& value_of(std::string_view name, const Values& parameters) {
    const auto found = parameters.find(name);
    if (found == parameters.end()) throw Error("the parameter ${} is not declared", name);
    return found->second;
}

double applied(std::string_view name, const std::vector<double>& given) {
    using One = double (*)(double);
    using Two = double (*)(double, double);
    static const std::map<std::string_view, One> of_one{
        {"round", std::round}, {"floor", std::floor},
        {"ceil", std::ceil},   {"sqrt", std::sqrt},
        {"abs", std::fabs},    {"sin", std::sin},
        {"cos", std::cos},     {"tan", std::tan},
        {"asin", std::asin},   {"acos", std::acos},
        {"atan", std::atan},   {"sign", [](double x) { return x == 0 ? 0 : std::copysign(1.0, x); }}};
    static const std::map<std::string_view, Two> of_two{
        {"pow", std::pow}, {"min", std::fmin}, {"max", std::fmax}};
    if (given.size() == 1 && of_one.contains(name)) return of_one.at(name)(given[0]);
    if (given.size() == 2 && of_two.contains(name)) return of_two.at(name)(given[0], given[1]);
    throw Error("there is no function {} of {} value(s)", name, given.size());
}

/// Recursive descent. Truth is 1 and 0.
class Calculator {
public:
    Calculator(std::string_view text, const Values& parameters) : rest_(text), parameters_(parameters) {}

    std::string result() {
        const double value = either();
        if (!take("") || !rest_.empty()) throw Error("an expression cannot be read from \"{}\" on", rest_);
        if (!std::isfinite(value)) throw Error("an expression has no finite value");
        return is_truth_ ? (value != 0 ? "true" : "false") : fmt::format("{}", value);
    }

private:
    bool take(std::string_view token) {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r\n")));
        if (!rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    std::string_view word() {
        const auto end = std::ranges::find_if_not(rest_, is_of_name);
        const std::string_view taken(rest_.begin(), end);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    double truth(bool value) {
        is_truth_ = true;
        return value ? 1 : 0;
    }

    double either() {
        double value = both();
        while (take("or")) value = truth(both() != 0 || value != 0);
        return value;
    }

    double both() {
        double value = negation();
        while (take("and")) value = truth(negation() != 0 && value != 0);
        return value;
    }

    double negation() { return take("not") ? truth(negation() == 0) : sum(); }

    double sum() {
        for (double value = product();;) {
            const int sign = take("+") ? 1 : take("-") ? -1 : 0;
            if (sign == 0) return value;
            value += sign * product();
        }
    }

    double product() {
        for (double value = term();;) {
            if (take("*")) {
                value *= term();
            } else if (take("/")) {
                value /= term();
            } else if (take("%")) {
                value = std::remainder(value, term());
            } else {
                return value;
            }
        }
    }

    std::vector<double> up_to_bracket() {
        std::vector<double> values{either()};
        while (take(",")) values.push_back(either());
        if (!take(")")) throw Error("an expression cannot be read from \"{}\" on", rest_);
        return values;
    }

    double constant(std::string_view text) {
        if (text == "true" || text == "false") return truth(text == "true");
        if (const auto value = text == "pi" ? std::numbers::pi : number_in(text)) return *value;
        throw Error("\"{}\" in an expression is not a number", text);
    }

    double term() {
        if (take("-")) return -term();
        if (take("(")) return up_to_bracket().front();
        if (take("$")) return constant(value_of(word(), parameters_));
        double value = 0;
        if (const auto [end, failure] = std::from_chars(rest_.begin(), rest_.end(), value);
            failure == std::errc()) {
            rest_ = {end, rest_.end()};
            return value;
        }
        const std::string_view name = word();
        return take("(") ? applied(name, up_to_bracket()) : constant(name);
    }

    std::string_view rest_;
    const Values& parameters_;
    bool is_truth_ = false;
};

/// The name that begins at `first`.
std::string_view name_at(std::string_view text, std::size_t first) {
    text.remove_prefix(first);
    return {text.begin(), std::ranges::find_if_not(text, is_of_name)};
}

std::string in_si(const Parameter& parameter, const Values& values) {
    const double per_si = unit_named(parameter.unit).per_si;
    if (parameter.value.starts_with('$')) return resolved(parameter.value, values);
    if (parameter.unit.empty()) return parameter.value;
    const auto number = number_in(parameter.value);
    if (!number) throw Error("\"{}\" is not a number", parameter.value);
    return text_of(*number / per_si);
}

}  // namespace

Values values_of(const Story& story) {
    std::map<std::string_view, const Parameter*> declared;
    for (const Parameter& parameter : story.parameters) declared.emplace(parameter.name, &parameter);
    Values values;
    for (const Parameter& parameter : story.parameters) {
        // Depth first, each after those that it uses. A value that is under way is in `waiting`.
        std::vector<std::string_view> path{parameter.name};
        std::set<std::string_view> waiting{parameter.name};
        while (!path.empty()) {
            const Parameter& next = *declared.at(path.back());
            const std::vector<std::string> used = parameters_in(next.value);
            const auto open = std::ranges::find_if(used, [&](const std::string& name) {
                return declared.contains(name) && !values.contains(name);
            });
            if (open != used.end()) {
                path.push_back(declared.find(*open)->first);
                if (waiting.insert(path.back()).second) continue;
                throw Error("the parameter {} is defined by itself: {}", *open,
                            fmt::join(std::ranges::find(path, *open), path.end(), " → "));
            }
            try {
                values.emplace(next.name, in_si(next, values));
            } catch (const Error& error) {
                throw Error("in the parameter {}, {}", next.name, error.what());
            }
            path.pop_back();
        }
    }
    return values;
}

std::string resolved(std::string_view text, const Values& parameters) {
    if (!text.starts_with('$')) return std::string(text);
    if (text.size() > longest) throw Error("an expression has at most {} characters", longest);
    if (!is_expression(text)) return value_of(text.substr(1), parameters);
    return Calculator(text.substr(2, text.size() - 3), parameters).result();
}

std::string resolved_name(std::string_view text, const Values& parameters) {
    if (!is_expression(text)) return resolved(text, parameters);
    std::string name;
    for (const auto each : std::views::split(text.substr(2, text.size() - 3), '+')) {
        std::string_view part(each.begin(), each.end());
        part.remove_prefix(std::min(part.size(), part.find_first_not_of(' ')));
        name += resolved(part.substr(0, part.find_last_not_of(' ') + 1), parameters);
    }
    return name;
}

std::vector<std::string> parameters_in(std::string_view text) {
    if (!text.starts_with('$')) return {};
    if (!is_expression(text)) return {std::string(text.substr(1))};
    std::vector<std::string> names;
    for (std::size_t at = text.find('$', 1); at != std::string_view::npos; at = text.find('$', at + 1))
        names.emplace_back(name_at(text, at + 1));
    return names;
}

std::string substituted(std::string_view text, std::string_view name, std::string_view replacement) {
    if (!is_expression(text))
        return std::string(text.starts_with('$') && text.substr(1) == name ? replacement : text);
    const std::string term = is_expression(replacement)
                                 ? fmt::format("({})", replacement.substr(2, replacement.size() - 3))
                                 : std::string(replacement);
    std::string result = "${";
    for (std::size_t at = result.size(); at < text.size(); ++at) {
        const bool is_use = text[at] == '$' && name_at(text, at + 1) == name;
        result += is_use ? std::string_view(term) : text.substr(at, 1);
        if (is_use) at += name.size();
    }
    return result;
}

const Parameter& parameter_named(const Story& story, std::string_view name) {
    const auto found = std::ranges::find(story.parameters, name, &Parameter::name);
    if (found != story.parameters.end()) return *found;
    if (story.parameters.empty()) throw Error("there is no parameter \"{}\": the scenario has none", name);
    throw Error("there is no parameter \"{}\"; the parameters are {}", name,
                fmt::join(story.parameters | std::views::transform(&Parameter::name), ", "));
}

Parameter& parameter_named(Story& story, std::string_view name) {
    return const_cast<Parameter&>(parameter_named(std::as_const(story), name));
}

std::optional<double> number_of(const Parameter& parameter, const Values& values) {
    if (!parameter.value.starts_with('$')) return number_in(parameter.value);
    const auto number = number_in(value_of(parameter.name, values));
    return number ? std::optional(*number * unit_named(parameter.unit).per_si) : std::nullopt;
}

}  // namespace nearmiss::story
