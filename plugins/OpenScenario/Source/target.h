#pragma once

namespace nearmiss::openscenario {

enum class Purpose { replay, test, carla };

/// What a file is written for.
struct Target {
    Purpose purpose = Purpose::replay;
    int minor = 2;  ///< Of the version.
};

}  // namespace nearmiss::openscenario
