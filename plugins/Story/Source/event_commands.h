#pragma once

#include "plugins/Story/Source/blocks.h"
#include "plugins/Story/Source/composer.h"

namespace nearmiss::editor {

/// The edits of events, clauses and criteria. Each asks what it needs, and is then one undo step.
class EventCommands {
    Q_DECLARE_TR_FUNCTIONS(EventCommands)

public:
    /// `run` does what the panel does for a click on that target.
    EventCommands(Session& session, Chooser& chooser, std::function<void(const Target&)> run);

    void edit_field(const Path& path, const std::string& name);
    void make_parameter(const Path& path, const std::string& name);
    void replace_clause(const Path& path);
    void delete_at(const Path& path);
    void show_menu(const Path& path);

    void add_part(const Path& path, const std::string& role);
    void add_condition(const Path& path, bool is_alternative);
    void add_action(const Path& path);
    void add_event();
    void add_next(const Path& path);
    void add_initial();
    void add_criterion();

private:
    using UseAction = std::function<void(Clause action, std::vector<std::string> actors)>;

    const Story& present() const { return session_.scenario().story; }
    bool change(const QString& title, const Path& path, const std::function<void(Story&)>& edit);
    /// Asks who does it too, unless it needs nobody or `actors` are given.
    void ask_action(const QString& lead, const std::vector<std::string>& actors, const UseAction& use);
    void ask_event(const QString& lead, const Event& outline, std::size_t index);
    void insert_event(const QString& title, Event event, std::size_t index);

    Session& session_;
    Chooser& chooser_;
    Composer composer_;
    std::function<void(const Target&)> run_;
};

}  // namespace nearmiss::editor
