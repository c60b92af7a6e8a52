#include "editor/window/preferences.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

constexpr auto light_key = "window/light";
constexpr auto language_key = "window/language";

void add_switch(QMenu& menu, const ActionLook& look, bool on, std::function<void()> toggle) {
    QAction* action = add_action(menu, look, std::move(toggle));
    action->setCheckable(true);
    action->setChecked(on);
}

void add_languages(QMenu& menu, Session& session) {
    const std::array<std::pair<QString, QString>, 4> languages{
        {{"", Preferences::tr("The System's")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}}};
    auto* group = new QActionGroup(&menu);
    for (const auto& [code, name] : languages) {
        add_switch(menu, {"language_" + code, name}, QSettings().value(language_key).toString() == code,
                   [&session, chosen = code] {
                       QSettings().setValue(language_key, chosen);
                       Q_EMIT session.announced(Preferences::tr("The language changes at the next start."));
                   });
        group->addAction(menu.actions().back());
    }
    menu.addSeparator();
    menu.addAction(Preferences::tr("The translations are model-written"))->setEnabled(false);
}

}  // namespace

void apply_preferences() {
    apply_theme(QSettings().value(light_key).toBool() ? Theme::light : Theme::dark);
    use_language(QSettings().value(language_key).toString());
}

void add_preferences(QMenu& menu, Session& session) {
    add_switch(menu, {"mph", Preferences::tr("Speeds in &mph")}, uses_mph(), [&session] {
        use_mph(!uses_mph());
        Q_EMIT session.units_changed();
    });
    add_switch(menu, {"light_theme", Preferences::tr("&Light Theme")}, current_theme() == Theme::light,
               [&session] {
                   const bool light = current_theme() == Theme::dark;
                   QSettings().setValue(light_key, light);
                   apply_theme(light ? Theme::light : Theme::dark);
                   Q_EMIT session.theme_changed();
               });
    add_languages(*menu.addMenu(Preferences::tr("L&anguage")), session);
    menu.addSeparator();
}

}  // namespace nearmiss::editor
