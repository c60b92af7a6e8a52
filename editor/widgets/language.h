#pragma once

#include <QString>
#include <string_view>

namespace nearmiss::editor {

/// "de" or "zh_CN"; "en" for none, and empty for the system's. Widgets that exist keep their words.
void use_language(const QString& code);

/// What the runtime or a model says in English, in the user's language. It is matched against the known
/// phrases, because it is stored in files and made where Qt is not. What matches none stays as it is.
QString translated(std::string_view english);

}  // namespace nearmiss::editor
