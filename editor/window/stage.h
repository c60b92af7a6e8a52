#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <memory>
#include <vector>

#include "editor/viewport/viewport.h"

class QHBoxLayout;
class QLabel;
class QMenu;
class QToolBar;
class QToolButton;

namespace nearmiss::editor {

class Banner;
class Views;

/// The middle of the window: the viewport, with the tools above it and messages over it.
class Stage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Stage)

public:
    /// Shows the chosen tool's hint in `hint`.
    Stage(Session& session, QMenu& tools_menu, QMenu& view_menu, QLabel& hint);

    /// Takes back one thing at a time: a gesture, then work under way, then a message, then the selection.
    void escape();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* add_bar(QHBoxLayout& row, int stretch);
    void add_tools(QHBoxLayout& row, QMenu& menu);
    void add_framing(QToolBar& bar, QMenu& menu);
    void add_overlays(QMenu& menu);
    void add_messages();
    void follow_views(QWidget& front);
    void choose(Tool& tool, Qt::CursorShape cursor);
    void label_tools();
    void show_hint();

    Session& session_;
    QLabel& hint_;
    Viewport* viewport_;
    Banner* banner_;
    QWidget* messages_;
    Views* views_;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::vector<QToolButton*> tool_buttons_;
    Tool* chosen_ = nullptr;
};

}  // namespace nearmiss::editor
