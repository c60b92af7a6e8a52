#include "editor/widgets/theme.h"

#include <QApplication>
#include <QPalette>

#include "editor/widgets/wording.h"
#include "runtime/core/locations.h"

namespace nearmiss::editor {
namespace {

// It names colours only by their roles, so another theme needs only another palette.
constexpr auto style_sheet = R"(
QMainWindow::separator { background: palette(shadow); width: 3px; height: 3px; }
QMenuBar, QStatusBar { background: palette(shadow); }
QMenuBar::item { padding: 4px 9px; }
QMenuBar::item:selected { background: palette(button); }
QStatusBar::item { border: none; }
QToolBar { border: none; padding: 3px; spacing: 4px; }
QToolBar::separator { background: palette(mid); width: 1px; margin: 4px 5px; }
QToolBar#main { border-bottom: 3px solid palette(shadow); padding: 5px; }
QToolButton { border: none; border-radius: 4px; padding: 4px; }
QToolButton:hover { background: palette(button); }
QToolButton:checked, QToolButton:pressed { background: palette(highlight); }
QDockWidget::title { background: palette(alternate-base); padding: 5px 8px; }
QTabBar::tab { padding: 5px 14px; color: palette(placeholder-text); border-top: 2px solid transparent; }
QTabBar::tab:selected { color: palette(text); border-top-color: palette(link); }
QListView, QTreeView { border: none; outline: none; }
QHeaderView::section { background: palette(base); color: palette(placeholder-text); border: none; padding: 3px 4px; }
QLineEdit#prompt { border: 1px solid palette(mid); border-radius: 4px; padding: 5px 8px; }
QLineEdit#prompt:focus { border-color: palette(link); }
QPushButton#generate { background: palette(highlight); border: none; border-radius: 4px; padding: 7px 14px; font-weight: bold; }
QPushButton#generate:hover { background: palette(accent); }
QProgressBar { background: palette(button); border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: palette(link); border-radius: 3px; }
QToolTip { background: palette(shadow); color: palette(text); border: 1px solid palette(mid); padding: 4px; }
)";

QPalette dark_palette() {
    const QColor text(0xdfe3e8);
    const QColor dim(0x929aa5);
    QPalette colours(QColor(0x383c44), QColor(0x282b31));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, dim.darker(130));
    }
    colours.setColor(QPalette::PlaceholderText, dim);
    colours.setColor(QPalette::Base, 0x1c1e23);
    colours.setColor(QPalette::AlternateBase, 0x23262b);
    colours.setColor(QPalette::Shadow, 0x141619);
    colours.setColor(QPalette::Mid, 0x454a53);
    colours.setColor(QPalette::Highlight, 0x2563b0);
    colours.setColor(QPalette::HighlightedText, Qt::white);
    colours.setColor(QPalette::Accent, 0x3178d0);
    colours.setColor(QPalette::Link, 0x62a8f0);
    return colours;
}

}  // namespace

void apply_theme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(dark_palette());
    QApplication::setWindowIcon(themed_icon("nearmiss"));
    qApp->setStyleSheet(style_sheet);
}

QIcon themed_icon(const QString& name) {
    return QIcon(text_of(resource_folder() / "icons") + "/" + name + ".svg");
}

QFont small_font() {
    QFont font = QApplication::font();
    font.setPointSizeF(0.88 * font.pointSizeF());
    return font;
}

QColor colour_of(Colour colour) {
    QColor converted(colour.rgb);
    converted.setAlphaF(static_cast<float>(colour.opacity));
    return converted;
}

}  // namespace nearmiss::editor
