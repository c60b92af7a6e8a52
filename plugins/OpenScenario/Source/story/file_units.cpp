#include "plugins/OpenScenario/Source/story/file_units.h"

#include <set>

#include <fmt/format.h>

#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::openscenario {
namespace {

std::set<std::string> names_in(std::string_view field) {
    const std::vector<std::string> names = story::parameters_in(field);
    return {names.begin(), names.end()};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// `a`, if `product` is what `times(a, factor)` gives for a parameter or an expression.
std::optional<std::string> factor_of(std::string_view product, const std::string& factor) {
    const std::string end = fmt::format(" * {}}}", factor);
    if (!product.starts_with("${") || !product.ends_with(end)) return std::nullopt;
    const std::string_view first = product.substr(2, product.size() - 2 - end.size());
    if (first.starts_with('$') && first.find_first_of(" +-*/%(") == std::string_view::npos)
        return std::string(first);
    int depth = 0;
    for (std::size_t at = 0; at < first.size(); ++at) {
        depth += first[at] == '(' ? 1 : first[at] == ')' ? -1 : 0;
        if (depth == 0 && at + 1 < first.size()) return std::nullopt;
    }
    return first.size() > 2 ? std::optional(fmt::format("${{{}}}", first.substr(1, first.size() - 2)))
                            : std::nullopt;
}

}  // namespace

FileUnits::FileUnits(const Story& story) {
    for (const Parameter& parameter : story.parameters) {
        if (const double per_si = story::unit_named(parameter.unit).per_si; per_si != 1)
            per_si_.emplace(parameter.name, story::text_of(per_si));
    }
}

std::string FileUnits::to_file(std::string_view field, std::string_view name) const {
    std::string text(field);
    for (const std::string& used : names_in(field)) {
        const std::string reference = "$" + used;
        if (const auto factor = per_si_.find(used); factor != per_si_.end())
            text = story::substituted(text, used, over(reference, factor->second));
    }
    const auto own = per_si_.find(name);
    return own == per_si_.end() ? text : times(text, own->second);
}

std::string FileUnits::from_file(std::string_view attribute, std::string_view name) const {
    std::string text(attribute);
    if (const auto own = per_si_.find(name); own != per_si_.end())
        text = factor_of(text, own->second).value_or(over(text, own->second));
    for (const std::string& used : names_in(text)) {
        const auto factor = per_si_.find(used);
        if (factor == per_si_.end()) continue;
        std::string reference = "$" + used;
        if (text == over(reference, factor->second)) return reference;
        // Each use is multiplied, and that cancels where the file divides it.
        text = replaced(story::substituted(text, used, times(reference, factor->second)),
                        fmt::format("((${0} * {1}) / {1})", used, factor->second), reference);
    }
    return text;
}

}  // namespace nearmiss::openscenario
