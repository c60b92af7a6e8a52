#pragma once

#include <string>

// GLSL 1.50. Light is linear until a fragment is written.

namespace nearmiss::view3d {

struct ShaderCode {
    std::string vertex;
    std::string fragment;
};

/// Depth as the sun sees it.
ShaderCode shadow_shader();
ShaderCode solid_shader();
/// For a triangle that covers the picture.
ShaderCode sky_shader();
/// Its colours are premultiplied by their opacity.
ShaderCode blended_shader();

}  // namespace nearmiss::view3d
