#include "runtime/core/json.h"

namespace nearmiss {

Json parse_json(std::string_view text) {
    // Copying a JSON value recurses, so unbounded nesting would overflow the stack.
    static constexpr int max_depth = 64;
    const auto limit_depth = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > max_depth) throw Error("is nested more than {} deep", max_depth);
        return true;
    };
    try {
        return Json::parse(text, limit_depth);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) throw Error("is empty or cut off: it ends after {} bytes", text.size());
        throw Error("is not valid JSON at byte {}", error.byte);
    }
}

}  // namespace nearmiss
