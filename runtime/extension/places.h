#pragma once

#include <filesystem>
#include <functional>

#include "runtime/geometry/extent.h"
#include "runtime/road/road.h"

// What ties a map to the earth. These are extensions so that their large libraries load on first use.

namespace nearmiss {

class Geodesy {
public:
    static constexpr std::string_view point = "geodesy";
    /// From a point of a map to its longitude and latitude. Nothing where it has none.
    using Locator = std::function<std::optional<Vec2>(Vec2)>;

    virtual ~Geodesy() = default;
    /// Throws an `Error` if the projection is not known.
    virtual Locator locator_for(const GeoReference& reference) const = 0;
};

/// A picture from above, with square pixels and the map's y axis up.
struct MapPicture {
    int width = 0;
    int height = 0;
    std::string rgba;  ///< Four bytes for each pixel, from the top left.
    Extent extent;     ///< On the map.
    /// The map's own or, if that has none, one about the picture's middle. It is empty if the picture names
    /// no projection.
    GeoReference reference;
};

/// Reads pictures that say where they are, such as a GeoTIFF or one with a world file.
class MapPictureReader {
public:
    static constexpr std::string_view point = "map picture reader";

    virtual ~MapPictureReader() = default;
    virtual bool is_geo_referenced(const std::filesystem::path& file) const = 0;
    /// The part around `roads`, or all of it if that is empty, with no side longer than `most_pixels`.
    virtual MapPicture read(const std::filesystem::path& file, const GeoReference& map, const Extent& roads,
                            int most_pixels) const = 0;
};

}  // namespace nearmiss
