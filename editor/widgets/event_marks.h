#pragma once

#include <QString>
#include <map>

#include "editor/document/snapshot.h"

// What became of each event, for the timeline and the Story panel.

namespace nearmiss::editor {

/// Of events and triggers, wherever they are drawn.
inline constexpr Colour event_colour{0x4fd6e0};

/// One run of an event, or its failure to begin. It points into a snapshot.
struct EventMark {
    const EventRecord* record = nullptr;
    std::optional<int> start;  ///< Unset if it never began.
    int end = 0;
    bool has_problem = false;  ///< It keeps the test from passing.

    QString label() const;
    QString description() const;
};

/// By actor. All of them are also under the empty id.
using EventMarks = std::map<std::string, std::vector<EventMark>>;

EventMarks event_marks_by_actor(const Snapshot& snapshot);

/// The rollout's records by the names of their events. While an edit awaits its rollout they are the old
/// ones.
std::map<std::string_view, const EventRecord*> records_by_name(const Rollout& rollout);

/// Why the event never began, or was not done as asked. Empty if all went well.
QString problem_text(const EventRecord& record);

}  // namespace nearmiss::editor
