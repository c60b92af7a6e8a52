#pragma once

#include <algorithm>

#include <fmt/format.h>

#include "runtime/core/names.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss {

/// The `FileOrigin::key` of what a layout writes into a story begins with this.
inline constexpr std::string_view request_origin = "request";

/// "ego_speed", "truck_gap", "car2_lateral_speed". It goes by kind and not by id, which may hold any letters.
inline std::string parameter_name(const Request& request, std::size_t part, Key key) {
    const Kind kind = request.parts[part].kind();
    const auto earlier =
        part == 0 ? 0 : std::ranges::count(request.others().first(part - 1), kind, &Part::kind);
    std::string name = fmt::format("{}{}_{}", part == 0 ? ego_id : name_of(kind),
                                   earlier > 0 ? std::to_string(earlier + 1) : "", slot_of(key).name);
    std::ranges::replace(name, ' ', '_');
    return name;
}

}  // namespace nearmiss
