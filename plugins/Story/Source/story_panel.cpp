#include "plugins/Story/Source/story_panel.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollBar>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/result_words.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

using Owner = Path::Owner;

template <class Key>
void toggle(std::set<Key>& keys, const Key& key) {
    if (keys.erase(key) == 0) keys.insert(key);
}

}  // namespace

StoryPanel::StoryPanel(Session& session)
    : session_(session),
      followed_(session.document().snapshot()),
      sign_(plain_label()),
      status_(plain_label()),
      reason_(plain_label()),
      filter_(new QLineEdit),
      sentences_(make_view("story", tr("Story"))),
      parameters_(make_view("story_parameters", tr("Parameters"))),
      chooser_(new Chooser(session, *this)),
      event_commands_(session, *chooser_, [this](const Target& target) { run(target); }),
      parameter_commands_(session, *chooser_) {
    lay_out();
    add_action(*this, {"add_event", tr("Add an &Event…"), "plus", {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
               [this] {
                   bring_to_front();
                   chooser_->point_at(*sentences_, sentences_->go_to({Command::add_event}));
                   run({Command::add_event});
               });
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        display_.filter = text.simplified();
        refresh();
    });
    connect(&session.document(), &Document::changed, this, &StoryPanel::follow_document);
    connect(&session.document(), &Document::replaced, this, &StoryPanel::start_on_new_scene);
    connect(&session, &Session::event_selected, this, &StoryPanel::show_selected_event);
    connect(&session, &Session::units_changed, this, &StoryPanel::refresh);
    connect(&session, &Session::theme_changed, this, &StoryPanel::refresh);
}

SentenceView* StoryPanel::make_view(const QString& name, const QString& title) {
    const auto run_in_view = [this, name](const Target& target, const QRect& area) {
        chooser_->point_at(*findChild<QWidget*>(name), area);
        run(target);
    };
    auto* view =
        new SentenceView({run_in_view, [this](const std::string& event) { session_.select_event(event); },
                          std::bind_front(&StoryPanel::slide, this)});
    view->setObjectName(name);
    view->setAccessibleName(title);
    return view;
}

void StoryPanel::lay_out() {
    status_->setObjectName("story_status");
    reason_->setObjectName("story_reason");
    reason_->setFont(small_font());
    reason_->setForegroundRole(QPalette::PlaceholderText);
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignTop);
    // Its height is fixed, so that a new result does not move the sentences under the mouse.
    reason_->setFixedHeight(2 * QFontMetrics(small_font()).lineSpacing());
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    filter_->setObjectName("story_filter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setToolTip(tr("Show only what has these words, such as an actor's name"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(18 * fontMetrics().averageCharWidth());

    // Sentences are hard to read in a narrower column.
    setMinimumWidth(55 * fontMetrics().averageCharWidth());
    auto* head = new QGridLayout;
    head->setContentsMargins(8, 4, 6, 2);
    head->setVerticalSpacing(2);
    head->addWidget(sign_, 0, 0);
    head->addWidget(status_, 0, 1);
    head->addWidget(filter_, 0, 2);
    head->addWidget(reason_, 1, 0, 1, 3);
    head->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(head);
    column->addWidget(sentences_, 1);
    column->addWidget(parameters_);
}

void StoryPanel::bring_to_front() {
    parentWidget()->show();
    parentWidget()->raise();
    if (is_stale_) refresh();
}

void StoryPanel::start_on_new_scene() {
    // An opened file has several lines of these for each actor, which would push its events out of sight.
    const bool has_long_start =
        !session_.scenario().story.initial.empty() && !session_.scenario().story.events.empty();
    chooser_->cancel();
    display_ = {};
    if (has_long_start) display_.folded = {Owner::initial};
    filter_->clear();
    refresh();
    sentences_->verticalScrollBar()->setValue(0);
}

void StoryPanel::follow_document() {
    const SnapshotPtr earlier = std::exchange(followed_, session_.document().snapshot());
    const Story& before = earlier->scenario.story;
    const Story& now = session_.scenario().story;
    // A question holds paths into the story. A rollout that arrives meanwhile leaves them valid.
    if (chooser_->isVisible() &&
        (before != now || earlier->scenario.actors.size() != session_.scenario().actors.size()))
        chooser_->cancel();
    if (before.events.size() != now.events.size() || before.criteria.size() != now.criteria.size())
        display_.opened.clear();
    const bool gains_parameter = now.parameters.size() == before.parameters.size() + 1;
    if (gains_parameter) display_.folded.erase(Owner::parameter);
    is_stale_ = true;
    if (isVisible()) refresh();
    if (gains_parameter) parameters_->go_to({Command::slide, {Owner::parameter, before.parameters.size()}});
}

void StoryPanel::show_selected_event() {
    const std::string& name = session_.selected_event();
    if (!name.empty()) {
        bring_to_front();
        if (std::ranges::count(sentences_->blocks(), name, &Block::event) == 0) {
            display_.folded.erase(Owner::event);
            filter_->clear();
            refresh();
        }
    }
    sentences_->mark_event(name);
}

void StoryPanel::showEvent(QShowEvent* /*event*/) {
    if (is_stale_) refresh();
}

void StoryPanel::resizeEvent(QResizeEvent* /*event*/) {
    fit_parameters();
}

void StoryPanel::refresh() {
    is_stale_ = false;
    sentences_->set_blocks(BlockWriter(session_.snapshot(), display_).story_blocks());
    sentences_->mark_event(session_.selected_event());
    parameters_->set_blocks(BlockWriter(session_.snapshot(), display_).parameter_blocks());
    fit_parameters();
    show_result();
}

void StoryPanel::fit_parameters() {
    parameters_->setFixedHeight(
        std::min(parameters_->content_height(), std::max(height() / 3, 3 * fontMetrics().height())));
    layout()->activate();
}

void StoryPanel::show_result() {
    const Snapshot& snapshot = session_.snapshot();
    const TestResult& result = snapshot.result;
    QStringList reasons;
    for (const auto* list : {&result.failures, &result.not_tested}) {
        for (const std::string& reason : *list) reasons << translated(reason);
    }
    if (snapshot.outdated) reasons = QStringList{tr("The last edit is not simulated yet")};
    if (result.status == TestStatus::pass) reasons = QStringList{tr("Every criterion is met")};
    sign_->setPixmap(themed_icon(snapshot.outdated ? "info" : icon_of(result.status)).pixmap(20));
    QFont bold = font();
    bold.setBold(true);
    status_->setFont(bold);
    status_->setText(text_of(result.status));
    reason_->setText(reasons.join("; "));
    reason_->setToolTip(tooltip_text(reasons.mid(0, 20).join('\n')));
}

void StoryPanel::run(const Target& target) try {
    const Path& path = target.path;
    switch (target.command) {
        case Command::none:
        case Command::slide:
            return;
        case Command::select:
            display_.folded.erase(path.owner);
            refresh();
            sentences_->go_to(target);
            return;
        case Command::fold:
            toggle(display_.folded, path.owner);
            return refresh();
        case Command::show_fields:
            toggle(display_.opened, path);
            return refresh();
        case Command::go_to:
            return session_.reveal(target.name, target.frame);
        case Command::edit_field:
            return event_commands_.edit_field(path, target.name);
        case Command::make_parameter:
            return event_commands_.make_parameter(path, target.name);
        case Command::replace_clause:
            return event_commands_.replace_clause(path);
        case Command::delete_it:
            return path.is_parameter() ? parameter_commands_.delete_at(path)
                                       : event_commands_.delete_at(path);
        case Command::show_menu:
            return path.is_parameter() ? parameter_commands_.show_menu(path)
                                       : event_commands_.show_menu(path);
        case Command::add_part:
            return event_commands_.add_part(path, target.name);
        case Command::add_and:
        case Command::add_or:
            return event_commands_.add_condition(path, target.command == Command::add_or);
        case Command::add_action:
            return event_commands_.add_action(path);
        case Command::add_next:
            return event_commands_.add_next(path);
        case Command::add_event:
            return event_commands_.add_event();
        case Command::add_initial:
            display_.folded.erase(Owner::initial);
            return event_commands_.add_initial();
        case Command::add_criterion:
            return event_commands_.add_criterion();
        case Command::add_parameter:
            return parameter_commands_.add();
        case Command::edit_parameter:
            return parameter_commands_.edit(path, target.name);
    }
} catch (const std::exception& error) {
    Q_EMIT session_.failed(Chooser::tr("The story stays as it was"), translated(error.what()));
}

void StoryPanel::slide(const Path& path, double value, SentenceView::Drag drag) {
    // An undo during the drag may have taken the parameter away.
    if (drag == SentenceView::Drag::cancelled || path.index >= session_.scenario().story.parameters.size()) {
        session_.cancel_live_edit();
    } else if (drag == SentenceView::Drag::moved) {
        parameter_commands_.slide(path, value);
    } else {
        session_.finish_live_edit();
    }
}

}  // namespace nearmiss::editor
