#include "plugins/Directing/Source/library_list.h"

#include <QApplication>
#include <QMimeData>
#include <QPointer>

#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "plugins/Directing/Source/offering.h"
#include "runtime/app/behaviours.h"

namespace nearmiss::editor {

LibraryList::LibraryList(Session& session, TargetOf target_of)
    : session_(session), target_of_(std::move(target_of)) {
    setObjectName("library");
    setDragDropMode(DragOnly);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    soon_.setSingleShot(true);
    soon_.setInterval(150);
    const auto match_soon = [this] { soon_.start(); };
    connect(&soon_, &QTimer::timeout, this, &LibraryList::match);
    connect(&session, &Session::selection_changed, this, match_soon);
    connect(&session.document(), &Document::changed, this, match_soon);
    connect(&session.worker(), &Worker::busy_changed, this, match_soon);
    connect(&session, &Session::dropped_on, this, [this](const std::string& id, const QByteArray& key) {
        Offering::give(session_, target_of_(id), key.toStdString(), default_seed);
    });
    connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (session_.selected())
            Offering::give(session_, target_of_(session_.selected_id()),
                           item->data(Qt::UserRole).toString().toStdString(), default_seed);
    });
}

void LibraryList::match_again() {
    shown_for_ = {};
    soon_.start();
}

QMimeData* LibraryList::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* dragged = new QMimeData;
    dragged->setData(actor_drop_type, items.front()->data(Qt::UserRole).toString().toUtf8());
    return dragged;
}

void LibraryList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    soon_.start();
}

/// Only while the list is in sight, so that no model loads for a panel that nobody has opened.
void LibraryList::match() {
    const std::pair wanted{session_.document().snapshot(), session_.selected_id()};
    if (visibleRegion().isEmpty() || !session_.selected() || session_.worker().busy() || wanted == shown_for_)
        return;
    session_.worker().when_idle([list = QPointer(this), &host = session_.host(), wanted,
                                 target = target_of_(wanted.second),
                                 options = session_.options_for_edits()](const Progress& progress) {
        std::vector<Offer> offers;
        std::string failure;
        try {
            offers = offers_for(host, wanted.first->scenario, target, options, progress).library;
        } catch (const Error& error) {
            failure = error.what();
        }
        QMetaObject::invokeMethod(qApp, [list, wanted, offers, failure] {
            if (!list) return;
            list->shown_for_ = wanted;
            list->show_offers(offers, translated(failure));
        });
    });
}

void LibraryList::show_offers(std::vector<Offer> offers, const QString& failure) {
    clear();
    if (!failure.isEmpty())
        (new QListWidgetItem(themed_icon("fault"), failure, this))->setFlags(Qt::NoItemFlags);
    std::ranges::stable_partition(offers, [](const Offer& offer) { return offer.misfit.empty(); });
    for (const Offer& offer : offers) {
        auto* item = new QListWidgetItem(themed_icon(offer.misfit.empty() ? "met" : "warning"),
                                         translated(offer.behaviour.name), this);
        item->setData(Qt::UserRole, QString::fromStdString(offer.key));
        item->setToolTip(offer.misfit.empty()
                             ? tr("Double-click it, or drag it onto an actor")
                             : tooltip_text(translated(warning_for(offer, shown_for_.second))));
    }
}

}  // namespace nearmiss::editor
