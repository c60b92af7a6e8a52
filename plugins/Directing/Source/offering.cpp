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
    int start_frame = 0;
};

class AlternativePicker final : public PicturePicker {
public:
    AlternativePicker(const std::string& id, const std::vector<Alternative>& alternatives, QWidget& parent)
        : PicturePicker(Offering::tr("Click what %1 should do. Its path has a dot for each second.")
                            .arg(QString::fromStdString(id)),
                        static_cast<int>(alternatives.size()), {}, parent) {
        setWindowTitle(Offering::tr("What Else Could It Do?"));
        const int frame = alternatives.front().start_frame;
        // One view for all, so that they can be compared.
        Extent extent;
        for (const Alternative& each : alternatives) {
            for (const ActorState& state :
                 each.outcome->rollout.find_track(id)->between(frame, frame + behaviour_frames).states)
                extent.add(state.position);
        }
        for (int index = 0; const auto& [offer, outcome, start_frame] : alternatives) {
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

std::vector<Alternative> alternatives_for(PluginHost& host, const Snapshot& base,
                                          const DirectionTarget& target, SimulateOptions options,
                                          const Progress& progress) {
    const int frame = start_frame_of(host, base.scenario, target, options, progress);
    const Offers offers = offers_for(host, base.scenario, target, options, progress);
    options.seconds = std::min(max_seconds, time_of(frame + behaviour_frames));
    options.has_fixed_length = true;
    std::vector<Alternative> alternatives;
    for (const Offer& offer : offers.alternatives) {
        Scenario scenario = base.scenario;
        set_direction(scenario, target, offer.behaviour);
        alternatives.push_back(
            {offer, snapshot_of(simulate(host, std::move(scenario), options, progress), &base), frame});
    }
    return alternatives;
}

}  // namespace

void Offering::apply(Session& session, const DirectionTarget& target, const Offer& offer) {
    session.edit(tr("Give Behaviour"),
                 [&](Scenario& scenario) { set_direction(scenario, target, offer.behaviour); });
    session.select(target.actor);
    session.simulate_if_outdated();
    if (offer.misfit.empty()) return;
    const auto warn = [&session, warning = translated(warning_for(offer, target.actor))] {
        Q_EMIT session.failed(tr("Applied, with a warning"), warning);
    };
    if (!session.worker().busy()) return warn();
    // The new rollout would clear the message, so it waits for that.
    QObject::connect(&session.worker(), &Worker::busy_changed, &session, warn,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Offering::give(Session& session, const DirectionTarget& target, const std::string& key,
                    std::uint64_t seed) {
    const auto work = [&session, target, key, seed, base = session.document().snapshot(),
                       options = session.options_for_edits()](const Progress& progress) {
        const Offer offer =
            offer_named(offers_for(session.host(), base->scenario, target, options, progress, seed), key);
        return [&session, target, offer] { apply(session, target, offer); };
    };
    session.worker().start(Worker::Thread::models, tr("Matching behaviours"), work);
}

void Offering::pick_alternative(Session& session, const DirectionTarget& target, QWidget& parent) {
    const auto work = [&session, &parent, target, base = session.document().snapshot(),
                       options = session.options_for_edits()](const Progress& progress) {
        return [&session, &parent, target,
                alternatives = alternatives_for(session.host(), *base, target, options, progress)] {
            session.simulate_if_outdated();
            if (alternatives.empty()) {
                Q_EMIT session.failed(tr("No alternative fits"),
                                      tr("Nothing else in the behaviour bank fits this actor's place and "
                                         "speed. Try a later start, a sentence or a sketch."));
                return;
            }
            AlternativePicker picker(target.actor, alternatives, parent);
            picker.exec();
            if (picker.chosen) apply(session, target, alternatives[*picker.chosen].offer);
        };
    };
    session.worker().start(Worker::Thread::models, tr("Matching behaviours"), work);
}

}  // namespace nearmiss::editor
