#include "plugins/OpenScenario/Source/story/terms.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "runtime/scenario/story/units.h"

namespace nearmiss::openscenario {
namespace {

using story::number_in;

/// Without an exponent, which ASAM's checker takes for an unknown operator.
std::string decimal(double number, int places) {
    std::string text = fmt::format("{:.{}f}", number, places);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

constexpr int most_places = 12;

std::string operand(std::string_view field) {
    if (field.starts_with("${")) return fmt::format("({})", field.substr(2, field.size() - 3));
    return field.starts_with('-') ? fmt::format("({})", field) : std::string(field);
}

template <class Operation>
std::string combined(std::string_view a, char sign, std::string_view b, double neutral, Operation operation) {
    if (number_in(b) == neutral) return std::string(a);
    if (number_in(a) && number_in(b)) return decimal(operation(*number_in(a), *number_in(b)), most_places);
    return fmt::format("${{{} {} {}}}", operand(a), sign, operand(b));
}

/// Copies an expression, and rewrites its calls from the inside out.
class Rewriter {
public:
    explicit Rewriter(std::string_view text) : rest_(text) {}

    /// Up to the comma or the bracket that ends it.
    std::string term() {
        std::string text;
        while (!rest_.empty() && rest_.front() != ',' && rest_.front() != ')') text += token();
        return text;
    }

    bool is_portable() const { return is_portable_; }

private:
    std::string token() {
        if (rest_.starts_with('(')) return "(" + arguments().front() + ")";
        const auto is_of_word = [](unsigned char letter) {
            return std::isalnum(letter) != 0 || letter == '_' || letter == '$' || letter == '.';
        };
        std::size_t length = std::ranges::find_if_not(rest_, is_of_word) - rest_.begin();
        const bool is_number = std::isdigit(static_cast<unsigned char>(rest_.front())) != 0;
        if (is_number && std::tolower(rest_[length - 1]) == 'e')
            length = rest_.find_first_not_of("0123456789", length + 1);
        std::string word(rest_.substr(0, std::max<std::size_t>(length, 1)));
        rest_.remove_prefix(word.size());
        if (word == "pi") return story::text_of(std::numbers::pi);
        if (is_number && word.find_first_of("eE") != std::string::npos)
            return decimal(number_in(word).value_or(0), most_places);
        static const std::set<std::string_view> newer{"sin", "cos", "tan", "asin", "acos", "atan", "sign"};
        is_portable_ &= !newer.contains(word);
        if (word != "abs" && word != "min" && word != "max" && word != "pow") return word;
        rest_.remove_prefix(rest_.find('('));
        return call(word, arguments());
    }

    std::vector<std::string> arguments() {
        std::vector<std::string> given;
        while (rest_.starts_with('(') || rest_.starts_with(',')) {
            rest_.remove_prefix(1);
            given.push_back(term());
        }
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), 1));
        return given;
    }

    static std::string call(std::string_view name, const std::vector<std::string>& given) {
        if (name == "abs") return fmt::format("sqrt(pow({}, 2))", given.front());
        if (name == "pow") return fmt::format("pow({},{})", given.front(), given.back());
        return fmt::format("((({0}) + ({1}) {2} sqrt(pow(({0}) - ({1}), 2))) / 2)", given.front(),
                           given.back(), name == "max" ? '+' : '-');
    }

    std::string_view rest_;
    bool is_portable_ = true;
};

}  // namespace

std::string plus(std::string_view a, std::string_view b) {
    return number_in(a) == 0 ? std::string(b) : combined(a, '+', b, 0, std::plus());
}

std::string minus(std::string_view a, std::string_view b) {
    return combined(a, '-', b, 0, std::minus());
}

std::string times(std::string_view a, std::string_view b) {
    if (number_in(a) == 0 || number_in(b) == 0) return "0";
    return number_in(a) == 1 ? std::string(b) : combined(a, '*', b, 1, std::multiplies());
}

std::string over(std::string_view a, std::string_view b) {
    return combined(a, '/', b, 1, std::divides());
}

std::string magnitude_of(std::string_view a) {
    return number_in(a) ? decimal(std::abs(*number_in(a)), most_places)
                        : fmt::format("${{sqrt(pow({}, 2))}}", operand(a));
}

std::string measured(double number) {
    return decimal(number, 4);
}

std::string precise(double number) {
    return decimal(number, 7);
}

std::optional<std::string> portable_expression(std::string_view field) {
    if (!field.starts_with("${")) return std::string(field);
    Rewriter rewriter(field.substr(2, field.size() - 3));
    const std::string text = rewriter.term();
    return rewriter.is_portable() ? std::optional("${" + text + "}") : std::nullopt;
}

}  // namespace nearmiss::openscenario
