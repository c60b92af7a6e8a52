#include "plugins/Actors/Source/actor_list.h"

#include <QHeaderView>
#include <QScrollBar>

#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "plugins/Actors/Source/clipboard.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

enum Column { name_column, speed_column, driver_column };

}  // namespace

ActorList::ActorList(Session& session) : session_(session) {
    setObjectName("actors");
    setHeaderLabels({tr("Name"), tr("Speed"), tr("Driven by")});
    headerItem()->setTextAlignment(speed_column, Qt::AlignRight | Qt::AlignVCenter);
    setRootIsDecorated(false);
    setSelectionMode(ExtendedSelection);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(driver_column, QHeaderView::Stretch);
    setColumnWidth(speed_column, fontMetrics().horizontalAdvance("000 km/h") + 18);

    connect(&session.document(), &Document::changed, this, &ActorList::fill);
    connect(&session.playback(), &Playback::frame_changed, this, &ActorList::show_speeds);
    connect(&session, &Session::units_changed, this, &ActorList::show_speeds);
    connect(&session, &Session::theme_changed, this, &ActorList::fill);
    connect(&session, &Session::selection_changed, this, &ActorList::show_selection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        std::vector<std::string> ids;
        for (QTreeWidgetItem* item : selectedItems()) ids.push_back(actor_of(item).id);
        choosing_ = true;
        session_.select_all(std::move(ids));
        choosing_ = false;
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const Actor& actor = actor_of(item);
        const Track* track = session_.snapshot().rollout.find_track(actor.id);
        const int frame = session_.playback().frame();
        session_.reveal(actor.id, track && track->at(frame) ? frame : actor.first_frame);
    });
    new ActorClipboard(session, *this);
    fill();
}

void ActorList::fill() {
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    std::map<std::uint32_t, QIcon> swatches;
    const auto directed_ids = directed_actors(session_.scenario().story);
    for (const Actor& actor : session_.scenario().actors) {
        const Track* track = session_.snapshot().rollout.find_track(actor.id);
        const QString driver = track ? translated(track->driver) : tr("absent");
        auto* item = new QTreeWidgetItem(this, {QString::fromStdString(actor.id), {}, driver});
        QIcon& swatch = swatches[palette::of(actor).rgb];
        if (swatch.isNull()) swatch = swatch_of(palette::of(actor));
        item->setIcon(name_column, swatch);
        item->setToolTip(name_column, text_of(actor.type));
        if (actor.locked) item->setIcon(driver_column, themed_icon("lock"));
        item->setToolTip(driver_column, tooltip_text(driver));
        item->setTextAlignment(speed_column, Qt::AlignRight | Qt::AlignVCenter);
        const bool directed = directed_ids.contains(actor.id);
        item->setForeground(driver_column, directed ? legible(palette::sketch) : palette().placeholderText());
    }
    doItemsLayout();
    setColumnWidth(name_column,
                   std::clamp(sizeHintForColumn(name_column), header()->sectionSizeHint(name_column),
                              16 * fontMetrics().averageCharWidth() + 40));
    verticalScrollBar()->setValue(scrolled);
    show_speeds();
    show_selection();
}

void ActorList::show_speeds() {
    const auto& actors = session_.scenario().actors;
    // The playhead may move for a new snapshot before the rows are filled for it.
    if (topLevelItemCount() != std::ssize(actors)) return;
    QStringList speeds(topLevelItemCount());
    for (const Figure& figure : session_.figures())
        speeds[figure.actor - actors.data()] = speed_text(figure.state.speed);
    for (int row = 0; row < topLevelItemCount(); ++row) topLevelItem(row)->setText(speed_column, speeds[row]);
}

void ActorList::show_selection() {
    const auto& actors = session_.scenario().actors;
    if (choosing_ || topLevelItemCount() != std::ssize(actors)) return;
    const QSignalBlocker blocker(this);
    const Actor* actor = session_.selected();
    setCurrentItem(actor ? topLevelItem(static_cast<int>(actor - actors.data())) : nullptr, 0,
                   QItemSelectionModel::NoUpdate);
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setSelected(session_.is_selected(actors[row].id));
}

const Actor& ActorList::actor_of(QTreeWidgetItem* item) const {
    return session_.scenario().actors[indexOfTopLevelItem(item)];
}

}  // namespace nearmiss::editor
