#pragma once

#include <filesystem>
#include <string_view>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Adds a file that is opened or dropped to the open scenario, which it would otherwise replace.
class FileTaker {
public:
    static constexpr std::string_view point = "file taker";

    virtual ~FileTaker() = default;
    /// Returns whether the file is one of its own.
    virtual bool take(Session& session, const std::filesystem::path& file) const = 0;
};

}  // namespace nearmiss::editor
