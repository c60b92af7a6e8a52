#pragma once

#include "plugins/Story/Source/chooser.h"
#include "plugins/Story/Source/path.h"

namespace nearmiss::editor {

/// The edits of parameters and variables.
class ParameterCommands {
    Q_DECLARE_TR_FUNCTIONS(ParameterCommands)

public:
    ParameterCommands(Session& session, Chooser& chooser) : session_(session), chooser_(chooser) {}

    void add();
    /// `what` is "name", "value", "least" or "most".
    void edit(const Path& path, const std::string& what);
    /// One step of a live edit.
    void slide(const Path& path, double value);
    void delete_at(const Path& path);
    void show_menu(const Path& path);

private:
    const Story& present() const { return session_.scenario().story; }
    bool change(const QString& title, const std::function<void(Story&)>& edit);
    bool set_value(const Path& path, const QString& typed);
    bool set_range_end(const Path& path, bool is_least, const QString& typed);
    void ask_unit(const Path& path);
    void ask_new(bool is_variable);

    Session& session_;
    Chooser& chooser_;
};

}  // namespace nearmiss::editor
