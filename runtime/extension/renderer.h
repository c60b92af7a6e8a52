#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "runtime/core/files.h"
#include "runtime/core/progress.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

struct RenderRequest {
    std::filesystem::path file;  ///< Its extension chooses between a picture and a video.
    std::optional<int> frame;    ///< The moment that a picture shows; the renderer chooses without it.
};

/// Registered under the name of its style.
class Renderer {
public:
    static constexpr std::string_view point = "renderer";

    virtual ~Renderer() = default;

    /// Shows the current rollout. The caller writes the files.
    virtual std::vector<OutputFile> render(const Scenario& scenario, const RenderRequest& request,
                                           const Progress& progress) const = 0;
};

}  // namespace nearmiss
