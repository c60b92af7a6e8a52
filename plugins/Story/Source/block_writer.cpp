#include "plugins/Story/Source/block_writer.h"

#include "editor/widgets/event_marks.h"
#include "editor/widgets/language.h"
#include "editor/widgets/result_words.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/typed_number.h"
#include "editor/widgets/wording.h"
#include "plugins/Story/Source/words.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::editor {
namespace {

using story::Category;
using story::FieldType;
using Owner = Path::Owner;
using List = Path::List;

Path path_of_part(Path path, const Clause& clause, const Clause& part) {
    path.parts.push_back(&part - clause.parts.data());
    return path;
}

/// The fields that the clause has a value of its own in, and that its sentence neither shows nor implies.
std::vector<Field> unsaid_fields(const Clause& clause, Category category) {
    const story::Form& form = story::form_of(clause, category);
    const std::vector<std::string_view> gaps = story::gaps_in(form.sentence);
    std::vector<Field> fields;
    for (const story::FieldInfo& info : story::kind_of(clause, category).fields) {
        const auto given = clause.fields.find(info.name);
        if (given == clause.fields.end() || given->second.empty() || given->second == info.usual) continue;
        const std::string& text = given->second;
        const bool is_implied =
            std::ranges::count(form.fields, std::pair(info.name, std::string_view(text))) > 0;
        const bool is_usual =
            story::number_in(text) && story::number_in(text) == story::number_in(info.usual);
        if (!is_implied && !is_usual && info.name != "name" && std::ranges::count(gaps, info.name) == 0)
            fields.push_back({info, text});
    }
    return fields;
}

bool waits_for_one_event(const Trigger& trigger) {
    return trigger.size() == 1 && !trigger.front().empty() && trigger.front().front().kind == "event";
}

/// The parameters that stand for a whole number.
std::set<std::string> whole_parameters(const Story& story) {
    std::set<std::string> names;
    const auto note = [&](const std::string& text) {
        if (text.starts_with('$')) names.insert(text.substr(1));
    };
    story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo& kind) {
        for (const auto& [name, text] : clause.fields) {
            if (const story::FieldInfo* field = kind.field(name); field && field->type == FieldType::integer)
                note(text);
        }
    });
    for (const Event& event : story.events) note(event.repeats);
    for (const EventGroup& group : story.groups) note(group.repeats);
    return names;
}

/// A power of ten that divides the range into 20 to 200 steps.
double step_in(const ValueRange& range) {
    constexpr double least_steps = 20;
    return range.most > range.least
               ? std::pow(10, std::floor(std::log10((range.most - range.least) / least_steps)))
               : 1;
}

}  // namespace

BlockWriter::BlockWriter(const Snapshot& snapshot, Display& display)
    : snapshot_(snapshot),
      story_(snapshot.scenario.story),
      display_(display),
      values_(story::values_of(story_)),
      records_(records_by_name(snapshot.rollout)) {
    for (const Actor& actor : snapshot.scenario.actors)
        actor_colours_.emplace(actor.id, colour_of(palette::of(actor)));
}

std::vector<Block> BlockWriter::story_blocks() && {
    put_initial();
    put_events();
    put_stop();
    put_criteria();
    return std::move(blocks_);
}

std::vector<Block> BlockWriter::parameter_blocks() && {
    if (!put_heading(tr("Parameters"), Owner::parameter, Command::add_parameter, tr("Parameter")))
        return std::move(blocks_);
    if (story_.parameters.empty() && story_.variables.empty()) return std::move(blocks_);
    const std::set<std::string> used = parameters_used_in(story_), whole = whole_parameters(story_);
    for (const auto& [owner, list] :
         {std::pair{Owner::parameter, &story_.parameters}, {Owner::variable, &story_.variables}}) {
        for (std::size_t index = 0; index < list->size(); ++index)
            put_parameter({owner, index}, used.contains((*list)[index].name),
                          whole.contains((*list)[index].name));
    }
    return std::move(blocks_);
}

Token& BlockWriter::put(const QString& text, Look look, Target target) {
    return line().tokens.emplace_back(Token{text, look, std::move(target)});
}

void BlockWriter::put_words(const QString& text, Look look, const Target& target) {
    // Punctuation clings to the value before it.
    bool is_glued = !text.isEmpty() && !line().tokens.empty() && QString(",:;)").contains(text.front());
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts))
        put(word, look, target).is_glued = std::exchange(is_glued, false);
}

void BlockWriter::put_button(const QString& text, const QString& icon, Target target, const QString& tip) {
    Token& button = put(text, Look::button, std::move(target));
    button.icon = icon;
    button.tip = tip;
}

void BlockWriter::new_line(int indent) {
    blocks_.back().lines.push_back({indent});
}

bool BlockWriter::put_heading(const QString& title, Owner section, Command add, const QString& add_text) {
    const bool is_folded = display_.folded.contains(section) && display_.filter.isEmpty();
    blocks_.push_back({.is_card = false});
    new_line();
    put(title, Look::heading, {Command::fold, {section}}).icon = is_folded ? "folded" : "expand";
    if (add != Command::none) {
        put_button(add_text, "plus", {add});
        line().at_right = 1;
    }
    return !is_folded;
}

/// Takes back the last block unless it has every word of the filter.
void BlockWriter::drop_unless_wanted() {
    if (display_.filter.isEmpty()) return;
    QString text;
    for (const Line& each : blocks_.back().lines) {
        for (const Token& token : each.tokens) text += token.icon == "plus" ? QString() : token.text + ' ';
    }
    if (!std::ranges::all_of(display_.filter.split(' '),
                             [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
        blocks_.pop_back();
}

void BlockWriter::put_field(const Field& field, const Path& path, const QString& joint) {
    const bool follows_bracket = !line().tokens.empty() && line().tokens.back().text == "(";
    const bool uses_parameter = field.text.starts_with('$') && story::is_evaluated(field.info);
    Target target{Command::edit_field, path, std::string(field.info.name)};
    Token& chip = put(field.text.empty() ? "–" : value_text(field, values_, joint),
                      uses_parameter ? Look::parameter : Look::value, target);
    chip.is_glued = follows_bracket;
    chip.tip = label_of(field.info.name);
    const bool is_actor = field.info.type == FieldType::actor || field.info.type == FieldType::actors;
    if (const auto colour = actor_colours_.find(field.text); is_actor && colour != actor_colours_.end())
        chip.swatch = colour->second;
    if (!is_number(field.info) || !story::number_in(field.text)) return;
    target.command = Command::make_parameter;
    put_button({}, "parameter", target, tr("Make this number a parameter, with a slider"));
    line().tokens.back().is_glued = true;
}

void BlockWriter::put_field_line(const Field& field, const Path& path, int indent) {
    new_line(indent);
    put(label_of(field.info.name), Look::note).is_label = true;
    put_field(field, path);
}

void BlockWriter::put_sentence(const Clause& clause, Category category, const Path& path) {
    const story::KindInfo& kind = story::kind_of(clause, category);
    const Target words_target{Command::select, path};
    const bool is_unplayed = kind.name == "unsupported";
    const bool is_broken = story::field_of(clause, category, "is_broken") == "true";
    const Look look = is_broken ? Look::fault : is_unplayed ? Look::note : Look::words;
    if (category == Category::place)
        put_button({}, "pin", {Command::replace_clause, path}, tr("Pick another place"));
    for (const auto& [words, gap] : pieces_of(kind, story::form_of(clause, category))) {
        put_words(words, look, words_target);
        if (gap.empty()) continue;
        if (const Clause* part = story::part_of(clause, gap)) {
            put_sentence(*part, kind.part(gap)->category, path_of_part(path, clause, *part));
            put_unsaid(*part, kind.part(gap)->category, path_of_part(path, clause, *part));
        } else if (kind.part(gap)) {
            put("–", Look::value, {Command::add_part, path, std::string(gap)});
        } else if (is_unplayed) {
            put_words(translated(story::field_of(clause, category, gap)), look, words_target);
        } else {
            put_field(field_in(clause, category, gap), path, joint_of(clause, category, gap));
        }
    }
    if (const auto* behaviour = std::get_if<Behaviour>(&clause.direction))
        put_words(": " + translated(behaviour->name), look, words_target);
    if (is_unplayed) put_button(tr("Replace…"), {}, {Command::replace_clause, path});
}

/// A few values that the sentence leaves out stand after it in brackets, so that it does not mislead. A
/// parameter or a delay always does.
std::size_t BlockWriter::put_unsaid(const Clause& clause, Category category, const Path& path) {
    const std::size_t most_in_brackets = category == Category::place ? 1 : 2;
    std::vector<Field> unsaid = unsaid_fields(clause, category);
    const auto is_minor = [](const Field& field) {
        return !field.text.starts_with('$') && field.info.name != "delay";
    };
    const std::size_t hidden = unsaid.size() > most_in_brackets ? std::erase_if(unsaid, is_minor) : 0;
    for (const Field& field : unsaid) {
        put((&field == unsaid.data() ? "(" : "") + label_of(field.info.name), Look::note,
            {Command::select, path});
        put_field(field, path);
        put_words(&field == &unsaid.back() ? ")" : ",", Look::note);
    }
    return hidden;
}

void BlockWriter::put_clause(const Clause& clause, Category category, const Path& path,
                             const QString& ending) {
    put_sentence(clause, category, path);
    const bool is_opened = display_.opened.contains(path);
    const std::size_t hidden =
        is_opened || clause.kind == "unsupported" ? 0 : put_unsaid(clause, category, path);
    put_words(ending, Look::words);
    put_button(hidden > 0 ? "+" + QString::number(hidden) : QString(), is_opened ? "expand" : "more",
               {Command::show_fields, path}, tr("All its fields, and replacing or deleting it"));
    line().tokens.back().is_glued = true;
    if (is_opened) put_other_fields(clause, category, path);
}

void BlockWriter::put_other_fields(const Clause& clause, Category category, const Path& path) {
    const int indent = line().indent + 1;
    const story::KindInfo& kind = story::kind_of(clause, category);
    const std::vector<std::string_view> gaps = story::gaps_in(story::form_of(clause, category).sentence);
    for (const story::FieldInfo& info : kind.fields) {
        if (std::ranges::count(gaps, info.name) == 0)
            put_field_line(field_in(clause, category, info.name), path, indent);
    }
    for (const Clause& part : clause.parts) {
        new_line(indent);
        put(label_of(part.role), Look::note);
        put_clause(part, kind.part(part.role)->category, path_of_part(path, clause, part));
    }
    new_line(indent);
    put_button(tr("Replace…"), {}, {Command::replace_clause, path});
    put_button(tr("Delete"), "delete", {Command::delete_it, path});
    for (const story::PartInfo& info : kind.parts) {
        if (info.is_list || !story::part_of(clause, info.role))
            put_button(label_of(info.role), "plus", {Command::add_part, path, std::string(info.role)});
    }
}

void BlockWriter::put_trigger(const Trigger& trigger, const Path& path, const QString& opening,
                              const QString& ending) {
    Path each = path;
    for (each.alternative = 0; each.alternative < trigger.size(); ++each.alternative) {
        const std::vector<Clause>& conditions = trigger[each.alternative];
        for (each.position = 0; each.position < conditions.size(); ++each.position) {
            new_line(each.position > 0 ? 1 : 0);
            put(each.position > 0      ? tr("and")
                : each.alternative > 0 ? tr("or when")
                                       : opening,
                Look::keyword, {Command::select, each});
            const bool is_last =
                &conditions[each.position] == &conditions.back() && &conditions == &trigger.back();
            put_clause(conditions[each.position], Category::condition, each, is_last ? ending : QString());
        }
    }
}

void BlockWriter::put_trigger_buttons(const Trigger& trigger, const Path& path, const QString& first) {
    if (trigger.empty()) return put_button(first, "plus", {Command::add_or, path}, tr("Add a condition"));
    Path last = path;
    last.alternative = trigger.size() - 1;
    put_button(tr("and"), "plus", {Command::add_and, last}, tr("Add a condition that has to hold as well"));
    put_button(tr("or"), "plus", {Command::add_or, path}, tr("Add a condition that is enough by itself"));
}

void BlockWriter::put_actions(const Event& event, const Path& path) {
    Path each = path.with(List::actions);
    bool has_subject = false;
    for (; each.position < event.actions.size(); ++each.position) {
        const Clause& action = event.actions[each.position];
        new_line(each.position > 0 ? 1 : 0);
        if (each.position > 0) put(tr("and"), Look::keyword, {Command::select, each});
        const bool is_global = story::kind_of(action, Category::action).is_global;
        // An action may name an actor of its own.
        if (!story::field_of(action, Category::action, "actor").empty()) {
            put_field(field_in(action, Category::action, "actor"), each);
            has_subject = false;
        } else if (!std::exchange(has_subject, !is_global) && !is_global) {
            if (event.adds_triggering_actors)
                put_words(event.actors.empty() ? tr("whoever triggers it") : tr("whoever triggers it and"),
                          Look::words);
            if (!event.adds_triggering_actors || !event.actors.empty())
                put_field(field_at(story_, path, "actors"), path);
        }
        put_clause(action, Category::action, each);
    }
}

void BlockWriter::put_title(const Path& path) {
    new_line();
    put(value_text(field_at(story_, path, "name"), values_), Look::title, {Command::edit_field, path, "name"})
        .tip = tr("Rename");
    for (const Field& setting : settings_at(story_, path)) {
        const bool is_shown = setting.info.name == "is_optional" || setting.info.name == "repeats";
        if (!is_shown || setting.text == setting.info.usual) continue;
        put(setting.info.type == FieldType::flag ? label_of(setting.info.name)
                                                 : value_text(setting, values_) + "×",
            Look::note, {Command::show_fields, path});
    }
    const std::size_t at_left = line().tokens.size();
    if (path.owner == Owner::event) put_record(event_at(story_, path));
    put_button({}, "more", {Command::show_menu, path}, tr("Settings, renaming and deleting"));
    line().at_right = line().tokens.size() - at_left;
    if (!display_.opened.contains(path)) return;
    for (const Field& setting : settings_at(story_, path)) put_field_line(setting, path, 1);
}

void BlockWriter::put_initial() {
    if (!put_heading(tr("At the start"), Owner::initial, Command::add_initial, tr("Action"))) return;
    for (std::size_t index = 0; index < story_.initial.size(); ++index) {
        blocks_.emplace_back();
        put_actions(story_.initial[index], {Owner::initial, index});
        drop_unless_wanted();
    }
}

/// A group stands before its first event. One that neither waits, stops nor repeats is left out.
void BlockWriter::put_events() {
    if (!put_heading(tr("Events"), Owner::event, Command::add_event, tr("Event"))) return;
    if (story_.events.empty()) {
        new_line(1);
        put_words(
            tr("An event says who does what, and when. Without one, the traffic model drives everybody."),
            Look::note);
    }
    std::map<std::string_view, std::size_t> groups;
    for (std::size_t index = 0; index < story_.groups.size(); ++index)
        groups.emplace(story_.groups[index].name, index);
    std::map<std::string_view, int> indents{{"", 0}};
    const std::function<int(const std::string&)> indent_in = [&](const std::string& name) {
        if (const auto known = indents.find(name); known != indents.end()) return known->second;
        const EventGroup& group = story_.groups[groups.at(name)];
        int indent = indent_in(group.group);
        if (!group.trigger.empty() || !group.stop.empty() || group.repeats != "1")
            put_group(groups.at(name), indent++);
        return indents[group.name] = indent;
    };
    for (std::size_t index = 0; index < story_.events.size(); ++index)
        put_event(index, indent_in(story_.events[index].group));
    for (const EventGroup& group : story_.groups) indent_in(group.name);
}

void BlockWriter::put_event(std::size_t index, int indent) {
    const Event& event = story_.events[index];
    const Path path{Owner::event, index};
    const Path trigger = path.with(List::trigger);
    blocks_.push_back({.event = event.name, .indent = indent});
    put_title(path);
    if (event.trigger.empty()) {
        new_line();
        put(event.group.empty() ? tr("at the start:") : tr("as its group begins:"), Look::keyword,
            {Command::select, path});
    }
    put_trigger(event.trigger, trigger, waits_for_one_event(event.trigger) ? tr("then, once") : tr("when"),
                ":");
    put_actions(event, path);
    if (const auto record = records_.find(event.name); record != records_.end()) {
        // The sentence of an action that is not played says so itself.
        const bool is_said =
            event.is_optional && !record->second->starts.empty() &&
            std::ranges::count(event.actions, "unsupported", &Clause::kind) == std::ssize(event.actions);
        if (const QString problem = problem_text(*record->second); !problem.isEmpty() && !is_said) {
            new_line();
            put_words(problem, event.is_optional || snapshot_.outdated || record->second->is_left_to_planner
                                   ? Look::note
                                   : Look::fault);
        }
    }
    new_line();
    put_trigger_buttons(event.trigger, trigger, tr("when"));
    put_button(tr("action"), "plus", {Command::add_action, path},
               tr("Add an action that begins at the same time"));
    put_button(tr("then"), "plus", {Command::add_next, path}, tr("Add an event that follows this one"));
    drop_unless_wanted();
}

void BlockWriter::put_record(const Event& event) {
    const auto record = records_.find(event.name);
    if (record == records_.end()) return;
    const std::vector<int>& starts = record->second->starts;
    if (starts.empty())
        return put_words(tr("never"), event.is_optional || snapshot_.outdated ? Look::note : Look::fault);
    const QString time = time_text(starts.front());
    put_button(starts.size() == 1 ? time : tr("%1, %2 times").arg(time).arg(starts.size()), "play",
               {Command::go_to, {}, event.actors.empty() ? "" : event.actors.front(), starts.front()},
               tr("Go to the moment when it began"));
}

void BlockWriter::put_group(std::size_t index, int indent) {
    const EventGroup& group = story_.groups[index];
    const Path path{Owner::group, index};
    blocks_.push_back({.indent = indent});
    put_title(path);
    if (!group.kind.empty()) {
        std::vector<Token>& title = blocks_.back().lines.front().tokens;
        title.insert(title.begin(), Token{QString::fromStdString(group.kind), Look::note});
    }
    for (const auto& [list, trigger, opening] : {std::tuple{List::trigger, &group.trigger, tr("begins when")},
                                                 {List::stop, &group.stop, tr("stops when")}}) {
        put_trigger(*trigger, path.with(list), opening);
        if (!display_.opened.contains(path)) continue;
        new_line(1);
        put_trigger_buttons(*trigger, path.with(list), opening);
    }
    drop_unless_wanted();
}

void BlockWriter::put_stop() {
    if (!put_heading(tr("End"), Owner::stop, Command::none, {})) return;
    const Path path{Owner::stop, 0, List::stop};
    blocks_.emplace_back();
    put_trigger(story_.stop, path, tr("when"));
    new_line();
    if (story_.stop.empty()) put_words(tr("when the events are over"), Look::note);
    put_trigger_buttons(story_.stop, path, tr("stop trigger"));
    drop_unless_wanted();
}

void BlockWriter::put_criteria() {
    if (!put_heading(tr("Criteria"), Owner::criteria, Command::add_criterion, tr("Criterion"))) return;
    const std::vector<CriterionResult>& results = snapshot_.result.criteria;
    for (Path path{Owner::criteria, 0, List::actions}; path.position < story_.criteria.size();
         ++path.position) {
        const CriterionResult result =
            path.position < results.size() ? results[path.position] : CriterionResult{TestStatus::not_tested};
        blocks_.emplace_back();
        new_line();
        Token& sign = put({}, Look::note,
                          result.frame ? Target{Command::go_to, {}, result.actor, *result.frame} : Target{});
        sign.icon = results.empty() ? "info" : icon_of(result.status);
        sign.tip = text_of(result.status);
        const Target measured = sign.target;
        put_clause(story_.criteria[path.position], Category::criterion, path);
        // A reason that holds for all, such as a missing ego, is given once.
        const bool repeats =
            path.position > 0 && !results.empty() && results[path.position - 1].measured == result.measured;
        if (!result.measured.empty() && !repeats && (result.status != TestStatus::pass || result.value)) {
            new_line(2);
            put_words(translated(result.measured),
                      result.status == TestStatus::fail ? Look::fault : Look::note, measured);
        }
        drop_unless_wanted();
    }
}

void BlockWriter::put_parameter(const Path& path, bool is_used, bool is_whole) {
    const Parameter& parameter = parameter_at(story_, path);
    const story::Unit& unit = story::unit_named(parameter.unit);
    const auto target = [&](const char* name) { return Target{Command::edit_parameter, path, name}; };
    const std::optional<double> number = path.owner == Owner::parameter ? story::number_of(parameter, values_)
                                                                        : story::number_in(parameter.value);
    const bool is_derived = parameter.value.starts_with('$');
    QString value = number ? amount_text(*number, unit)
                           : QString::fromStdString(story::resolved(parameter.value, values_)).simplified();
    if (is_derived) value = expression_text(parameter.value) + " = " + value;

    blocks_.emplace_back();
    new_line();
    put(QString::fromStdString(parameter.name), Look::title, target("name")).tip = tr("Rename");
    put(value.isEmpty() ? "–" : value, Look::parameter, target("value"));
    if (path.owner == Owner::variable) put(tr("variable"), Look::note);
    // An opened file may use it where the story does not show, as for a catalog entry.
    if (!is_used && parameter.origin == FileOrigin()) put(tr("unused"), Look::fault);
    put_button({}, "more", {Command::show_menu, path}, tr("Its unit, renaming and deleting"));
    line().at_right = 1;
    if (number && !is_derived && path.owner == Owner::parameter) {
        ValueRange& usual = display_.ranges.try_emplace(parameter.name, range_around(*number)).first->second;
        if (*number < usual.least || *number > usual.most) usual = range_around(*number);
        ValueRange range{parameter.least.value_or(usual.least), parameter.most.value_or(usual.most)};
        if (!parameter.most) range.most = std::max(range.most, range.least);
        if (!parameter.least) range.least = std::min(range.most, range.least);
        const auto put_end = [&](const char* name, double end, bool is_given) {
            put(amount_text(end, story::unit_named("")), is_given ? Look::value : Look::button, target(name))
                .tip =
                is_given ? tr("An end of its range") : tr("It has no range here. Click to give it one");
        };
        new_line();
        put_end("least", range.least, parameter.least.has_value());
        put({}, Look::slider, {Command::slide, path}).slider = {
            *number, range, std::max(step_in(range), is_whole ? 1.0 : 0.0)};
        put_end("most", range.most, parameter.most.has_value());
        line().at_right = 1;
    }
    drop_unless_wanted();
}

}  // namespace nearmiss::editor
