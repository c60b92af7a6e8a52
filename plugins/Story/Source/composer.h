#pragma once

#include "plugins/Story/Source/chooser.h"
#include "plugins/Story/Source/path.h"

namespace nearmiss::editor {

/// Asks for a clause or a value, one question after another, as the vocabulary demands. It edits nothing.
class Composer {
    Q_DECLARE_TR_FUNCTIONS(Composer)

public:
    /// `sentence` is `lead` with the clause after it.
    using UseClause = std::function<void(Clause clause, const QString& sentence)>;
    /// Returns false if the text is refused.
    using UseText = std::function<bool(const std::string& text)>;

    struct Wanted {
        story::Category category{};
        QString lead;  ///< The words before it.
        UseClause use;
        std::optional<Clause> replaced;  ///< Its values are carried over where the new form has their gaps.
        std::string only_kind;
        std::vector<Option> first_options;
    };

    Composer(Session& session, Chooser& chooser) : session_(session), chooser_(chooser) {}

    /// Offers the forms, and then asks for each value that the chosen one lacks.
    void ask_clause(const Wanted& wanted);
    /// The question for a field's new text, which is empty if the user leaves the field out.
    Question question_for(const Field& field, const QString& title, const UseText& use);

private:
    void complete(const Clause& clause, const story::Form& form, const Wanted& wanted);
    void offer_actors(Question& question, const Field& field, const UseText& use);
    void offer_numbers(Question& question, const Field& field, const UseText& use);
    std::vector<std::string> names_for(const story::FieldInfo& field) const;

    Session& session_;
    Chooser& chooser_;
};

}  // namespace nearmiss::editor
