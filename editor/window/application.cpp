#include "editor/window/application.h"

#include <QCoreApplication>
#include <clocale>

#include "editor/window/preferences.h"

namespace nearmiss::editor {

void set_up_application() {
    // Qt has just adopted the user's locale, under which C libraries would read "3.5" as 3.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Nearmiss");
    QCoreApplication::setApplicationName("Nearmiss");
    apply_preferences();
}

}  // namespace nearmiss::editor
