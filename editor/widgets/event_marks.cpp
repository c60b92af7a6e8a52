#include "editor/widgets/event_marks.h"

#include <QCoreApplication>

#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

struct EventWording {
    Q_DECLARE_TR_FUNCTIONS(EventWording)
};

std::vector<EventMark> marks_of(const Event& event, const EventRecord& record, int last_frame) {
    EventMark mark{.record = &record,
                   .has_problem = !event.is_optional && (record.starts.empty() || !record.problem.empty())};
    if (record.starts.empty()) return {mark};
    std::vector<EventMark> marks;
    for (const int start : record.starts) {
        mark.start = start;
        // Only the end of the last run is recorded.
        mark.end = start == record.starts.back() ? std::max(start, record.end.value_or(last_frame)) : start;
        marks.push_back(mark);
    }
    return marks;
}

}  // namespace

QString EventMark::label() const {
    const QString text = QString::fromStdString(record->name);
    return start ? text : EventWording::tr("never: %1").arg(text);
}

QString EventMark::description() const {
    const QString name = QString::fromStdString(record->name);
    if (!start) return EventWording::tr("%1: %2").arg(name, problem_text(*record));
    return EventWording::tr("%1 began at %2. %3")
        .arg(name, time_text(*start), problem_text(*record))
        .trimmed();
}

EventMarks event_marks_by_actor(const Snapshot& snapshot) {
    const auto records = records_by_name(snapshot.rollout);
    EventMarks all;
    for (const Event& event : snapshot.scenario.story.events) {
        const auto record = records.find(event.name);
        if (record == records.end()) continue;
        for (const EventMark& mark : marks_of(event, *record->second, snapshot.rollout.frame_count - 1)) {
            for (const std::string& actor : event.actors) all[actor].push_back(mark);
            all[""].push_back(mark);
        }
    }
    return all;
}

std::map<std::string_view, const EventRecord*> records_by_name(const Rollout& rollout) {
    std::map<std::string_view, const EventRecord*> records;
    for (const EventRecord& record : rollout.events) records.emplace(record.name, &record);
    return records;
}

QString problem_text(const EventRecord& record) {
    const QString problem = translated(record.problem);
    if (record.starts.empty())
        return problem.isEmpty() ? EventWording::tr("It never began.")
                                 : EventWording::tr("It never began: %1").arg(problem);
    return problem.isEmpty() && record.is_left_to_planner
               ? EventWording::tr("The planner drives the ego instead.")
               : problem;
}

}  // namespace nearmiss::editor
