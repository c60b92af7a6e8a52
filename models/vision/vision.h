#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "runtime/core/device.h"
#include "runtime/core/progress.h"
#include "runtime/geometry/vector.h"

namespace nearmiss::vision {

/// Rows of pixels, each blue, green and red.
struct Picture {
    int width = 0;
    int height = 0;
    const std::uint8_t* pixels = nullptr;
};

/// Groups of COCO's classes. Furniture, food and the like are `indoor`.
enum class Thing { person, bicycle, motorbike, car, truck, bus, animal, traffic_light, stop_sign, indoor };

struct Detection {
    Thing thing = Thing::car;
    double sureness = 0;
    Vec2 low;  ///< The corners of its box, in pixels.
    Vec2 high;

    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    bool holds(Vec2 pixel) const {
        return pixel.x >= low.x && pixel.x <= high.x && pixel.y >= low.y && pixel.y <= high.y;
    }
};

inline constexpr int patch_width = 384;

/// A unit vector of `patch_width` for each cell of an even grid over the picture, row by row.
struct Patches {
    int columns = 0;
    int rows = 0;
    std::vector<float> values;
};

class Weights;

/// The frozen DETR and DINOv2. Safe to share between threads.
class Vision {
public:
    Vision(Device device, const Progress& progress);
    ~Vision();

    /// The surest first.
    std::vector<Detection> detect(const Picture& picture) const;
    Patches patches_of(const Picture& picture) const;

    /// Each model's name and its revision.
    static std::map<std::string, std::string> versions();

private:
    std::unique_ptr<Weights> detector_;
    std::unique_ptr<Weights> backbone_;
};

}  // namespace nearmiss::vision
