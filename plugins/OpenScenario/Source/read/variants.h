#pragma once

#include "plugins/OpenScenario/Source/read/element.h"
#include "plugins/OpenScenario/Source/read/notes.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::openscenario {

/// Every combination of a <ParameterValueDistribution>'s values. A stochastic one has one for each run.
class Variants {
public:
    Variants(const Element& distribution, Notes& notes);

    /// It can be too large for an integer.
    double count() const;
    story::Values operator[](std::size_t index) const;
    const std::vector<std::vector<story::Values>>& axes() const { return axes_; }

private:
    std::vector<std::vector<story::Values>> axes_;
};

}  // namespace nearmiss::openscenario
