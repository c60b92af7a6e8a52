#pragma once

#include <filesystem>

#include "plugins/View3D/Scene/mesh.h"

namespace nearmiss::view3d {

/// A .gltf or .glb file, stretched to fill a box of that size, as one mesh for each texture. It has the base
/// colours of its materials, and stands in its rest pose. Throws an `Error` that names the cause.
std::vector<Mesh> read_model(const std::filesystem::path& file, const Size& size);

}  // namespace nearmiss::view3d
