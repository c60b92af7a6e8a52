#include "plugins/Story/Source/event_commands.h"

#include "editor/document/side_effects.h"
#include "editor/widgets/event_marks.h"
#include "editor/widgets/theme.h"
#include "plugins/Story/Source/words.h"
#include "runtime/app/set_parameter.h"
#include "runtime/core/error.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/story/starts.h"

namespace nearmiss::editor {
namespace {

using story::Category;
using story::FieldType;
using Owner = Path::Owner;
using List = Path::List;

/// "car1 brakes": the first actor, and the first words of the first action.
std::string name_for(const Event& event) {
    constexpr qsizetype most_words = 2;
    static const QStringList loose_ends{"a", "at", "by", "into", "is", "its", "the", "to"};
    const Clause& action = event.actions.front();
    QStringList words = QString::fromUtf8(story::form_of(action, Category::action).sentence)
                            .section('{', 0, 0)
                            .split(' ', Qt::SkipEmptyParts)
                            .mid(0, most_words);
    while (!words.empty() && loose_ends.contains(words.back())) words.removeLast();
    if (words.empty()) words << QString::fromStdString(action.kind).replace('_', ' ');
    if (!event.actors.empty()) words.prepend(QString::fromStdString(event.actors.front()));
    return words.join(' ').toStdString();
}

/// "distance" for a condition's value, and "car1_speed_rate" for a field of an action.
std::string parameter_name_for(const Story& story, const Path& path, const std::string& field) {
    std::string name = path.list == List::itself ? field : clause_at(story, path).kind;
    if (name == "world" || name == "body" || name == "start_speed") name = field;
    if (field != "value" && field != name) name += "_" + field;
    if (path.owner == Owner::criteria || path.list != List::actions || event_at(story, path).actors.empty())
        return name;
    return event_at(story, path).actors.front() + "_" + name;
}

/// The ids in the clauses that measure an actor against itself. Such a trigger would fire at once.
std::vector<std::string> measured_against_themselves(const Story& story) {
    std::vector<std::string> ids;
    story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo& kind) {
        const std::string_view other = story::field_of(clause, kind.category, "other");
        if (!other.empty() && other == story::field_of(clause, kind.category, "actor"))
            ids.emplace_back(other);
    });
    return ids;
}

/// To name as one of a clause's two actors the one that it has as the other swaps them.
void set_or_swap(Story& story, const Path& path, const std::string& name, const std::string& text) {
    if (path.list != List::itself && (name == "actor" || name == "other") && !text.empty()) {
        const Clause& clause = clause_at(story, path);
        const char* opposite = name == "actor" ? "other" : "actor";
        const std::string old = field_at(story, path, name).text;
        if (story::ids_in(old).size() == 1 &&
            story::field_of(clause, category_at(story, path), opposite) == text)
            set_field(story, path, opposite, old);
    }
    set_field(story, path, name, text);
}

std::vector<std::string> events_waiting_for(const Story& story, const std::string& name) {
    std::vector<std::string> names;
    for (const Event& event : story.events) {
        bool waits = false;
        story::for_each_clause(event, [&](const Clause& clause, const story::KindInfo& kind) {
            waits |= story::field_of(clause, kind.category, "event") == name;
        });
        if (waits && event.name != name) names.push_back(event.name);
    }
    return names;
}

}  // namespace

EventCommands::EventCommands(Session& session, Chooser& chooser, std::function<void(const Target&)> run)
    : session_(session), chooser_(chooser), composer_(session, chooser), run_(std::move(run)) {}

/// Criteria move nobody, so the rollout is only judged again. A recording thus stays one.
bool EventCommands::change(const QString& title, const Path& path, const std::function<void(Story&)>& edit) {
    const auto apply = [&](Scenario& scenario) {
        story::edit_story(scenario, edit);
        const std::vector<std::string> twice = measured_against_themselves(scenario.story);
        if (twice.size() > measured_against_themselves(present()).size())
            throw Error("{} cannot be measured against itself; choose another actor", twice.back());
    };
    return path.owner == Owner::criteria ? session_.annotate(title, apply) : session_.edit(title, apply);
}

void EventCommands::edit_field(const Path& path, const std::string& name) {
    const Field field = field_at(present(), path, name);
    const QString title = tr("Change %1").arg(label_of(name));
    const auto set = [this, title, path, name](const std::string& text) {
        const bool renames = path.owner == Owner::event && path.list == List::itself && name == "name";
        if (!change(title, path, [&](Story& story) { set_or_swap(story, path, name, text); })) return false;
        if (renames) session_.select_event(text);
        return true;
    };
    if (field.info.type == FieldType::flag && !field.text.starts_with('$')) {
        set(field.text == "true" || field.text == "1" ? "false" : "true");
        return;
    }
    const Parameter* parameter = is_number(field.info) ? parameter_behind(present(), field.text) : nullptr;
    Composer::UseText use = set;
    QString heading = label_of(name);
    if (parameter) {
        // Putting the number in the parameter's place would leave its slider and its sweeps without effect.
        use = [this, set, title, own = *parameter](const std::string& text) {
            const auto number = story::number_in(text);
            if (!number) return set(text);
            const std::string value = story::text_of(tidied(*number * story::unit_named(own.unit).per_si));
            return session_.edit(title, [&](Scenario& scenario) {
                set_parameter(session_.host(), scenario, own.name, value);
            });
        };
        heading =
            tr("%1: a number sets the parameter %2").arg(heading, QString::fromStdString(parameter->name));
    } else if (is_number(field.info)) {
        heading = tr("%1: a number, a parameter or an expression").arg(heading);
    }
    Question question = composer_.question_for(field, heading, use);
    question.keeps_typing = static_cast<bool>(question.use_text);
    if (is_number(field.info) && field.text.starts_with('$')) {
        const std::string value = story::resolved(field.text, story::values_of(present()));
        question.options.insert(question.options.begin(),
                                {tr("Use the plain number here"), [set, value] { set(value); }});
    }
    chooser_.ask(std::move(question));
}

void EventCommands::make_parameter(const Path& path, const std::string& name) {
    const Field field = field_at(present(), path, name);
    change(tr("Make a Parameter"), path, [&](Story& story) {
        set_field(story, path, name,
                  add_parameter_for(story, field.info, field.text, parameter_name_for(story, path, name),
                                    unit_of(field.info)));
    });
}

void EventCommands::replace_clause(const Path& path) {
    const Clause& old = clause_at(present(), path);
    const Category category = category_at(present(), path);
    const auto replace = [this, path](Clause clause, const std::vector<std::string>& actors) {
        change(tr("Replace"), path, [&](Story& story) {
            clause.role = clause_at(story, path).role;
            clause_at(story, path) = clause;
            if (!actors.empty()) event_at(story, path).actors = actors;
        });
    };
    if (category == Category::action && event_at(present(), path).actors.empty())
        return ask_action({}, {}, replace);
    composer_.ask_clause(
        {.category = category,
         .lead = tr("Replace it with"),
         .use = [replace](Clause clause, const QString& /*sentence*/) { replace(std::move(clause), {}); },
         .replaced = old,
         .only_kind = category == Category::item ? old.kind : ""});
}

void EventCommands::delete_at(const Path& path) {
    if (path.owner == Owner::group && path.list == List::itself)
        throw Error("a group cannot be deleted; delete its conditions or its events");
    const bool is_last_action = path.owner == Owner::event && path.list == List::actions &&
                                path.parts.empty() && event_at(present(), path).actions.size() == 1;
    if (path.list != List::itself && !is_last_action) {
        change(tr("Delete"), path, [&](Story& story) { remove_clause(story, path); });
    } else if (path.owner == Owner::initial) {
        change(tr("Delete"), path, [&](Story& story) {
            story.initial.erase(story.initial.begin() + static_cast<std::ptrdiff_t>(path.index));
        });
    } else {
        const std::string name = event_at(present(), path).name;
        const std::vector<std::string> waiting = events_waiting_for(present(), name);
        if (!change(tr("Delete Event"), path, [&](Story& story) { story::remove_events(story, {name}); }) ||
            waiting.empty())
            return;
        Q_EMIT session_.announced(tr("Events that waited for the deleted one, and now have its trigger: %1.")
                                      .arg(list_text(waiting)));
    }
}

void EventCommands::show_menu(const Path& path) {
    Question menu;
    const auto offer = [&](const QString& text, const Target& target, const QString& icon = {}) {
        menu.options.push_back(
            {text, [run = run_, target] { run(target); }, icon.isEmpty() ? QIcon() : themed_icon(icon)});
    };
    if (path.list != List::itself) {
        offer(tr("Show or hide all its fields"), {Command::show_fields, path}, "more");
        offer(tr("Replace…"), {Command::replace_clause, path}, "variant");
        if (path.is_trigger() && path.parts.empty())
            offer(tr("Add a condition with “and”…"), {Command::add_and, path}, "plus");
    } else if (path.owner == Owner::initial) {
        offer(tr("Add an action…"), {Command::add_action, path}, "plus");
    } else {
        offer(tr("Show or hide its settings"), {Command::show_fields, path}, "more");
        offer(tr("Rename…"), {Command::edit_field, path, "name"}, "note");
    }
    if (path.owner == Owner::event && path.list == List::itself) {
        const auto duplicate = [this, path] {
            Event copy = event_at(present(), path);
            copy.origin = {};
            story::for_each_clause(
                copy, [](Clause& clause, const story::KindInfo& /*kind*/) { clause.origin = {}; });
            insert_event(tr("Duplicate Event"), std::move(copy), path.index + 1);
        };
        menu.options.push_back({tr("Duplicate"), duplicate, themed_icon("duplicate")});
    }
    if (path.owner != Owner::group || path.list != List::itself)
        offer(tr("Delete"), {Command::delete_it, path}, "delete");
    chooser_.ask(std::move(menu));
}

void EventCommands::add_part(const Path& path, const std::string& role) {
    const Category category =
        story::kind_of(clause_at(present(), path), category_at(present(), path)).part(role)->category;
    const auto add = [this, path, role](Clause part, const QString& /*sentence*/) {
        part.role = role;
        change(tr("Add %1").arg(label_of(role)), path,
               [&](Story& story) { clause_at(story, path).parts.push_back(part); });
    };
    composer_.ask_clause({.category = category,
                          .lead = label_of(role),
                          .use = add,
                          .only_kind = category == Category::item ? role : ""});
}

void EventCommands::add_condition(const Path& path, bool is_alternative) {
    const auto add = [this, path, is_alternative](const Clause& condition, const QString& /*sentence*/) {
        change(tr("Add Condition"), path, [&](Story& story) {
            (is_alternative ? trigger_of(story, path).emplace_back() : list_at(story, path))
                .push_back(condition);
        });
    };
    composer_.ask_clause({Category::condition, is_alternative ? tr("when") : tr("and"), add});
}

void EventCommands::ask_action(const QString& lead, const std::vector<std::string>& actors,
                               const UseAction& use) {
    const QString subject = actors.empty()
                                ? '[' + label_of("actor") + ']'
                                : QString::fromStdString(story::field_of_ids(actors)).replace('\n', ", ");
    const auto ask_actor = [this, actors, use](const Clause& action, const QString& sentence) {
        if (!actors.empty() || story::kind_of(action, Category::action).is_global) return use(action, actors);
        const Field who{{.name = "actor", .type = FieldType::actor, .is_required = true}};
        chooser_.ask(composer_.question_for(
            who, sentence, [use, action](const std::string& id) { return use(action, {id}), true; }));
    };
    composer_.ask_clause({Category::action, (lead + ' ' + subject).trimmed(), ask_actor});
}

void EventCommands::add_action(const Path& path) {
    ask_action({}, event_at(present(), path).actors,
               [this, path](const Clause& action, const std::vector<std::string>& actors) {
                   change(tr("Add Action"), path, [&](Story& story) {
                       event_at(story, path).actions.push_back(action);
                       event_at(story, path).actors = actors;
                   });
               });
}

void EventCommands::add_event() {
    const std::size_t index = present().events.size();
    const auto ask_rest = [this, index](const Clause& condition, const QString& sentence) {
        ask_event(sentence + ':', {.trigger = {{condition}}}, index);
    };
    composer_.ask_clause({.category = Category::condition,
                          .lead = tr("when"),
                          .use = ask_rest,
                          .first_options = {{tr("at the start"),
                                             [this, index] { ask_event(tr("at the start:"), {}, index); }}}});
}

void EventCommands::add_next(const Path& path) {
    const Event& before = event_at(present(), path);
    const auto records = records_by_name(session_.snapshot().rollout);
    const bool is_endless = records.contains(before.name) && records.at(before.name)->is_endless;
    const Clause condition{"event",
                           {{"event", before.name}, {"state", is_endless ? "has begun" : "has ended"}}};
    ask_event(tr("then"), {.trigger = {{condition}}, .group = before.group}, path.index + 1);
}

void EventCommands::ask_event(const QString& lead, const Event& outline, std::size_t index) {
    ask_action(lead, {}, [this, outline, index](Clause action, std::vector<std::string> actors) {
        Event event = outline;
        event.actors = std::move(actors);
        event.actions = {std::move(action)};
        event.name = name_for(event);
        insert_event(tr("Add Event"), std::move(event), index);
    });
}

void EventCommands::insert_event(const QString& title, Event event, std::size_t index) {
    event.name = story::free_event_name(present(), event.name);
    const auto insert = [&](Story& story) {
        story.events.insert(story.events.begin() + static_cast<std::ptrdiff_t>(index), event);
    };
    if (change(title, {}, insert)) session_.select_event(event.name);
}

void EventCommands::add_initial() {
    ask_action(tr("at the start:"), {}, [this](const Clause& action, const std::vector<std::string>& actors) {
        change(tr("Add Action"), {Owner::initial}, [&](Story& story) {
            const auto own = std::ranges::find(story.initial, actors, &Event::actors);
            (own == story.initial.end() ? story.initial.emplace_back(Event{.actors = actors}) : *own)
                .actions.push_back(action);
        });
    });
}

void EventCommands::add_criterion() {
    composer_.ask_clause({Category::criterion, tr("It passes if"),
                          [this](const Clause& criterion, const QString& /*sentence*/) {
                              const Path path{Owner::criteria, 0, List::actions, 0,
                                              present().criteria.size()};
                              if (change(tr("Add Criterion"), path,
                                         [&](Story& story) { story.criteria.push_back(criterion); }))
                                  run_({Command::select, path});
                          }});
}

}  // namespace nearmiss::editor
