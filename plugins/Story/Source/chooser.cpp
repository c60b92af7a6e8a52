#include "plugins/Story/Source/chooser.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"

namespace nearmiss::editor {

Chooser::Chooser(Session& session, QWidget& panel)
    : QFrame(&panel),
      session_(session),
      title_(plain_label()),
      typed_(new QLineEdit),
      list_(new QListWidget) {
    setObjectName("story_chooser");
    setAttribute(Qt::WA_NoMousePropagation);
    title_->setObjectName("story_question");
    title_->setWordWrap(true);
    typed_->setObjectName("story_answer");
    typed_->installEventFilter(this);
    setFocusProxy(typed_);
    setFocusPolicy(Qt::ClickFocus);
    list_->setObjectName("story_options");
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setWordWrap(true);
    list_->setIconSize(QSize(1, 1) * (fontMetrics().height() - 1));
    list_->setTextElideMode(Qt::ElideNone);
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(typed_);
    column->addWidget(list_, 1);
    hide();

    connect(typed_, &QLineEdit::textEdited, this, &Chooser::fill_list);
    connect(list_, &QListWidget::itemClicked, this,
            [this](QListWidgetItem* item) { use_option(list_->row(item)); });
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*before*/, QWidget* now) { follow_focus(now); });
    connect(&session, &Session::pick_changed, this, [this] {
        if (question_ && question_->pick && !session_.pick()) cancel();
    });
}

void Chooser::point_at(QWidget& view, const QRect& area) {
    view_ = &view;
    area_ = {view.mapTo(parentWidget(), area.topLeft()), area.size()};
}

void Chooser::ask(Question question) {
    std::optional<Pick> pick = question.pick;
    if (pick) {
        session_.playback().pause();
        pick->use = [this, use = pick->use](const std::string& id, Vec2 point) {
            answer([&] { return use(id, point), true; });
        };
    }
    question_.reset();
    session_.set_pick(std::move(pick));
    question_ = std::move(question);
    title_->setText(question_->title);
    title_->setVisible(!question_->title.isEmpty());
    typed_->setAccessibleName(question_->title);
    typed_->setPlaceholderText(question_->use_text ? QString()
                               : question_->pick   ? tr("Click in the view, or type to search")
                                                   : tr("Type to search"));
    typed_->setText(question_->text);
    typed_->selectAll();
    fill_list();
    show();
    raise();
    typed_->setFocus();
}

void Chooser::cancel() {
    if (!std::exchange(question_, std::nullopt)) return;
    if (typed_->hasFocus() && view_) view_->setFocus();
    hide();
    session_.set_pick({});
}

void Chooser::fill_list() {
    // More than this is found by typing.
    constexpr int most_listed = 200;
    const QStringList words =
        typed_->isModified() ? typed_->text().remove('$').split(' ', Qt::SkipEmptyParts) : QStringList();
    list_->clear();
    int chosen = question_->use_text ? -1 : 0;
    for (std::size_t index = 0; index < question_->options.size(); ++index) {
        const Option& option = question_->options[index];
        const bool is_preferred = index == question_->preferred && words.empty();
        const auto is_in_text = [&](const QString& word) {
            return option.text.contains(word, Qt::CaseInsensitive);
        };
        // A name that is typed in full comes before those that only contain it.
        const bool is_exact = option.text == words.join(' ');
        if (!std::ranges::all_of(words, is_in_text) ||
            (list_->count() >= most_listed && !is_preferred && !is_exact))
            continue;
        if ((is_preferred || is_exact) && !question_->use_text) chosen = list_->count();
        (new QListWidgetItem(option.icon, option.text, list_))
            ->setData(Qt::UserRole, static_cast<int>(index));
    }
    place();
    list_->setCurrentRow(chosen);
}

/// Below what it is about, or above where there is more room.
void Chooser::place() {
    constexpr int gap = 2, side_margin = 10;
    const QRect panel = parentWidget()->rect();
    const int own_width = panel.width() - 2 * side_margin;
    list_->setVisible(list_->count() > 0);
    list_->resize(own_width - 14, list_->height());
    int wanted = 14 + typed_->sizeHint().height() +
                 (title_->isHidden() ? 0 : title_->heightForWidth(own_width - 14) + 4);
    for (int row = 0; row < list_->count() && wanted < panel.height(); ++row) {
        const int row_height =
            fontMetrics()
                .boundingRect(0, 0, own_width - (list_->item(row)->icon().isNull() ? 36 : 60), 0,
                              Qt::TextWordWrap, list_->item(row)->text())
                .height() +
            6;
        wanted += row_height + (row == 0 ? 6 : 0);
    }
    const int below = panel.bottom() - area_.bottom() - 2 * gap, above = area_.top() - 2 * gap;
    const bool goes_below = wanted <= below || below >= above || below > panel.height() / 3;
    const int own_height = std::min(wanted, std::max(goes_below ? below : above, panel.height() / 2));
    const int top = goes_below ? area_.bottom() + gap : area_.top() - gap - own_height;
    setGeometry(side_margin, std::clamp(top, 0, std::max(panel.height() - own_height, 0)), own_width,
                own_height);
    layout()->activate();
}

void Chooser::accept() {
    if (list_->currentRow() >= 0) {
        use_option(list_->currentRow());
    } else if (question_->use_text) {
        use_text(true);
    }
}

void Chooser::use_option(int row) {
    if (!question_) return;
    const std::function<void()> use = question_->options.at(list_->item(row)->data(Qt::UserRole).toInt()).use;
    answer([&] { return use(), true; });
}

void Chooser::use_text(bool asks_again) {
    // The text that was shown may be rounded.
    if (!typed_->isModified() && question_->keeps_typing) return cancel();
    Question again = *question_;
    again.text = typed_->text();
    if (answer([&] { return again.use_text(again.text); }) || !asks_again) return;
    ask(std::move(again));
    typed_->setModified(true);
}

bool Chooser::answer(const std::function<bool()>& use) {
    cancel();
    // After a click in the viewport too, so that the keys go on where they were.
    if (view_) view_->setFocus();
    try {
        return use();
    } catch (const std::exception& error) {
        Q_EMIT session_.failed(tr("The story stays as it was"), translated(error.what()));
        return false;
    }
}

void Chooser::follow_focus(QWidget* now) {
    if (!question_ || !now || now == typed_ || now->window() != window()) return;
    if (question_->pick && now->objectName() == "viewport") {
        // The click may turn out to be a pan, or to hit nobody.
        QTimer::singleShot(0, this, [this] {
            if (question_) typed_->setFocus();
        });
    } else if (question_->keeps_typing) {
        QWidget* const own_view = std::exchange(view_, nullptr);
        use_text(false);
        view_ = own_view;
    } else {
        cancel();
    }
}

bool Chooser::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) || !question_)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool accepts = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down;
    if (!accepts && !moves && key != Qt::Key_Escape) return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride) return true;
    if (moves) {
        const int first = question_->use_text ? -1 : 0;
        list_->setCurrentRow(std::max(
            std::min(list_->currentRow() + (key == Qt::Key_Down ? 1 : -1), list_->count() - 1), first));
    } else if (accepts) {
        accept();
    } else {
        cancel();
    }
    return true;
}

}  // namespace nearmiss::editor
