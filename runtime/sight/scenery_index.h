#pragma once

#include <span>
#include <vector>

#include "runtime/geometry/extent.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss {

/// The solids of a road's scenery, in a bounding volume hierarchy. Safe to share between threads.
class SceneryIndex {
public:
    struct Part {
        Prism prism;
        Extent extent;  ///< Of its footprint.
        const SceneryObject* object = nullptr;
        bool stands_on_ground = false;  ///< Unlike a tree's crown or a shelter's roof.
    };

    explicit SceneryIndex(std::vector<SceneryObject> objects);
    SceneryIndex(const SceneryIndex&) = delete;
    SceneryIndex& operator=(const SceneryIndex&) = delete;

    const std::vector<SceneryObject>& objects() const { return objects_; }
    /// Those whose extent meets `area`.
    std::vector<const Part*> near(const Extent& area) const;

private:
    /// Nodes are stored depth first. A leaf holds the parts from `first` up to `end`, and others hold none.
    struct Node {
        Extent extent;
        std::size_t first = 0;
        std::size_t end = 0;
        std::size_t after = 0;  ///< The node that follows all its descendants.
    };

    void add_node(std::size_t first, std::size_t end);

    std::vector<SceneryObject> objects_;
    std::vector<Part> parts_;
    std::vector<Node> nodes_;
};

}  // namespace nearmiss
