#include "plugins/Story/Source/composer.h"

#include "editor/document/story_edits.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/typed_number.h"
#include "plugins/Story/Source/words.h"
#include "runtime/core/error.h"

namespace nearmiss::editor {
namespace {

using story::Category;
using story::FieldType;

/// A new clause of the form. It keeps what `replaced` has in the form's gaps, and in the fields that the two
/// kinds share but no form of the new one speaks of.
Clause clause_in_place_of(const std::optional<Clause>& replaced, const story::KindInfo& kind,
                          const story::Form& form) {
    Clause clause = story::clause_of(kind, form);
    if (!replaced) return clause;
    const story::KindInfo& old_kind = story::kind_of(*replaced, kind.category);
    const std::vector<std::string_view> gaps = story::gaps_in(form.sentence);
    for (const auto& [name, text] : replaced->fields) {
        const story::FieldInfo* field = kind.field(name);
        const story::FieldInfo* old = old_kind.field(name);
        if (!field || !old || field->type != old->type || field->quantity != old->quantity ||
            field->choices != old->choices)
            continue;
        const bool is_shared_by_all =
            std::ranges::all_of(story::all_kinds(), [&](const story::KindInfo& each) {
                return each.category != kind.category || each.field(field->name);
            });
        // Whoever replaces a place wants to give its position anew.
        if (is_shared_by_all || (kind.category != Category::place && std::ranges::count(gaps, name) > 0))
            clause.fields[name] = text;
    }
    for (const Clause& part : replaced->parts) {
        if (kind.part(part.role) && std::ranges::count(gaps, part.role) > 0) clause.parts.push_back(part);
    }
    return clause;
}

/// The first gap, or else required field or part, that has no value. Empty if there is none.
std::string_view first_missing(const Clause& clause, const story::KindInfo& kind, const story::Form& form) {
    std::vector<std::string_view> needed;
    for (const Piece& piece : pieces_of(kind, form)) {
        if (!piece.gap.empty()) needed.push_back(piece.gap);
    }
    for (const story::FieldInfo& field : kind.fields) {
        if (field.is_required) needed.push_back(field.name);
    }
    for (const story::PartInfo& part : kind.parts) {
        if (part.is_required) needed.push_back(part.role);
    }
    const auto missing = std::ranges::find_if(needed, [&](std::string_view name) {
        return kind.part(name) ? !story::part_of(clause, name)
                               : field_in(clause, kind.category, name).text.empty();
    });
    return missing == needed.end() ? std::string_view() : *missing;
}

QString joined(const QString& lead, const QString& rest) {
    return (lead + ' ' + rest).trimmed();
}

}  // namespace

void Composer::ask_clause(const Wanted& wanted) {
    const story::Values values = story::values_of(session_.scenario().story);
    Question question{.title = joined(wanted.lead, "…"), .options = wanted.first_options};
    for (const story::KindInfo& kind : story::all_kinds()) {
        if (kind.category != wanted.category || (!wanted.only_kind.empty() && kind.name != wanted.only_kind))
            continue;
        for (const story::Form& form : kind.forms) {
            if (!form.is_offered) continue;
            const Clause clause = clause_in_place_of(wanted.replaced, kind, form);
            question.options.push_back({sentence_text(clause, kind.category, form, values),
                                        [this, clause, &form, wanted] { complete(clause, form, wanted); }});
        }
    }
    if (wanted.category == Category::place) {
        const auto use_point = [this, wanted](const std::string& /*id*/, Vec2 point) {
            const Clause world{"world"};
            const story::KindInfo& kind = story::kind_of(world, Category::place);
            Clause place = clause_in_place_of(wanted.replaced, kind, kind.forms.front());
            place.fields["x"] = story::text_of(std::round(point.x * 10) / 10);
            place.fields["y"] = story::text_of(std::round(point.y * 10) / 10);
            complete(place, kind.forms.front(), wanted);
        };
        question.pick = {Pick::Subject::place, tr("Click the place"), use_point};
    }
    if (question.options.size() == 1) return question.options.front().use();
    chooser_.ask(std::move(question));
}

void Composer::complete(const Clause& clause, const story::Form& form, const Wanted& wanted) {
    const story::KindInfo& kind = story::kind_of(clause, wanted.category);
    const QString sentence = joined(
        wanted.lead, sentence_text(clause, kind.category, form, story::values_of(session_.scenario().story)));
    const std::string_view missing = first_missing(clause, kind, form);
    if (missing.empty()) return wanted.use(clause, sentence);
    if (const story::PartInfo* part = kind.part(missing)) {
        const auto use_part = [this, clause, &form, wanted, missing](Clause given,
                                                                     const QString& /*sentence*/) {
            Clause longer = clause;
            given.role = missing;
            longer.parts.push_back(std::move(given));
            complete(longer, form, wanted);
        };
        return ask_clause({.category = part->category,
                           .lead = sentence.section('[', 0, 0),
                           .use = use_part,
                           .only_kind = std::string(part->category == Category::item ? missing : "")});
    }
    Field field = field_in(clause, kind.category, missing);
    field.info.is_required = true;
    Question question =
        question_for(field, sentence, [this, clause, &form, wanted, missing](const std::string& text) {
            Clause longer = clause;
            set_field(longer, missing, text);
            complete(longer, form, wanted);
            return true;
        });
    // A condition is mostly about the ego and somebody else.
    const bool wants_ego = missing == "actor";
    const auto preferred = std::ranges::find_if(question.options, [&](const Option& option) {
        const std::string id = option.text.toStdString();
        return wants_ego
                   ? id == ego_id
                   : id == session_.selected_id() && id != story::field_of(clause, kind.category, "actor");
    });
    if (preferred != question.options.end()) question.preferred = preferred - question.options.begin();
    if (missing == "other" && question.options.size() > 1 &&
        question.options[question.preferred].text.toStdString() ==
            story::field_of(clause, kind.category, "actor"))
        question.preferred = (question.preferred + 1) % question.options.size();
    chooser_.ask(std::move(question));
}

Question Composer::question_for(const Field& field, const QString& title, const UseText& use) {
    Question question{.title = title};
    if (field.info.type == FieldType::actor || field.info.type == FieldType::actors) {
        offer_actors(question, field, use);
    } else if (is_number(field.info)) {
        offer_numbers(question, field, use);
    } else if (field.info.type == FieldType::text) {
        question.text = QString::fromStdString(field.text);
        question.use_text = [use, info = field.info](const QString& text) {
            if (info.is_required && text.trimmed().isEmpty()) throw Error("some text is needed here");
            return use(text.trimmed().toStdString());
        };
    } else {
        for (const std::string& name : names_for(field.info)) {
            if (name == field.text) question.preferred = question.options.size();
            question.options.push_back({value_text({field.info, name}, {}), [use, name] { use(name); }});
        }
        if (field.info.type == FieldType::light)
            question.pick = {Pick::Subject::light, tr("Click the traffic light"),
                             [use](const std::string& id, Vec2) { use(id); }};
    }
    if (!field.info.is_required && !field.text.empty() && field.info.usual.empty())
        question.options.push_back({tr("Leave it out"), [use] { use({}); }, themed_icon("delete")});
    return question;
}

void Composer::offer_actors(Question& question, const Field& field, const UseText& use) {
    const std::vector<std::string> present = story::ids_in(field.text);
    std::map<std::uint32_t, QIcon> swatches;
    for (const Actor& actor : session_.scenario().actors) {
        if (actor.id == (present.empty() ? session_.selected_id() : present.front()))
            question.preferred = question.options.size();
        QIcon& swatch = swatches[palette::of(actor).rgb];
        if (swatch.isNull()) swatch = swatch_of(palette::of(actor));
        question.options.push_back(
            {QString::fromStdString(actor.id), [use, id = actor.id] { use(id); }, swatch});
    }
    if (question.options.empty()) throw Error("there are no actors yet; press A to add one");
    question.pick = {Pick::Subject::actor, tr("Click the actor: %1").arg(question.title),
                     [use](const std::string& id, Vec2) { use(id); }};
    if (field.info.type != FieldType::actors || present.empty()) return;
    const auto add = [this, use, present] {
        const Field one{{.name = "actor", .type = FieldType::actor, .is_required = true}};
        chooser_.ask(question_for(one, tr("one more"), [use, present](const std::string& id) {
            std::vector<std::string> ids = present;
            if (std::ranges::count(ids, id) == 0) ids.push_back(id);
            return use(story::field_of_ids(ids));
        }));
    };
    question.options.push_back({tr("Add one more actor…"), add, themed_icon("plus")});
    for (const std::string& id : present.size() > 1 ? present : std::vector<std::string>()) {
        std::vector<std::string> others = present;
        std::erase(others, id);
        question.options.push_back({tr("Take out %1").arg(QString::fromStdString(id)),
                                    [use, others] { use(story::field_of_ids(others)); },
                                    themed_icon("delete")});
    }
}

void Composer::offer_numbers(Question& question, const Field& field, const UseText& use) {
    constexpr int typed_digits = 10;
    const Story& story = session_.scenario().story;
    const story::Values values = story::values_of(story);
    const story::Unit& unit = unit_of(field.info);
    const bool is_plain = !field.text.starts_with('$') || parameter_behind(story, field.text);
    const auto number = story::number_in(story::resolved(field.text, values));
    question.text = number && is_plain ? amount_text(*number * unit.per_si, unit, typed_digits)
                                       : QString::fromStdString(field.text);
    question.use_text = [use, values, &unit, info = field.info](const QString& text) {
        if (text.trimmed().isEmpty() && !info.is_required) return use({});
        const TypedNumber typed = read_typed_number(text, unit, values);
        return use(typed.number ? story::text_of(*typed.number / unit.per_si) : typed.expression);
    };
    for (const Parameter& parameter : story.parameters) {
        const bool fits =
            parameter.unit.empty() || story::unit_named(parameter.unit).quantity == field.info.quantity;
        if (const std::string text = "$" + parameter.name;
            fits && text != field.text && story::number_of(parameter, values))
            question.options.push_back({value_text({field.info, text}, values), [use, text] { use(text); },
                                        themed_icon("parameter")});
    }
}

std::vector<std::string> Composer::names_for(const story::FieldInfo& field) const {
    const Story& story = session_.scenario().story;
    std::vector<std::string> names(field.choices.begin(), field.choices.end());
    if (field.type == FieldType::flag) names = {"true", "false"};
    if (field.type == FieldType::event) {
        for (const Event& event : field.name == "group" ? std::span<const Event>() : story.events)
            names.push_back(event.name);
        for (const EventGroup& group : story.groups) names.push_back(group.name);
        if (names.empty()) throw Error("there is no event to wait for yet");
    }
    if (field.type == FieldType::variable) {
        for (const auto* list : {&story.variables, &story.parameters}) {
            for (const Parameter& variable : *list) names.push_back(variable.name);
        }
        if (names.empty()) throw Error("there is no variable yet; add one under Parameters");
    }
    if (field.type == FieldType::light) {
        for (const SignalPost& post : session_.snapshot().road->drawing().signal_posts) {
            if (post.control == Control::traffic_light && std::ranges::count(names, post.signal) == 0)
                names.push_back(post.signal);
        }
        if (names.empty()) throw Error("this road has no traffic lights");
    }
    return names;
}

}  // namespace nearmiss::editor
