#include "editor/window/views.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

#include "editor/extension/ordered.h"
#include "editor/widgets/controls.h"

namespace nearmiss::editor {

Views::Views(Session& session, QWidget* birds_eye, std::function<void(QWidget&)> on_change)
    : session_(session), birds_eye_(birds_eye), on_change_(std::move(on_change)) {
    setChildrenCollapsible(false);
    addWidget(birds_eye);
}

void Views::add_choices(QMenu& menu, QToolBar& bar) {
    const auto others = ordered<ViewFactory>(session_);
    if (others.empty()) return;
    last_other_ = others.front().extension;
    auto* group = new QActionGroup(this);
    const auto add = [&](const ActionLook& look, std::function<void()> trigger) {
        QAction* action = group->addAction(add_action(menu, look, std::move(trigger)));
        action->setCheckable(true);
        bar.addAction(action);
        return action;
    };
    add({"birds_eye", tr("Bird's-Eye View"), "above", {Qt::Key_1}}, [this] {
        show(true, nullptr);
    })->setChecked(true);
    for (const auto& [name, factory, traits] : others)
        add({name, traits.title, {}, {traits.shortcut}}, [this, other = factory] {
            show(false, other);
        })->setIcon(traits.icon);
    both_ =
        add({"side_by_side", tr("Side by Side"), "split", {Qt::Key_3}}, [this] { show(true, last_other_); });
    menu.addSeparator();
    connect(&session_, &Session::scene_changed, this, [this, others] {
        for (const auto& other : others) {
            const bool suits = other.extension->suits(session_.scenario());
            if (suits == (suited_ == other.extension)) continue;
            suited_ = suits ? other.extension : nullptr;
            if (!suits || (made_.contains(suited_) && made_[suited_]->isVisible())) continue;
            last_other_ = suited_;
            both_->trigger();
        }
    });
}

void Views::show_birds_eye() {
    if (both_ && birds_eye_->isHidden()) both_->trigger();
}

void Views::show(bool with_birds_eye, const ViewFactory* other) {
    if (other && !made_.contains(other)) addWidget(made_[other] = other->make(session_));
    if (other) last_other_ = other;
    birds_eye_->setVisible(with_birds_eye);
    for (const auto& [factory, widget] : made_) widget->setVisible(factory == other);
    setSizes(QList<int>(count(), width()));
    on_change_(with_birds_eye ? *birds_eye_ : *made_[other]);
}

}  // namespace nearmiss::editor
