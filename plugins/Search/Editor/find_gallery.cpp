#include "plugins/Search/Editor/find_gallery.h"

#include <QPointer>

#include "editor/widgets/wording.h"
#include "runtime/extension/explorer.h"

namespace nearmiss::editor {
namespace {

using Finds = std::vector<FindGallery::Shown>;

void search_for(PluginHost& host, const Snapshot& base, const std::string& goal,
                const SimulateOptions& options, int count, const std::function<void(Finds)>& show,
                const Progress& progress) {
    const search::Searcher searcher(host, base.scenario, goal, options, progress);
    std::vector<search::Find> finds;
    std::map<int, SnapshotPtr> snapshots;
    const auto take = [&](int, const Json& found) {
        if (!finds.emplace_back(nlohmann::json(found).get<search::Find>()).is_reached) return;
        Finds best;
        for (const search::Find& find : searcher.best_of(finds, count)) {
            SnapshotPtr& snapshot = snapshots[find.attempt];
            if (!snapshot) snapshot = snapshot_of(searcher.scenario_of(find, {.stop = progress.stop}), &base);
            best.push_back({find, snapshot});
        }
        show(std::move(best));
    };
    search::work_on(searcher.attempts(Exploration().attempts), take, progress);
    if (snapshots.empty()) throw Error("nothing was found; try another seed, or more traffic near the ego");
}

}  // namespace

FindGallery::FindGallery(Session& session, const std::string& goal, QWidget& parent)
    : PicturePicker(tr("The avoidable and most critical come first. Click one to work on it."), 6, {},
                    parent),
      session_(session) {
    setWindowTitle(tr("Searching…"));
    connect(&session, &Session::failed, this, &QDialog::reject);
    connect(&session.worker(), &Worker::progressed, this, [this](const QString&, double fraction) {
        setWindowTitle(tr("Searching… %1%").arg(qRound(100 * fraction)));
    });
    const QPointer<FindGallery> gallery(this);
    const auto show = [gallery](Finds finds) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [gallery, finds = std::move(finds)] {
                if (gallery) gallery->show_finds(finds);
            },
            Qt::QueuedConnection);
    };
    session.worker().start(
        Worker::Thread::models, tr("Searching"),
        [this, &host = session.host(), base = session.document().snapshot(), goal,
         options = session.options_for_edits(), count = count(), show](const Progress& progress) {
            search_for(host, *base, goal, options, count, show, progress);
            return [this] { setWindowTitle(tr("Search Results")); };
        });
}

FindGallery::~FindGallery() {
    session_.worker().cancel();
}

void FindGallery::show_finds(std::vector<Shown> finds) {
    constexpr int frames_before = 8;
    constexpr double margin = 14;
    shown_ = std::move(finds);
    for (int index = 0; const auto& [find, snapshot] : shown_) {
        const search::Outcome& outcome = find.outcome;
        const QString measure = outcome.is_contact()
                                    ? tr("contact at %1").arg(speed_text(outcome.impact_speed))
                                    : value_text(Metric::clearance, outcome.clearance);
        const Vec2 place = snapshot->rollout.find_track(ego_id)->continued_to(outcome.frame).position;
        show_picture(index++, *snapshot, Extent{place, place}.grown(margin), outcome.other,
                     std::max(outcome.frame - frames_before, 0),
                     tr("%1 at %2: %3, %4")
                         .arg(QString::fromStdString(outcome.other), time_text(outcome.frame), measure,
                              find.is_avoidable ? tr("avoidable") : tr("not avoidable")));
    }
}

void FindGallery::take(int index) {
    if (index >= std::ssize(shown_)) return;
    const Shown chosen = shown_[index];
    session_.worker().cancel();
    session_.document().commit(tr("Search"), chosen.snapshot);
    session_.reveal(chosen.find.outcome.other, chosen.find.outcome.frame);
}

}  // namespace nearmiss::editor
