#pragma once

#include <QCoreApplication>
#include <set>

#include "editor/document/snapshot.h"
#include "plugins/Story/Source/blocks.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::editor {

/// What the user has chosen to see. It is no part of the document.
struct Display {
    std::set<Path::Owner> folded;
    std::set<Path> opened;  ///< The clauses and events whose other fields are shown.
    QString filter;
    /// Of the sliders of parameters that have no range, so that it stays put while the value moves.
    std::map<std::string, ValueRange> ranges;
};

/// Turns a story into blocks. It knows no kind of clause: all comes from the vocabulary.
class BlockWriter {
    Q_DECLARE_TR_FUNCTIONS(BlockWriter)

public:
    BlockWriter(const Snapshot& snapshot, Display& display);

    /// The initial actions, the events, the stop trigger and the criteria.
    std::vector<Block> story_blocks() &&;
    std::vector<Block> parameter_blocks() &&;

private:
    Token& put(const QString& text, Look look, Target target = {});
    void put_words(const QString& text, Look look, const Target& target = {});
    void put_button(const QString& text, const QString& icon, Target target, const QString& tip = {});
    void new_line(int indent = 0);
    Line& line() { return blocks_.back().lines.back(); }
    /// Returns whether the section is unfolded.
    bool put_heading(const QString& title, Path::Owner section, Command add, const QString& add_text);
    void drop_unless_wanted();

    void put_field(const Field& field, const Path& path, const QString& joint = ", ");
    void put_field_line(const Field& field, const Path& path, int indent);
    void put_sentence(const Clause& clause, story::Category category, const Path& path);
    void put_clause(const Clause& clause, story::Category category, const Path& path,
                    const QString& ending = {});
    /// Returns how many of them it leaves out.
    std::size_t put_unsaid(const Clause& clause, story::Category category, const Path& path);
    void put_other_fields(const Clause& clause, story::Category category, const Path& path);
    void put_trigger(const Trigger& trigger, const Path& path, const QString& opening,
                     const QString& ending = {});
    void put_trigger_buttons(const Trigger& trigger, const Path& path, const QString& first);
    void put_actions(const Event& event, const Path& path);
    void put_title(const Path& path);

    void put_initial();
    void put_events();
    void put_event(std::size_t index, int indent);
    void put_record(const Event& event);
    void put_group(std::size_t index, int indent);
    void put_stop();
    void put_criteria();
    void put_parameter(const Path& path, bool is_used, bool is_whole);

    const Snapshot& snapshot_;
    const Story& story_;
    Display& display_;
    story::Values values_;
    std::map<std::string_view, const EventRecord*> records_;
    std::map<std::string_view, QColor> actor_colours_;
    std::vector<Block> blocks_;
};

}  // namespace nearmiss::editor
