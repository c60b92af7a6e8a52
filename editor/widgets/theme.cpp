#include "editor/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QPainter>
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
QDockWidget { titlebar-close-icon: url(icons:close.svg); titlebar-normal-icon: url(icons:duplicate.svg); }
QDockWidget::close-button, QDockWidget::float-button { border: none; icon-size: 16px; }
QDockWidget::title { background: palette(alternate-base); padding: 5px 8px; }
QTabBar::tab { padding: 5px 14px; color: palette(placeholder-text); border-top: 2px solid transparent; }
QTabBar::tab:selected { color: palette(text); border-top-color: palette(link); }
QListView, QTreeView { border: none; outline: none; }
QTreeView#actors::item { padding: 1px 4px; }
QTreeView#actors::item:selected { background: palette(highlight); }
QHeaderView::section { background: palette(base); color: palette(placeholder-text); border: none; padding: 3px 7px; }
QLineEdit#prompt { border: 1px solid palette(mid); border-radius: 4px; padding: 5px 8px; }
QLineEdit#prompt:focus { border-color: palette(link); }
QPushButton#generate { background: palette(highlight); border: none; border-radius: 4px; padding: 7px 14px; font-weight: bold; }
QPushButton#generate:hover { background: palette(accent); }
QComboBox { background: palette(button); border: none; border-radius: 4px; padding: 4px 8px; }
QComboBox:focus { background: palette(mid); }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(icons:expand.svg); width: 14px; height: 14px; }
QScrollBar { background: palette(base); border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: palette(mid); border-radius: 3px; margin: 2px; min-width: 6px; min-height: 20px; }
QScrollBar::handle:hover { background: palette(placeholder-text); }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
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
    QDir::setSearchPaths("icons", {text_of(resource_folder() / "icons")});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(dark_palette());
    QApplication::setWindowIcon(themed_icon("nearmiss"));
    qApp->setStyleSheet(style_sheet);
}

QIcon themed_icon(const QString& name) {
    return QIcon("icons:" + name + ".svg");
}

QIcon swatch_of(Colour colour) {
    QPixmap patch(32, 32);
    patch.fill(Qt::transparent);
    QPainter painter(&patch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour_of(colour));
    painter.drawRoundedRect(6, 6, 20, 20, 5, 5);
    painter.end();
    return patch;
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
