#include "plugins/Directing/Source/offering.h"

#include "editor/widgets/language.h"
#include "editor/widgets/picture_picker.h"
#include "runtime/app/behaviours.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::editor {
namespace {

struct Alternative {
    Offer offer;
    SnapshotPtr outcome;
};

class AlternativePicker final : public PicturePicker {
public:
    AlternativePicker(const std::string& id, const std::vector<Alternative>& alternatives, QWidget& parent)
        : PicturePicker(Offering::tr("Click what %1 should do. Its path has a dot for each second.")
                            .arg(QString::fromStdString(id)),
                        static_cast<int>(alternatives.size()), {}, parent) {
        setWindowTitle(Offering::tr("What Else Could It Do?"));
        const int frame = alternatives.front().outcome->scenario.actor(id).first_directed_frame();
        // One view for all, so that they can be compared.
        Extent extent;
        for (const Alternative& each : alternatives) {
            for (const ActorState& state :
                 each.outcome->rollout.find_track(id)->between(frame, frame + behaviour_frames).states)
                extent.add(state.position);
        }
        for (int index = 0; const auto& [offer, outcome] : alternatives) {
            const bool collides = std::ranges::any_of(outcome->findings, [&](const Finding& finding) {
                return finding.kind == FindingKind::contact && (finding.actor == id || finding.other == id);
            });
            const QString name = translated(offer.behaviour.name);
            show_picture(index++, *outcome, extent, id, frame,
                         collides ? Offering::tr("%1 (collides)").arg(name) : name);
        }
    }

    std::optional<int> chosen;

private:
    void take(int index) override { chosen = index; }
};

std::vector<Alternative> alternatives_for(PluginHost& host, const Snapshot& base, const std::string& id,
                                          SimulateOptions options, const Progress& progress) {
    options.seconds =
        std::min(max_seconds, time_of(base.scenario.actor(id).first_directed_frame() + behaviour_frames));
    std::vector<Alternative> alternatives;
    for (const Offer& offer : offers_for(host, base.scenario, id, options, progress).alternatives) {
        Scenario scenario = base.scenario;
        scenario.actor(id).direction = offer.behaviour;
        alternatives.push_back(
            {offer, snapshot_of(simulate(host, std::move(scenario), options, progress), &base)});
    }
    return alternatives;
}

}  // namespace

void Offering::apply(Session& session, const std::string& id, const Offer& offer) {
    session.edit(tr("Give Behaviour"),
                 [&](Scenario& scenario) { scenario.actor(id).direction = offer.behaviour; });
    session.select(id);
    session.simulate_if_outdated();
    if (offer.misfit.empty()) return;
    const auto warn = [&session, warning = translated(warning_for(offer, id))] {
        Q_EMIT session.failed(tr("Applied, with a warning"), warning);
    };
    if (!session.worker().busy()) return warn();
    // The new rollout would clear the message, so it waits for that.
    QObject::connect(&session.worker(), &Worker::busy_changed, &session, warn,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Offering::give(Session& session, const std::string& id, const std::string& key, std::uint64_t seed) {
    const auto work = [&session, id, key, seed, base = session.document().snapshot(),
                       options = session.options_for_edits()](const Progress& progress) {
        const Offer offer =
            offer_named(offers_for(session.host(), base->scenario, id, options, progress, seed), key);
        return [&session, id, offer] { apply(session, id, offer); };
    };
    session.worker().start(Worker::Thread::models, tr("Matching behaviours"), work);
}

void Offering::pick_alternative(Session& session, const std::string& id, QWidget& parent) {
    const auto work = [&session, &parent, id, base = session.document().snapshot(),
                       options = session.options_for_edits()](const Progress& progress) {
        return [&session, &parent, id,
                alternatives = alternatives_for(session.host(), *base, id, options, progress)] {
            session.simulate_if_outdated();
            if (alternatives.empty()) {
                Q_EMIT session.failed(tr("No alternative fits"),
                                      tr("Nothing else in the behaviour bank fits this actor's place and "
                                         "speed. Try a later start, a sentence or a sketch."));
                return;
            }
            AlternativePicker picker(id, alternatives, parent);
            picker.exec();
            if (picker.chosen) apply(session, id, alternatives[*picker.chosen].offer);
        };
    };
    session.worker().start(Worker::Thread::models, tr("Matching behaviours"), work);
}

}  // namespace nearmiss::editor
