#include "editor/window/stage.h"

#include <QActionGroup>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/extension/ordered.h"
#include "editor/widgets/banner.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/work_indicator.h"
#include "editor/window/views.h"

namespace nearmiss::editor {

Stage::Stage(Session& session, QMenu& tools_menu, QMenu& view_menu, QLabel& hint)
    : session_(session),
      hint_(hint),
      viewport_(new Viewport(session)),
      banner_(new Banner),
      messages_(new QWidget),
      views_(new Views(session, viewport_, [this](QWidget& front) { follow_views(front); })) {
    setObjectName("stage");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    column->addWidget(views_, 1);
    setFocusProxy(viewport_);

    add_messages();
    add_tools(*row, tools_menu);
    // These are in the menu too, so they give way to a tool's options in a narrow window.
    row->addStretch(1);
    QToolBar& bar = *add_bar(*row, 1000);
    add_framing(bar, view_menu);
    bar.addSeparator();
    views_->add_choices(view_menu, bar);
    bar.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar.ensurePolished();
    bar.setMaximumWidth(bar.sizeHint().width());
    add_overlays(view_menu);
    connect(&session, &Session::selection_changed, this, &Stage::show_hint);
    connect(&session.document(), &Document::changed, this, &Stage::show_hint);
    connect(&session, &Session::pick_changed, this, &Stage::show_hint);
}

void Stage::escape() {
    if (viewport_->abandon_gesture()) return;
    if (session_.pick()) {
        session_.set_pick({});
    } else if (session_.worker().busy()) {
        session_.worker().cancel();
    } else if (banner_->isVisible()) {
        banner_->hide();
    } else if (!hasFocus()) {
        setFocus();
    } else {
        session_.select({});
        session_.select_event({});
    }
}

QToolBar* Stage::add_bar(QHBoxLayout& row, int stretch) {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    row.addWidget(bar, stretch);
    return bar;
}

void Stage::add_tools(QHBoxLayout& row, QMenu& menu) {
    QToolBar* chooser = add_bar(row, 0);

    auto* group = new QActionGroup(this);
    for (const auto& [name, factory, traits] : ordered<ToolFactory>(session_)) {
        Tool* tool = tools_.emplace_back(factory->make(session_)).get();
        QToolBar* options = add_bar(row, 0);
        options->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        options->addSeparator();
        tool->fill_options(*options);
        options->hide();

        QAction* action = add_action(menu, {name, traits.title, {}, {traits.shortcut}, traits.description},
                                     [this, tool, cursor = traits.cursor] { choose(*tool, cursor); });
        action->setIcon(traits.icon);
        action->setCheckable(true);
        connect(action, &QAction::toggled, options, &QWidget::setVisible);
        chooser->addAction(group->addAction(action));
        tool_buttons_.push_back(static_cast<QToolButton*>(chooser->widgetForAction(action)));
    }
    if (!tools_.empty()) group->actions().front()->trigger();
}

void Stage::add_framing(QToolBar& bar, QMenu& menu) {
    constexpr double zoom_step = 1.5;
    bar.addAction(add_action(menu, {"frame_action", tr("Frame the Action"), "frame", {Qt::Key_F}},
                             [this] { viewport_->frame_action(); }));
    bar.addAction(add_action(menu, {"frame_road", tr("Frame the Whole Road"), "map", {Qt::SHIFT | Qt::Key_F}},
                             [this] { viewport_->frame_road(); }));
    QAction* follow =
        add_action(menu, {"follow", tr("Follow the Selected Actor"), "follow", {Qt::Key_T}}, [] {});
    follow->setCheckable(true);
    connect(follow, &QAction::toggled, viewport_, &Viewport::set_following);
    bar.addAction(follow);
    add_action(menu, {"zoom_in", tr("Zoom In"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { viewport_->zoom(zoom_step); });
    add_action(menu, {"zoom_out", tr("Zoom Out"), {}, {Qt::Key_Minus}},
               [this] { viewport_->zoom(1 / zoom_step); });
    menu.addSeparator();
}

void Stage::add_overlays(QMenu& menu) {
    for (const auto& [name, overlay, traits] : ordered<Overlay>(session_)) {
        const QString key = "overlays/" + name;
        QAction* action = menu.addAction(traits.title);
        action->setObjectName(key);
        action->setShortcut(traits.shortcut);
        action->setCheckable(true);
        connect(action, &QAction::toggled, this,
                [this, shown = overlay](bool on) { viewport_->show_overlay(*shown, on); });
        connect(action, &QAction::triggered, this, [key](bool on) { QSettings().setValue(key, on); });
        action->setChecked(QSettings().value(key, traits.is_shown_at_first).toBool());
    }
    menu.addSeparator();
}

/// They float over the viewport, so that the picture does not jump under the mouse when one appears.
void Stage::add_messages() {
    auto* outdated = new QPushButton(tr("The motion is from before the last edit. Simulate now"));
    outdated->setObjectName("outdated");
    outdated->setFocusPolicy(Qt::NoFocus);
    outdated->hide();
    const auto show_if_stuck = [this, outdated] {
        outdated->setVisible(session_.snapshot().outdated && !session_.worker().busy());
    };
    connect(&session_.worker(), &Worker::busy_changed, this, show_if_stuck, Qt::QueuedConnection);
    connect(&session_.document(), &Document::changed, this, show_if_stuck, Qt::QueuedConnection);
    connect(outdated, &QPushButton::clicked, &session_, &Session::simulate_if_outdated);

    connect(&session_, &Session::failed, banner_, &Banner::show_failure);
    connect(&session_.document(), &Document::changed, banner_, &QWidget::hide);
    connect(&session_.document(), &Document::saved, banner_, &QWidget::hide);

    auto* column = new QVBoxLayout(messages_);
    column->setContentsMargins({});
    for (QWidget* message :
         std::initializer_list<QWidget*>{banner_, new WorkIndicator(session_.worker()), outdated}) {
        message->setCursor(Qt::ArrowCursor);
        message->setAttribute(Qt::WA_NoMousePropagation);
        column->addWidget(message, 0, message == banner_ ? Qt::Alignment() : Qt::AlignHCenter);
    }
    auto* over_viewport = new QVBoxLayout(viewport_);
    over_viewport->setContentsMargins({});
    over_viewport->addWidget(messages_);
    over_viewport->addStretch();
}

/// Nothing can float over a view that has a window of its own, so there the messages stand above it.
void Stage::follow_views(QWidget& front) {
    const bool floats = &front == viewport_;
    static_cast<QBoxLayout*>(floats ? viewport_->layout() : layout())
        ->insertWidget(floats ? 0 : 1, messages_);
    setFocusProxy(&front);
    setFocus();
}

void Stage::choose(Tool& tool, Qt::CursorShape cursor) {
    chosen_ = &tool;
    session_.set_pick({});
    viewport_->set_tool(&tool, cursor);
    views_->show_birds_eye();
    setFocus();
    label_tools();
    tool.activate();
    show_hint();
}

/// In a narrow window only the chosen tool shows its name, which leaves room for its options.
void Stage::label_tools() {
    const bool roomy = width() > 165 * fontMetrics().averageCharWidth();
    for (QToolButton* button : tool_buttons_) {
        const bool named = roomy || button->defaultAction()->isChecked();
        button->setToolButtonStyle(named ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    label_tools();
}

void Stage::show_hint() {
    if (session_.pick()) {
        hint_.setText(tr("Click in the view, or choose from the list. Drag pans, and Esc cancels."));
    } else if (chosen_) {
        hint_.setText(chosen_->hint());
    }
}

}  // namespace nearmiss::editor
