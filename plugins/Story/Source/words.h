#pragma once

#include <QString>

#include "plugins/Story/Source/path.h"
#include "runtime/scenario/story/expression.h"

// The vocabulary in the user's language, locale and units.

namespace nearmiss::editor {

/// A stretch of a form's sentence: words, and the gap after them.
struct Piece {
    QString words;
    std::string_view gap;  ///< Empty at the end.
};

/// In the order that the user's language has them. A sentence action also has a gap for its text.
std::vector<Piece> pieces_of(const story::KindInfo& kind, const story::Form& form);

/// For the name of a field, or the role of a part.
QString label_of(std::string_view name);
/// For one of a field's choices.
QString choice_text(std::string_view choice);

bool is_number(const story::FieldInfo& field);
/// The one in which the field is shown and typed.
const story::Unit& unit_of(const story::FieldInfo& field);
/// "30 m", or "gap = 30 m" for a parameter. `joint` stands between several actors.
QString value_text(const Field& field, const story::Values& values, const QString& joint = ", ");
/// What stands between the actors in that field of the clause.
QString joint_of(const Clause& clause, story::Category category, std::string_view name);
/// "gap * 2" for "${$gap * 2}".
QString expression_text(std::string_view text);

/// The whole sentence. A gap that has no value yet shows its label in brackets.
QString sentence_text(const Clause& clause, story::Category category, const story::Form& form,
                      const story::Values& values);

}  // namespace nearmiss::editor
