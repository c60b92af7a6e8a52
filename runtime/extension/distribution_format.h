#pragma once

#include <filesystem>
#include <functional>
#include <variant>

#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss {

/// A file that stands for many variants of one scenario.
struct Distribution {
    struct Variant {
        Scenario scenario;
        bool is_allowed = true;  ///< Its values keep to the constraints that the scenario declares.
    };

    /// A variant takes one set of values from each.
    std::vector<std::vector<story::Values>> axes;
    /// Reads the scenario with those values. It may be called from several threads at once.
    std::function<Variant(const story::Values&)> open;
};

/// Tells a campaign what the files of a format hold. Registered under the extension of a `FileFormat`.
class DistributionFormat {
public:
    static constexpr std::string_view point = "distribution format";

    struct OneScenario {};
    /// Such as a catalog, which scenarios refer to.
    struct NoScenario {};
    using Contents = std::variant<OneScenario, NoScenario, Distribution>;

    virtual ~DistributionFormat() = default;
    /// Throws an `Error` for a distribution of which any part cannot be read.
    virtual Contents contents_of(const std::filesystem::path& file) const = 0;
};

}  // namespace nearmiss
