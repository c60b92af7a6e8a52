#include "editor/widgets/theme.h"

#include <QApplication>
#include <QDir>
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
QDockWidget { titlebar-close-icon: url(icons:close.svg); titlebar-normal-icon: url(icons:float.svg); }
QDockWidget::close-button, QDockWidget::float-button { border: none; icon-size: 16px; }
QDockWidget::title { background: palette(alternate-base); padding: 5px 8px; }
QTabBar::tab { padding: 5px 14px; color: palette(placeholder-text); border-top: 2px solid transparent; }
QTabBar::tab:selected { color: palette(text); border-top-color: palette(link); }
QListView, QTreeView { border: none; outline: none; }
QTreeView#actors::item { border: none; padding: 1px 3px; }
QTreeView#actors::item:selected { background: palette(highlight); }
QHeaderView::section { background: palette(base); color: palette(placeholder-text); border: none; padding: 3px 7px; }
QPlainTextEdit#prompt { background: palette(base); border: 1px solid palette(mid); border-radius: 4px; padding: 5px 8px; }
QPlainTextEdit#prompt:focus { border-color: palette(link); }
QPushButton#generate { background: palette(highlight); border: none; border-radius: 4px; padding: 7px 14px; font-weight: bold; }
QPushButton#generate:hover { background: palette(accent); }
QCheckBox::indicator { width: 13px; height: 13px; border: 1px solid palette(placeholder-text); border-radius: 3px; }
QCheckBox::indicator:checked { image: url(icons:met.svg); }
QCheckBox::indicator:disabled { border-color: palette(mid); }
QComboBox { background: palette(button); border: none; border-radius: 4px; padding: 4px 8px; }
QComboBox:focus { background: palette(mid); }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(icons:expand.svg); width: 14px; height: 14px; }
QScrollBar { background: palette(base); border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: palette(mid); border-radius: 3px; margin: 2px; min-width: 6px; min-height: 20px; }
QScrollBar::handle:hover { background: palette(placeholder-text); }
QScrollBar::handle:disabled { background: none; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QProgressBar { background: palette(button); border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: palette(link); border-radius: 3px; }
QFrame#story_chooser { background: palette(alternate-base); border: 1px solid palette(link); border-radius: 5px; }
QListView#story_options::item { padding: 3px 2px; }
QListView#story_options::item:hover { background: palette(button); }
QListView#story_options::item:selected { background: palette(highlight); }
QToolTip { background: palette(shadow); color: palette(text); border: 1px solid palette(mid); padding: 4px; }
)";

struct Colours {
    QColor button, window, text, dim, disabled, base, alternate, shadow, mid, highlight, accent, link;
};

QPalette palette_of(Theme theme) {
    const Colours own = theme == Theme::dark
                            ? Colours{0x383c44, 0x282b31, 0xdfe3e8, 0x929aa5, 0x70767f, 0x1c1e23,
                                      0x23262b, 0x141619, 0x454a53, 0x2563b0, 0x3178d0, 0x62a8f0}
                            : Colours{0xdde1e7, 0xeff1f4, 0x1c2027, 0x5b6470, 0x9aa1ab, 0xffffff,
                                      0xe6e9ed, 0xd3d7de, 0xbcc2cb, 0xb3d1f7, 0x97c0f5, 0x1d63c4};
    QPalette colours(own.button, own.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        colours.setColor(role, own.text);
        colours.setColor(QPalette::Disabled, role, own.disabled);
    }
    colours.setColor(QPalette::PlaceholderText, own.dim);
    colours.setColor(QPalette::Base, own.base);
    colours.setColor(QPalette::AlternateBase, own.alternate);
    colours.setColor(QPalette::Shadow, own.shadow);
    colours.setColor(QPalette::Mid, own.mid);
    colours.setColor(QPalette::Highlight, own.highlight);
    colours.setColor(QPalette::Accent, own.accent);
    colours.setColor(QPalette::Link, own.link);
    return colours;
}

}  // namespace

void apply_theme(Theme theme) {
    QDir::setSearchPaths("icons", {text_of(resource_folder() / "icons")});
    // A style sheet keeps the palette that it was set with.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette_of(theme));
    QApplication::setWindowIcon(QIcon("icons:nearmiss.svg"));
    qApp->setStyleSheet(style_sheet);
}

Theme current_theme() {
    return QApplication::palette().base().color().lightnessF() > 0.5 ? Theme::light : Theme::dark;
}

QColor legible(Colour colour) {
    return current_theme() == Theme::light ? colour_of(colour).darker(150) : colour_of(colour);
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
