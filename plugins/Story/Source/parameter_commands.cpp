#include "plugins/Story/Source/parameter_commands.h"

#include "editor/document/story_edits.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/typed_number.h"
#include "runtime/app/set_parameter.h"
#include "runtime/core/error.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/story/starts.h"

namespace nearmiss::editor {
namespace {

constexpr int typed_digits = 10;

/// Its value and range stay the same amounts.
void convert(Parameter& parameter, const story::Unit& unit) {
    const double factor = unit.per_si / story::unit_named(parameter.unit).per_si;
    if (const auto number = story::number_in(parameter.value))
        parameter.value = story::text_of(tidied(*number * factor));
    for (std::optional<double>* end : {&parameter.least, &parameter.most}) {
        if (*end) *end = tidied(**end * factor);
    }
    parameter.unit = unit.symbol;
}

/// The unit that the text ends in. A plain number's, if it has none.
const story::Unit& unit_at_end_of(const QString& text) {
    const story::Unit* found = &story::unit_named("");
    for (const story::Unit& unit : story::all_units()) {
        if (text.trimmed().endsWith(QString::fromUtf8(unit.symbol)) &&
            unit.symbol.size() > found->symbol.size())
            found = &unit;
    }
    return *found;
}

}  // namespace

bool ParameterCommands::change(const QString& title, const std::function<void(Story&)>& edit) {
    return session_.edit(title, [&](Scenario& scenario) { story::edit_story(scenario, edit); });
}

void ParameterCommands::add() {
    chooser_.ask(
        {.options = {{tr("A parameter, which sliders and sweeps vary"), [this] { ask_new(false); }},
                     {tr("A variable, which actions set and conditions test"), [this] { ask_new(true); }}}});
}

void ParameterCommands::ask_new(bool is_variable) {
    const auto use = [this, is_variable](const QString& text) {
        Parameter added{.name = text.section('=', 0, 0).trimmed().remove('$').toStdString(), .value = "0"};
        if (const QString value = text.section('=', 1); !value.trimmed().isEmpty()) {
            const story::Unit& unit = is_variable ? story::unit_named("") : unit_at_end_of(value);
            const TypedNumber typed = read_typed_number(value, unit, story::values_of(present()));
            added.value = typed.number ? story::text_of(*typed.number) : typed.expression;
            if (typed.number) added.unit = unit.symbol;
        }
        return change(tr("Add Parameter"), [&](Story& story) {
            (is_variable ? story.variables : story.parameters).push_back(added);
        });
    };
    chooser_.ask({.title = is_variable ? tr("Its name and first value, such as “count = 0”")
                                       : tr("Its name and value, such as “gap = 30 m”"),
                  .use_text = use});
}

void ParameterCommands::edit(const Path& path, const std::string& what) {
    const Parameter& parameter = parameter_at(present(), path);
    const story::Unit& unit = story::unit_named(parameter.unit);
    Question question{.keeps_typing = true};
    if (what == "name") {
        question.title = tr("Its name");
        question.text = QString::fromStdString(parameter.name);
        question.use_text = [this, from = parameter.name](const QString& text) {
            return change(tr("Rename Parameter"), [&](Story& story) {
                story::rename_parameter(story, from, text.trimmed().toStdString());
            });
        };
    } else if (what == "value") {
        const auto number = story::number_in(parameter.value);
        question.title = tr("The value of %1").arg(QString::fromStdString(parameter.name));
        question.text =
            number ? amount_text(*number, unit, typed_digits) : QString::fromStdString(parameter.value);
        question.use_text = [this, path](const QString& text) { return set_value(path, text); };
    } else {
        const bool is_least = what == "least";
        const std::optional<double> end = is_least ? parameter.least : parameter.most;
        question.title = is_least ? tr("The least that sliders and sweeps give it")
                                  : tr("The most that sliders and sweeps give it");
        question.text = end ? amount_text(*end, unit, typed_digits) : QString();
        question.use_text = [this, path, is_least](const QString& text) {
            return set_range_end(path, is_least, text);
        };
    }
    chooser_.ask(std::move(question));
}

bool ParameterCommands::set_value(const Path& path, const QString& typed) {
    const Parameter parameter = parameter_at(present(), path);
    const story::Values values = story::values_of(present());
    std::string value = typed.trimmed().toStdString();
    if (story::number_in(story::resolved(parameter.value, values))) {
        const TypedNumber read = read_typed_number(typed, story::unit_named(parameter.unit), values);
        value = read.number ? story::text_of(*read.number) : read.expression;
    }
    const QString title = tr("Change %1").arg(QString::fromStdString(parameter.name));
    if (path.owner == Path::Owner::variable)
        return change(title, [&](Story& story) { parameter_at(story, path).value = value; });
    return session_.edit(
        title, [&](Scenario& scenario) { set_parameter(session_.host(), scenario, parameter.name, value); });
}

bool ParameterCommands::set_range_end(const Path& path, bool is_least, const QString& typed) {
    std::optional<double> end;
    if (!typed.trimmed().isEmpty()) {
        end = read_typed_number(typed, story::unit_named(parameter_at(present(), path).unit),
                                story::values_of(present()))
                  .number;
        if (!end) throw Error("the end of a range is a plain number");
    }
    return session_.annotate(tr("Change Range"), [&](Scenario& scenario) {
        Parameter& parameter = parameter_at(scenario.story, path);
        (is_least ? parameter.least : parameter.most) = end;
    });
}

void ParameterCommands::slide(const Path& path, double value) {
    const std::string name = parameter_at(present(), path).name;
    session_.edit_live(tr("Change %1").arg(QString::fromStdString(name)),
                       [&host = session_.host(), name, value](Scenario& scenario) {
                           set_parameter(host, scenario, name, story::text_of(value));
                       });
}

void ParameterCommands::delete_at(const Path& path) {
    const std::string name = parameter_at(present(), path).name;
    const bool is_used = parameters_used_in(present()).contains(name);
    if (change(tr("Delete Parameter"), [&](Story& story) { story::remove_parameter(story, name); }) &&
        is_used)
        Q_EMIT session_.announced(
            tr("What used “%1” keeps its value as a plain number.").arg(QString::fromStdString(name)));
}

void ParameterCommands::show_menu(const Path& path) {
    Question menu{.options = {{tr("Rename…"), [this, path] { edit(path, "name"); }, themed_icon("note")}}};
    if (path.owner == Path::Owner::parameter &&
        story::number_of(parameter_at(present(), path), story::values_of(present())))
        menu.options.push_back(
            {tr("Show it in another unit…"), [this, path] { ask_unit(path); }, themed_icon("parameter")});
    menu.options.push_back({tr("Delete"), [this, path] { delete_at(path); }, themed_icon("delete")});
    chooser_.ask(std::move(menu));
}

void ParameterCommands::ask_unit(const Path& path) {
    const Parameter& parameter = parameter_at(present(), path);
    const story::Unit& own = story::unit_named(parameter.unit);
    const double in_si = story::number_of(parameter, story::values_of(present())).value() / own.per_si;
    Question question{.title = tr("The unit of %1").arg(QString::fromStdString(parameter.name))};
    for (const story::Unit& unit : story::all_units()) {
        if (unit.quantity != own.quantity && !own.symbol.empty() && !unit.symbol.empty()) continue;
        if (&unit == &own) question.preferred = question.options.size();
        question.options.push_back(
            {amount_text(in_si * unit.per_si, unit), [this, path, &unit] {
                 change(tr("Change Unit"), [&](Story& story) { convert(parameter_at(story, path), unit); });
             }});
    }
    chooser_.ask(std::move(question));
}

}  // namespace nearmiss::editor
