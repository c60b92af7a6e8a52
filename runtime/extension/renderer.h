#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "runtime/core/files.h"
#include "runtime/core/progress.h"
#include "runtime/extension/rig.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

enum class CameraMode { orbit, chase, driver };
constexpr auto names_of(CameraMode) {
    return std::to_array<std::string_view>({"orbit", "chase", "driver"});
}

/// From where the 3D view looks. Chase and driver go with the actor of the rig's camera.
struct Viewpoint {
    struct Aim {
        Vec3 centre;         ///< What the orbit circles.
        double heading = 0;  ///< For chase and driver, from the actor's.
        double tilt = 0;     ///< How far it looks down.
        double range = 0;
    };

    CameraMode mode = CameraMode::chase;
    std::optional<Aim> aim{};  ///< Without it, the usual one for the mode.
};

struct RenderRequest {
    std::filesystem::path file;  ///< Its extension chooses between a picture and a video.
    std::optional<int> frame;    ///< The moment that a picture shows, or at which a clip starts.
    /// These are for styles that look through a camera.
    std::vector<Mount> rig{Mount()};
    bool clips = false;        ///< The whole rollout, as clips that overlap.
    bool every_frame = false;  ///< With a picture's extension, a folder of them.
    /// For the view from above: the id of the actor whose blind areas are shaded. Empty for none.
    std::string seen_by{};
    std::optional<Viewpoint> viewpoint{};  ///< For the style 3d.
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
