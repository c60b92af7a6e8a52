#include "runtime/scenario/story/requirements.h"

#include <algorithm>

#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::story {

std::vector<std::string> requirements_of(const Clause& criterion, const Values& values) {
    const std::string text = resolved(field_of(criterion, Category::criterion, requirement_field), values);
    std::vector<std::string> ids;
    for (std::size_t from = 0; (from = text.find_first_not_of(",;\n \t", from)) != std::string::npos;) {
        const std::size_t to = std::min(text.find_first_of(",;\n", from), text.size());
        std::string id = text.substr(from, text.find_last_not_of(" \t", to - 1) + 1 - from);
        if (std::ranges::count(ids, id) == 0) ids.push_back(std::move(id));
        from = to;
    }
    return ids;
}

}  // namespace nearmiss::story
