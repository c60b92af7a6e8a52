#include "editor/session/session.h"

#include "runtime/app/files.h"

namespace nearmiss::editor {
namespace {

constexpr double warm_up_seconds = 0.5;

ActorState between(const ActorState& from, const ActorState& to, double share) {
    return {lerp(from.position, to.position, share), std::lerp(from.z, to.z, share),
            from.heading + share * wrap_angle(to.heading - from.heading),
            std::lerp(from.speed, to.speed, share)};
}

/// The rollout's own length and seed, so that an edit changes only what follows from it.
SimulateOptions options_of(const Rollout& rollout) {
    SimulateOptions options;
    if (rollout.frame_count > 1) options.seconds = time_of(rollout.frame_count - 1);
    options.seed = rollout.account.seed.value_or(default_seed);
    return options;
}

}  // namespace

Session::Session(PluginHost& host, Device device) : host_(host), device_(device) {
    connect(&document_, &Document::changed, this, &Session::follow_document);
    connect(&document_, &Document::replaced, this, &Session::start_on_new_scene);
    connect(&worker_, &Worker::failed, this, [this](const QString& title, const QString& cause) {
        Q_EMIT failed(tr("%1 failed").arg(title), cause);
    });
}

std::vector<Figure> Session::figures() const {
    const int frame = playback_.frame();
    std::vector<Figure> figures = figures_at(scenario(), snapshot().rollout, frame);
    for (Figure& figure : figures) {
        const ActorState* next = figure.track->at(frame + 1);
        if (next && playback_.playing())
            figure.state = between(figure.state, *next, playback_.position() - frame);
    }
    return figures;
}

std::optional<Figure> Session::figure_near(Vec2 point, double reach) const {
    std::optional<Figure> nearest;
    for (const Figure& figure : figures()) {
        const double gap = clearance(box_of(figure.actor->size, figure.state), Box{{point}});
        if (gap > reach) continue;
        reach = gap;
        nearest = figure;
    }
    return nearest;
}

const Actor* Session::selected() const {
    const auto found = std::ranges::find(scenario().actors, selected_, &Actor::id);
    return found == scenario().actors.end() ? nullptr : &*found;
}

void Session::select(const std::string& id) {
    if (id == selected_) return;
    selected_ = id;
    Q_EMIT selection_changed();
}

void Session::reveal(const std::string& id, int frame) {
    select(id);
    playback_.seek(frame);
    const Track* track = snapshot().rollout.find_track(id);
    if (const ActorState* state = track ? track->at(frame) : nullptr) Q_EMIT revealed(state->position);
}

void Session::edit(const QString& title, const std::function<void(Scenario&)>& change) {
    SnapshotPtr next;
    try {
        Scenario edited = scenario();
        change(edited);
        if (edited == scenario()) return;
        next = snapshot_after_edit(std::move(edited), snapshot());
    } catch (const std::exception& error) {
        Q_EMIT failed(tr("%1 failed").arg(title), QString::fromUtf8(error.what()));
        return;
    }
    document_.commit(title, next);
    simulate_if_outdated();
}

void Session::undo() {
    document_.undo();
    simulate_if_outdated();
}

void Session::redo() {
    document_.redo();
    simulate_if_outdated();
}

void Session::open(const Origin& origin) {
    worker_.start(Worker::Thread::files, tr("Opening"), [this, origin](const Progress&) {
        const SnapshotPtr opened = snapshot_of(open_scenario(host_, origin.file));
        return [this, opened, origin] { document_.reset(opened, origin); };
    });
}

void Session::generate(const QString& prompt, SimulateOptions options, bool keep_road) {
    options.device = device_;
    worker_.start(Worker::Thread::models, tr("Generating"),
                  [=, this, base = document_.snapshot()](const Progress& progress) {
                      GenerateOptions request{.prompt = prompt.toStdString(), .rollout = options};
                      if (keep_road) request.map = base->scenario;
                      const SnapshotPtr generated =
                          snapshot_of(nearmiss::generate(host_, request, progress), base.get());
                      return [this, generated] {
                          document_.commit(tr("Generate"), generated);
                          start_on_new_scene();
                          playback_.play();
                      };
                  });
}

void Session::simulate(SimulateOptions options) {
    options.device = device_;
    worker_.start(Worker::Thread::models, tr("Simulating"),
                  [this, options, base = document_.snapshot()](const Progress& progress) {
                      const SnapshotPtr simulated = snapshot_of(
                          nearmiss::simulate(host_, base->scenario, options, progress), base.get());
                      return [this, simulated, base] {
                          if (base->outdated) {
                              document_.amend(simulated);
                          } else if (simulated->scenario != base->scenario) {
                              document_.commit(tr("Simulate"), simulated);
                          } else {
                              Q_EMIT announced(tr("The motion is the same. Another seed gives another one."));
                          }
                      };
                  });
}

void Session::warm_up_traffic() {
    if (scenario().actors.empty()) return;
    worker_.warm_up([this, base = document_.snapshot()](const Progress& progress) {
        nearmiss::simulate(host_, base->scenario, {.seconds = warm_up_seconds, .device = device_}, progress);
    });
}

void Session::warm_up_scenes() {
    worker_.warm_up([this](const Progress& progress) {
        nearmiss::generate(host_,
                           {.prompt = "a road", .rollout = {.seconds = warm_up_seconds, .device = device_}},
                           progress);
    });
}

void Session::follow_document() {
    // A simulation that is overtaken simply starts again.
    if (worker_.busy() && worker_.title() != tr("Simulating")) {
        Q_EMIT announced(tr("%1 was cancelled, because the scenario changed.").arg(worker_.title()));
    }
    worker_.cancel();
    playback_.set_frame_count(snapshot().rollout.frame_count);
    if (!selected()) select({});
    if (std::exchange(road_, snapshot().road) != snapshot().road) Q_EMIT scene_changed();
}

void Session::start_on_new_scene() {
    const auto& actors = scenario().actors;
    select(std::ranges::count(actors, ego_id, &Actor::id) > 0 ? std::string(ego_id) : std::string());
    playback_.seek(0);
    Q_EMIT scene_changed();
}

void Session::simulate_if_outdated() {
    if (snapshot().outdated && !worker_.busy()) simulate(options_of(snapshot().rollout));
}

}  // namespace nearmiss::editor
