#pragma once

#include "plugins/Search/Source/outcome.h"

namespace nearmiss::search {

/// What a search is for.
class Goal {
public:
    /// "near-miss", "collision", or a range such as "ttc=0.5:1". A near miss has to be nearer than the calm
    /// rollout.
    Goal(const std::string& text, const Outcome& calm);

    bool is_collision() const { return name_ == "collision"; }
    /// "near-miss", "collision", "ttc", "pet" or "clearance".
    const std::string& name() const { return name_; }
    std::string describe() const;
    /// 0 if it is reached, and more the further off it is.
    double shortfall(const Outcome& outcome) const;

private:
    std::string name_;
    double least_ = 0;
    double most_ = 0;
};

}  // namespace nearmiss::search
