#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

namespace nearmiss::openscenario {

/// Whether the action tells its actor how to move, or leaves that to the traffic model.
bool moves_actor(const Clause& action);
/// Whether the version has no way to say that motion but the track that it gave.
bool needs_track(const ExportContext& context, const Clause& action);

/// Rewrites one actor's exact actions as ones that the version has. They are given in the order of time.
class ActionRewriter {
public:
    ActionRewriter(ExportContext& context, const Actor& actor) : context_(context), actor_(actor) {}

    /// For an action that begins in `frame`. Empty if the file needs nothing for it, or cannot say it.
    std::vector<Clause> rewritten(Clause action, int frame);
    /// The actor's offset in its lane is no longer what its actions made it.
    void forget_offset() { offset_.reset(); }

private:
    std::string field(const Clause& action, std::string_view name) const;
    std::vector<Clause> left_out(const Clause& action);
    std::vector<Clause> lamp(Clause action);
    std::vector<Clause> keep();
    Clause lane_change(Clause action, int frame);
    Clause lane_offset(Clause action, int frame);
    /// A field that is to the actor's left, as one that is to the road's.
    std::string to_road(const std::string& offset, int frame) const;

    ExportContext& context_;
    const Actor& actor_;
    std::optional<std::string> offset_;  ///< From its lane's middle, to its left.
    bool has_moved_sideways_ = false;
    std::set<std::string> indicators_;  ///< Those that it has switched on.
};

}  // namespace nearmiss::openscenario
