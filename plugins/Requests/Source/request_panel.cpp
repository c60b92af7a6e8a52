#include "plugins/Requests/Source/request_panel.h"

#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "plugins/Requests/Source/case_gallery.h"
#include "plugins/Requests/Source/field_editor.h"
#include "plugins/Requests/Source/phrase_menu.h"
#include "plugins/Requests/Source/reading_view.h"
#include "plugins/Requests/Source/reports_dialog.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::editor {
namespace {

QToolButton* small_button(const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setIcon(themed_icon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    return button;
}

}  // namespace

RequestPanel::RequestPanel(Session& session)
    : session_(session), cases_(new QMenu(this)), reading_(new ReadingView(session)) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    add_gallery_actions();
    add_action(*this, {"read_reports", tr("Read Many Reports…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
               [this] { ReportsDialog(session_, *window()).exec(); });
    const auto follow = [this] {
        if (!session_.worker().busy() && (is_edited_ || shown_ != session_.scenario().request))
            show_request();
    };
    // Queued, because the field that caused the change is among the widgets that go.
    connect(&session.document(), &Document::changed, this, follow, Qt::QueuedConnection);
    connect(&session.worker(), &Worker::busy_changed, this, follow, Qt::QueuedConnection);
    connect(&session, &Session::scene_changed, this, [this] {
        // Only for a scenario that has just been generated, so that a queue stays in front.
        if (!session_.document().saved_snapshot() &&
            std::ranges::any_of(session_.scenario().account.not_done, says_not_understood))
            bring_forward(*this);
    });
    connect(&session, &Session::units_changed, this, &RequestPanel::show_request);
    connect(&session, &Session::theme_changed, this, &RequestPanel::show_request);
    show_request();
}

void RequestPanel::add_gallery_actions() {
    std::map<std::string, std::vector<StandardCase>> groups;
    for (const StandardCase& each : standard_cases()) {
        std::vector<StandardCase>& cases = groups[each.group];
        const bool repeats = !cases.empty() && cases.back().name == each.name &&
                             cases.back().request.parts == each.request.parts;
        if (!repeats) cases.push_back(each);
    }
    for (const auto& group : groups) {
        const QString name = QString("cases_%1").arg(cases_->actions().size());
        cases_->addAction(
            add_action(*this, {name, translated(group.first) + "…"},
                       [this, cases = group.second] { CaseGallery(session_, cases, *this).exec(); }));
    }
}

void RequestPanel::show_request() {
    shown_ = session_.scenario().request;
    is_edited_ = false;
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setVerticalSpacing(3);
    auto* cases = new QPushButton(tr("Standard Cases"));
    cases->setMenu(cases_);
    cases->setFocusPolicy(Qt::TabFocus);
    form->addRow(cases);
    // It moves on from the old content, and so keeps its place in a long text.
    form->addRow(reading_);
    if (!shown_) {
        QLabel* advice =
            plain_label(tr("Generate a scenario to see and change what its prompt was understood to ask."));
        advice->setWordWrap(true);
        form->addRow(advice);
        return setWidget(content);
    }
    for (std::size_t index = 0; index < shown_->parts.size(); ++index) {
        const Part& part = shown_->parts[index];
        add_heading(*form, index);
        Fields all = part.assumed;
        for (const auto& [key, value] : part.asked.values) all.values[key] = value;
        for (const auto& [key, value] : all.values) add_row(*form, index, key, value, !part.asked.has(key));
    }
    add_heading(*form, {});
    for (const auto& [key, value] : shown_->scene.values) add_row(*form, {}, key, value, false);
    const int scrolled = verticalScrollBar()->value();
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
}

void RequestPanel::add_heading(QFormLayout& form, Owner owner) {
    const Part* part = owner ? &shown_->parts[*owner] : nullptr;
    QLabel* title = plain_label(part ? party_name(*shown_, *owner) : tr("Scene"));
    title->setStyleSheet("font-weight: bold");
    QToolButton* add = small_button("plus", tr("Ask for more"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->setStyleSheet("::menu-indicator { image: none }");
    for (const Slot& slot : all_slots()) {
        if (slot.is_of_actor() == owner.has_value() && !(part ? part->asked : shown_->scene).has(slot.key))
            add->menu()->addAction(translated(slot.name), this,
                                   [=, this, key = slot.key] { set(owner, key, first_value(key)); });
    }
    if (!owner && shown_->parts.size() < most_parts) {
        add->menu()->addAction(tr("another road user"), this, [this] {
            change([](Request& request) { request.parts.emplace_back().asked.choose(Key::kind, Kind::car); });
        });
    }
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 6, 0, 0);
    row->addWidget(title, 1);
    row->addWidget(add);
    form.addRow(row);
}

void RequestPanel::add_row(QFormLayout& form, Owner owner, Key key, double value, bool is_assumed) {
    QLabel* label = plain_label(translated(slot_of(key).name));
    QWidget* editor = field_editor(key, value, [=, this](double changed) { set(owner, key, changed); });
    editor->setObjectName(
        QString("request_%1_%2")
            .arg(owner ? QString::number(*owner) : "scene", QString::fromUtf8(slot_of(key).name)));
    editor->setAccessibleName(label->text());
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* remove = small_button(
        "close", key == Key::kind && owner > 0 ? tr("Remove this road user") : tr("Leave this open"));
    remove->setEnabled(!is_assumed);
    connect(remove, &QToolButton::clicked, this, [=, this] { set(owner, key, std::nullopt); });
    if (is_assumed) {
        label->setStyleSheet("font-style: italic");
        for (QWidget* widget : std::initializer_list<QWidget*>{label, editor})
            widget->setToolTip(tr("Assumed, since the prompt leaves it open"));
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(editor, 1);
    row->addWidget(remove);
    form.addRow(label, row);
}

void RequestPanel::set(Owner owner, Key key, std::optional<double> value) {
    change([&](Request& request) {
        Fields& fields = owner ? request.parts[*owner].asked : request.scene;
        if (!value && key == Key::kind && owner > 0) {
            request.remove_part(*owner);
        } else if (!value) {
            fields.values.erase(key);
        } else if (std::ranges::count(action_keys, key) > 0) {
            fields.values[key] = *value;
        } else {
            fields.update({{{key, *value}}});
        }
    });
}

void RequestPanel::change(const std::function<void(Request&)>& edit) {
    const std::size_t parts = shown_->parts.size();
    edit(*shown_);
    is_edited_ = true;
    // Its rows would now name the wrong parts.
    if (shown_->parts.size() != parts) widget()->setEnabled(false);
    session_.generate({.rollout = session_.options_for_edits(), .fields = shown_});
}

}  // namespace nearmiss::editor
