#include "runtime/road/scenery_names.h"

#include <algorithm>
#include <charconv>

namespace nearmiss {

std::string free_scenery_id(std::span<const SceneryObject> scenery, SceneryKind kind,
                            std::string_view prefix) {
    std::string stem = std::string(prefix) + std::string(name_of(kind));
    std::ranges::replace(stem, ' ', '_');
    long long highest = 0;
    for (const SceneryObject& object : scenery) {
        if (!object.id.starts_with(stem)) continue;
        int number = 0;
        std::from_chars(object.id.data() + stem.size(), object.id.data() + object.id.size(), number);
        highest = std::max<long long>(highest, number);
    }
    return stem + std::to_string(highest + 1);
}

}  // namespace nearmiss
