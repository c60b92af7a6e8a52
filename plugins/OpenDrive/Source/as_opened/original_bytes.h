#pragma once

#include <string>

#include <pugixml.hpp>

namespace nearmiss::opendrive {

/// Keeps comments and the like, and drops the white space between elements.
inline constexpr unsigned parse_for_editing = pugi::parse_full;

/// `edited`, in which each child of the root that says the same as one of `original` has the bytes of that
/// one. What stands around the root is the original's too. One that is not in UTF-8 gives `edited` as it is.
std::string with_original_bytes(const std::string& original, const std::string& edited);

}  // namespace nearmiss::opendrive
