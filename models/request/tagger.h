#pragma once

#include <map>
#include <memory>

#include "models/request/marks.h"
#include "runtime/extension/command.h"

namespace nearmiss::request {

/// Two networks from different seeds. They seldom make the same slip, so their mean reads better than either.
inline constexpr std::array<std::string_view, 2> tagger_names{"request-tagger", "second-tagger"};

/// Of a text, about twenty pages. Marks of punctuation count as words.
inline constexpr std::size_t most_words = 12'000;

/// The text encoder with LoRA, which tags each word and points from it to its road user. Safe to share
/// between threads.
class Tagger {
public:
    Tagger(const std::filesystem::path& weights, Device device, const Progress& progress);

    /// Reads a long text in overlapping windows. Throws an `Error` for one that is too long, or not UTF-8.
    Marked mark(const std::string& text) const;
    /// By name.
    const std::map<std::string, std::string>& hashes() const { return hashes_; }

    class Network;

private:
    std::vector<std::shared_ptr<Network>> networks_;
    std::map<std::string, std::string> hashes_;
};

Json train_tagger(std::size_t member, const Job& job, const Progress& progress);

}  // namespace nearmiss::request
