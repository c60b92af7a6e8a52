#pragma once

#include <memory>

#include "models/request/marks.h"
#include "runtime/extension/command.h"

namespace nearmiss::request {

inline constexpr std::string_view tagger_name = "request-tagger";

/// The text encoder with LoRA, which tags each word and points from it to its road user. Safe to share
/// between threads.
class Tagger {
public:
    Tagger(const std::filesystem::path& weights, Device device, const Progress& progress);

    /// Throws an `Error` for a text that is too long, or not UTF-8.
    Marked mark(const std::string& text) const;
    const std::string& hash() const { return hash_; }

    class Network;

private:
    std::shared_ptr<Network> network_;
    std::string hash_;
};

Json train_tagger(const Job& job, const Progress& progress);

}  // namespace nearmiss::request
