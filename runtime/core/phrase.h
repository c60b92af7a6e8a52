#pragma once

namespace nearmiss {

/// Marks words that the editor translates when it shows them. Whole sentences, and the messages of `Error`
/// and `Progress`, are found without it. See docs/translating.md.
constexpr const char* phrase(const char* english) {
    return english;
}

}  // namespace nearmiss
