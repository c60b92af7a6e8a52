#pragma once

#include <concepts>
#include <limits>

#include "runtime/core/json.h"

namespace nearmiss {

/// The library would round or wrap a number that does not fit.
template <std::integral Integer>
Integer integer_in(const Json& number) {
    using Limits = std::numeric_limits<Integer>;
    const bool converts = !number.is_number_float() || (number >= static_cast<double>(Limits::min()) &&
                                                        number < static_cast<double>(Limits::max()));
    if (!converts || number != Json(number.get<Integer>()))
        throw Error("{} is too large, or not a whole number", number.dump());
    return number.get<Integer>();
}

}  // namespace nearmiss
