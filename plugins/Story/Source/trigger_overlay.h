#pragma once

#include <QCoreApplication>

#include "editor/extension/overlay.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::editor {

/// The distances and places that events wait for, where their actions lead, and where each began.
class TriggerOverlay final : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(TriggerOverlay)

public:
    Traits traits() const override { return {tr("Triggers"), 15}; }
    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override;

    /// What is worked out once for a snapshot.
    struct Derived {
        std::weak_ptr<const Snapshot> snapshot;
        story::Values values;
        std::map<std::string_view, const EventRecord*> records;
        std::map<const Clause*, std::optional<Vec2>> places;  ///< Unset for one that is nowhere.
    };

private:
    mutable Derived derived_;
};

}  // namespace nearmiss::editor
