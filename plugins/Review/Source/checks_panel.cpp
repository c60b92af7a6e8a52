#include "plugins/Review/Source/checks_panel.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "editor/widgets/language.h"
#include "editor/widgets/result_words.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/typed_number.h"
#include "editor/widgets/wording.h"
#include "runtime/scenario/story/sentences.h"

namespace nearmiss::editor {
namespace {

constexpr int frame_role = Qt::UserRole;
constexpr int actor_role = Qt::UserRole + 1;
constexpr int hash_digits = 8;

/// Wrapped text beside an icon on its first line. Qt's own delegate cuts off the end of long text.
class LineDelegate final : public QStyledItemDelegate {
public:
    explicit LineDelegate(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QStyleOptionViewItem look = look_of(option, index);
        const QRect room = text_room(look, {0, 0, list_.viewport()->width(), QWIDGETSIZE_MAX});
        const int height = look.fontMetrics.boundingRect(room, Qt::TextWordWrap, look.text).height();
        return {list_.viewport()->width(), room.top() + height + padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QStyleOptionViewItem look = look_of(option, index);
        if (look.state.testFlag(QStyle::State_Selected)) painter->fillRect(look.rect, look.palette.button());
        const QRect room = text_room(look, look.rect);
        const int side = look.fontMetrics.height();
        look.icon.paint(painter, {look.rect.left() + margin, room.top(), side, side});
        painter->setFont(look.font);
        painter->setPen(look.palette.text().color());
        painter->drawText(room, Qt::TextWordWrap, look.text);
    }

private:
    static constexpr int margin = 8;
    static constexpr int padding = 3;

    QStyleOptionViewItem look_of(QStyleOptionViewItem option, const QModelIndex& index) const {
        initStyleOption(&option, index);
        return option;
    }

    /// A line without an icon is a heading.
    static QRect text_room(const QStyleOptionViewItem& look, const QRect& row) {
        if (look.icon.isNull()) return row.adjusted(margin, margin, -margin, 0);
        return row.adjusted(2 * margin + look.fontMetrics.height(), padding, -margin, 0);
    }

    QListWidget& list_;
};

}  // namespace

ChecksPanel::ChecksPanel(Session& session) : session_(session) {
    setObjectName("checks");
    setWordWrap(true);
    setItemDelegate(new LineDelegate(*this));
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&session.document(), &Document::changed, this, &ChecksPanel::fill);
    connect(&session, &Session::theme_changed, this, &ChecksPanel::fill);
    connect(this, &QListWidget::itemClicked, this, &ChecksPanel::go_to);
    connect(this, &QListWidget::itemActivated, this, &ChecksPanel::go_to);
    fill();
}

void ChecksPanel::fill() {
    const int scrolled = verticalScrollBar()->value();
    clear();
    const Snapshot& snapshot = session_.snapshot();
    std::vector accounts{&snapshot.scenario.account};
    if (!snapshot.outdated) accounts.push_back(&snapshot.rollout.account);
    add_result();
    add_findings();
    add_checks(accounts);
    add_notes(tr("Not done"), "warning", accounts, &Account::not_done);
    add_notes(tr("Assumed"), "info", accounts, &Account::assumed);
    add_origin(tr("Scene made from"), snapshot.scenario.account);
    if (!snapshot.outdated) add_origin(tr("Motion made from"), snapshot.rollout.account);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ChecksPanel::add_result() {
    const Snapshot& snapshot = session_.snapshot();
    if (snapshot.outdated || snapshot.scenario.actors.empty()) return;
    const TestResult& result = snapshot.result;
    add_heading(tr("Result"));
    QListWidgetItem* summary = add_line(icon_of(result.status), text_of(result.status));
    QFont bold = font();
    bold.setBold(true);
    summary->setFont(bold);
    for (const std::string& reason : result.not_tested) {
        if (std::ranges::count(result.criteria, reason, &CriterionResult::measured) == 0)
            add_line(icon_of(TestStatus::not_tested), translated(reason));
    }
    const story::Values values = story::values_of(snapshot.scenario.story);
    for (std::size_t index = 0; const CriterionResult& criterion : result.criteria) {
        const std::string asked = story::sentence_of(snapshot.scenario.story.criteria.at(index++),
                                                     story::Category::criterion, values);
        QListWidgetItem* item = add_line(icon_of(criterion.status),
                                         tr("%1: %2").arg(translated(asked), translated(criterion.measured)));
        if (!criterion.frame) continue;
        link(*item, criterion.actor, *criterion.frame);
        item->setToolTip(tr("Go to this moment"));
    }
}

void ChecksPanel::add_findings() {
    const Snapshot& snapshot = session_.snapshot();
    add_heading(tr("Findings"));
    for (const Finding& finding : snapshot.findings) {
        QListWidgetItem* item =
            add_line("fault", tr("%1: %2").arg(time_text(finding.frame), text_of(finding)));
        link(*item, finding.actor, finding.frame);
        item->setToolTip(tr("Go to this moment  (N goes to the next)"));
    }
    for (const Impact& impact : snapshot.rollout.impacts) {
        const auto speed = [](double value) {
            const story::Unit& unit = shown_unit(story::Quantity::speed);
            return amount_text(std::round(value * unit.per_si * 10) / 10, unit);
        };
        const QString actor = QString::fromStdString(impact.actor),
                      other = QString::fromStdString(impact.other);
        const QString line =
            impact.is_with_scenery
                ? tr("%1: impact, closing at %2. The delta-v of %3 is %4.")
                      .arg(time_text(impact.frame), speed(impact.closing_speed), actor, speed(impact.delta_v))
                : tr("%1: impact, closing at %2. The delta-v of %3 is %4, and that of %5 is %6.")
                      .arg(time_text(impact.frame), speed(impact.closing_speed), actor, speed(impact.delta_v),
                           other, speed(impact.other_delta_v));
        link(*add_line("info", line), impact.actor, impact.frame);
    }
    if (snapshot.outdated) {
        add_line("info", tr("The last edit is not simulated yet"));
    } else if (snapshot.scenario.actors.empty()) {
        add_line("info", tr("There are no actors to check"));
    } else if (snapshot.findings.empty()) {
        add_line("met", tr("No collision, road departure, wrong way, red light or impossible motion"));
    }
}

void ChecksPanel::add_checks(std::span<const Account* const> accounts) {
    std::vector<Check> checks;
    for (const Account* account : accounts)
        checks.insert(checks.end(), account->checks.begin(), account->checks.end());
    std::ranges::stable_sort(checks, {}, &Check::met);
    if (!checks.empty()) add_heading(tr("Asked and measured"));
    for (const Check& check : checks) {
        const QString form = tr("%1: asked %2; measured %3");
        add_line(check.met ? "met" : "fault",
                 form.arg(translated(check.subject), translated(check.asked), translated(check.measured)));
    }
}

void ChecksPanel::add_notes(const QString& heading, const QString& icon,
                            std::span<const Account* const> accounts,
                            std::vector<std::string> Account::* notes) {
    if (std::ranges::all_of(accounts, [&](const Account* account) { return (account->*notes).empty(); }))
        return;
    add_heading(heading);
    for (const Account* account : accounts) {
        for (const std::string& note : account->*notes) add_line(icon, translated(note));
    }
}

void ChecksPanel::add_origin(const QString& heading, const Account& account) {
    QStringList parts;
    if (!account.prompt.empty()) parts << tr("“%1”").arg(QString::fromStdString(account.prompt));
    if (!account.source.empty()) parts << QString::fromStdString(account.source);
    if (account.seed) parts << tr("seed %1").arg(*account.seed);
    for (const auto& [model, hash] : account.models) {
        parts << tr("%1 (%2)").arg(QString::fromStdString(model),
                                   QString::fromStdString(hash).left(hash_digits));
    }
    if (parts.empty()) return;
    add_heading(heading);
    add_line("info", parts.join(", "));
}

void ChecksPanel::add_heading(const QString& text) {
    auto* item = new QListWidgetItem(text, this);
    QFont bold = small_font();
    bold.setBold(true);
    item->setFlags(Qt::ItemIsEnabled);
    item->setFont(bold);
    item->setForeground(palette().placeholderText());
}

QListWidgetItem* ChecksPanel::add_line(const QString& icon, const QString& text) {
    auto* item = new QListWidgetItem(themed_icon(icon), text, this);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

void ChecksPanel::link(QListWidgetItem& item, const std::string& actor, int frame) {
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    item.setData(frame_role, frame);
    item.setData(actor_role, QString::fromStdString(actor));
    item.setForeground(palette().link());
}

void ChecksPanel::go_to(const QListWidgetItem* item) {
    if (item->data(frame_role).isValid())
        session_.reveal(item->data(actor_role).toString().toStdString(), item->data(frame_role).toInt());
}

}  // namespace nearmiss::editor
