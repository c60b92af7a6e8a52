#pragma once

#include <string_view>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Something that is drawn in the viewport whichever tool is chosen. The View menu turns it off and on.
class Overlay {
public:
    static constexpr std::string_view point = "overlay";

    struct Traits {
        QString title;
        int order = 0;  ///< Higher ones are drawn later. The actors are drawn just before 0.
        bool is_shown_at_first = true;
        QString shortcut{};
    };

    virtual ~Overlay() = default;
    virtual Traits traits() const = 0;
    /// `figures` are the actors at the playhead.
    virtual void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const = 0;
};

}  // namespace nearmiss::editor
