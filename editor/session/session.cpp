#include "editor/session/session.h"

#include <QScopedValueRollback>

#include "editor/document/side_effects.h"
#include "editor/widgets/language.h"
#include "runtime/app/files.h"
#include "runtime/scenario/reviewing.h"
#include "runtime/sim/last_rollout.h"

namespace nearmiss::editor {
namespace {

SimulateOptions warm_up_options(Device device) {
    return {.seconds = 0.5, .device = device, .has_fixed_length = true};
}

ActorState between(const ActorState& from, const ActorState& to, double share) {
    return {lerp(from.position, to.position, share), std::lerp(from.z, to.z, share),
            from.heading + share * wrap_angle(to.heading - from.heading),
            std::lerp(from.speed, to.speed, share)};
}

/// Editing a road, and undoing that, is work within one scene, which should not move the view.
bool differ_by_road_edit(const Scenario& a, const Scenario& b) {
    const auto origin = [](const Account& account) {
        return std::tie(account.source, account.prompt, account.seed);
    };
    return (a.road.edited || b.road.edited) && origin(a.account) == origin(b.account);
}

}  // namespace

Session::Session(PluginHost& host, Device device)
    : host_(host), device_(device), first_options_{.device = device} {
    last_rollout_ = std::make_shared<LastRollout>();
    followed_ = document_.snapshot();
    connect(&document_, &Document::changed, this, &Session::follow_document);
    connect(&document_, &Document::replaced, this, &Session::start_on_new_scene);
    // Another file may have been made with another planner.
    connect(&document_, &Document::replaced, this, [this] { planner_command_.clear(); });
    connect(&worker_, &Worker::overtaken, this, [this](const QString& title) {
        if (title == tr("Exporting"))
            Q_EMIT failed(tr("%1 failed").arg(title), tr("Another task cancelled it."));
    });
    connect(&worker_, &Worker::failed, this, [this](const QString& title, const QString& cause) {
        Q_EMIT failed(tr("%1 failed").arg(title), cause);
    });
}

std::vector<Figure> Session::figures() const {
    std::vector<Figure> figures = figures_at(scenario(), snapshot().rollout, playback_.frame());
    for (Figure& figure : figures) figure.state = *state_at_playhead(*figure.track);
    return figures;
}

std::optional<ActorState> Session::state_at_playhead(const Track& track) const {
    const int frame = playback_.frame();
    const ActorState* now = track.at(frame);
    const ActorState* next = track.at(frame + 1);
    if (!now) return {};
    return next && playback_.playing() ? between(*now, *next, playback_.position() - frame) : *now;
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
    const auto found = std::ranges::find(scenario().actors, selected_id(), &Actor::id);
    return found == scenario().actors.end() ? nullptr : &*found;
}

void Session::select_all(std::vector<std::string> ids) {
    std::erase_if(ids, [this](const std::string& id) {
        return std::ranges::count(scenario().actors, id, &Actor::id) == 0;
    });
    if (ids == selection_) return;
    selection_ = std::move(ids);
    Q_EMIT selection_changed();
}

void Session::toggle_selected(const std::string& id) {
    std::vector<std::string> ids = selection_;
    if (std::erase(ids, id) == 0) ids.push_back(id);
    select_all(std::move(ids));
}

void Session::reveal(const std::string& id, int frame) {
    select(id);
    playback_.seek(frame);
    const Track* track = snapshot().rollout.find_track(id);
    if (const ActorState* state = track ? track->at(frame) : nullptr) Q_EMIT revealed(state->position);
}

void Session::select_event(const std::string& name) {
    selected_event_ = std::ranges::count(scenario().story.events, name, &Event::name) > 0 ? name : "";
    Q_EMIT event_selected();
}

void Session::set_pick(std::optional<Pick> pick) {
    if (!pick && !pick_) return;
    pick_ = std::move(pick);
    Q_EMIT pick_changed();
}

bool Session::edit(const QString& title, const std::function<void(Scenario&)>& change) {
    return commit(title, change, snapshot_after_edit);
}

bool Session::annotate(const QString& title, const std::function<void(Scenario&)>& change) {
    return commit(title, change, snapshot_with_same_motion);
}

bool Session::commit(const QString& title, const std::function<void(Scenario&)>& change, Derive derive) {
    QStringList news;
    SnapshotPtr next;
    try {
        Scenario edited = scenario();
        change(edited);
        if (edited == scenario()) return true;
        const bool was_judged = !edited.rollouts.empty() && edited.rollouts.back().verdict;
        next = derive(std::move(edited), snapshot());
        news = side_effects_of(scenario(), next->scenario);
        if (was_judged && !next->rollout.verdict) news << tr("The edit has voided the verdict.");
    } catch (const std::exception& error) {
        Q_EMIT failed(tr("%1 failed").arg(title), translated(error.what()));
        return false;
    }
    document_.commit(title, next);
    if (!news.empty()) Q_EMIT announced(news.join(' '));
    simulate_if_outdated();
    return true;
}

void Session::edit_live(const QString& title, std::function<void(Scenario&)> change) {
    if (!live_) live_ = {title, document_.snapshot()};
    live_->change = std::move(change);
    live_->is_overtaken = true;
    // Cancelling the simulation under way would show nothing for as long as the gesture keeps moving.
    if (!live_->is_simulating || !worker_.busy()) simulate_live_edit();
}

void Session::simulate_live_edit() {
    live_->is_simulating = true;
    live_->is_overtaken = false;
    const auto work = [this, base = live_->base, change = live_->change, options = options_for_edits(),
                       last = last_rollout_](const Progress& progress) {
        Scenario edited = base->scenario;
        change(edited);
        edited = snapshot_after_edit(std::move(edited), *base)->scenario;
        edited = nearmiss::simulate(host_, std::move(edited), options, progress, last.get());
        return [this, simulated = snapshot_of(std::move(edited), base.get())] {
            // Any change to the document ends a live edit, so it is set aside meanwhile.
            LiveEdit live = *std::exchange(live_, std::nullopt);
            std::exchange(live.has_step, true) ? document_.amend(simulated)
                                               : document_.commit(live.title, simulated);
            if (live.base->rollout.verdict) Q_EMIT announced(tr("The edit has voided the verdict."));
            live.is_simulating = false;
            live_ = std::move(live);
            if (live_->is_overtaken) simulate_live_edit();
        };
    };
    worker_.start(Worker::Thread::models, tr("Simulating"), work);
}

void Session::finish_live_edit() {
    if (!live_) return;
    const LiveEdit live = *live_;
    const bool is_shown = live.has_step && !live.is_simulating && !live.is_overtaken;
    if (is_shown && scenario().story != live.base->scenario.story) return live_.reset();
    cancel_live_edit();
    edit(live.title, live.change);
}

void Session::cancel_live_edit() {
    const std::optional<LiveEdit> live = std::exchange(live_, std::nullopt);
    if (!live) return;
    worker_.cancel();
    if (live->has_step) document_.retract();
    simulate_if_outdated();
}

void Session::try_out(const std::function<void(Scenario&)>& change) {
    const SimulateOptions options = options_for_edits();
    preview_.request([&host = host_, change, options, last = last_rollout_,
                      base = document_.snapshot()](const Progress& progress) {
        Scenario edited = base->scenario;
        change(edited);
        return current_rollout(nearmiss::simulate(host, std::move(edited), options, progress, last.get()));
    });
}

void Session::adopt(const SnapshotPtr& scene) {
    // A map keeps its name, and stays guarded against exports.
    const bool same_roads = scene->road->has_roads_of(*snapshot().road);
    const bool on_map = same_roads && document_.origin().kind == Origin::Kind::imported;
    // With locked actors, or after a follow-up, it is still the same piece of work.
    const std::string& prompt = scenario().account.prompt;
    const bool follows_up = same_roads && scene->scenario.request != scenario().request && !prompt.empty() &&
                            scene->scenario.account.prompt.starts_with(prompt);
    const bool same_photo =
        scenario().photo && scene->scenario.photo && scenario().photo->jpeg == scene->scenario.photo->jpeg;
    if (follows_up || same_photo || std::ranges::any_of(scene->scenario.actors, &Actor::locked)) {
        document_.commit(tr("Generate"), scene);
        document_.set_baseline(scene);
    } else {
        document_.commit_scene(tr("Generate"), scene, on_map ? document_.origin() : Origin());
    }
    start_on_new_scene();
    // A photo shows the first frame, so that is what to compare.
    if (!scenario().photo) playback_.play();
    Q_EMIT announced(tr("Generated. Ctrl+Z brings back what was here before."));
}

void Session::undo() {
    document_.undo();
    simulate_if_outdated();
}

void Session::redo() {
    document_.redo();
    simulate_if_outdated();
}

void Session::open(Origin origin) {
    origin.written = time_written(origin.file);
    worker_.start(Worker::Thread::files, tr("Opening"), [this, origin](const Progress&) {
        const SnapshotPtr opened = snapshot_of(open_scenario(host_, origin.file));
        return [this, opened, origin] {
            document_.reset(opened, origin);
            simulate_if_outdated();
        };
    });
}

void Session::compare_with(const std::filesystem::path& file) {
    worker_.start(Worker::Thread::files, tr("Opening"), [this, file](const Progress&) {
        return [this, other = snapshot_of(open_scenario(host_, file))] {
            document_.set_baseline(other);
            Q_EMIT announced(tr("The outlines and the grey curves show the other rollout."));
            simulate_if_outdated();
        };
    });
}

void Session::generate(const SceneOrder& order) {
    propose(order, [this](const SnapshotPtr& scene) { adopt(scene); });
}

void Session::propose(const SceneOrder& order, std::function<void(const SnapshotPtr&)> use) {
    const auto work = [this, order, use = std::move(use),
                       base = document_.snapshot()](const Progress& progress) {
        GenerateOptions request{.prompt = order.prompt.toStdString(), .rollout = order.rollout};
        request.rollout.device = device_;
        request.open = base->scenario;
        request.fields = order.fields;
        request.photo = order.photo;
        request.reader = order.reader;
        if (!order.photo && (order.keep_road || std::ranges::any_of(base->scenario.actors, &Actor::locked)))
            request.map = base->scenario;
        return std::bind_front(use, snapshot_of(nearmiss::generate(host_, request, progress), base.get()));
    };
    worker_.start(Worker::Thread::models, tr("Generating"), work);
}

void Session::rework(const QString& title, const Rework& what) {
    const auto work = [this, title, what, options = options_for_edits(),
                       base = document_.snapshot()](const Progress& progress) {
        return [this, title,
                changed = snapshot_of(nearmiss::rework(host_, base->scenario, what, options, progress),
                                      base.get())] {
            const QScopedValueRollback keeping(keeps_view_, true);
            document_.commit(title, changed);
        };
    };
    worker_.start(Worker::Thread::models, tr("Generating"), work);
}

void Session::simulate(SimulateOptions options) {
    options.device = device_;
    worker_.start(
        Worker::Thread::models, tr("Simulating"),
        [this, options, last = last_rollout_, base = document_.snapshot()](const Progress& progress) {
            const SnapshotPtr simulated = snapshot_of(
                nearmiss::simulate(host_, base->scenario, options, progress, last.get()), base.get());
            return [this, simulated, base] {
                if (base->outdated) {
                    document_.amend(simulated);
                } else if (judged_part_of(simulated->scenario) != judged_part_of(base->scenario)) {
                    document_.commit(tr("Simulate"), simulated);
                } else {
                    Q_EMIT announced(tr("The motion is the same. Another seed gives another one."));
                }
            };
        });
}

void Session::warm_up_traffic() {
    if (scenario().actors.empty() || std::exchange(traffic_warm_, true)) return;
    worker_.when_idle([this, base = document_.snapshot()](const Progress& progress) {
        nearmiss::simulate(host_, base->scenario, warm_up_options(device_), progress);
    });
}

void Session::warm_up_scenes() {
    if (std::exchange(scenes_warm_, true)) return;
    worker_.when_idle([this](const Progress& progress) {
        nearmiss::generate(host_, {.prompt = "a road", .rollout = warm_up_options(device_)}, progress);
    });
}

void Session::follow_document() {
    // A simulation that is overtaken simply starts again.
    if (worker_.busy() && worker_.title() != tr("Simulating")) {
        Q_EMIT announced(tr("%1 was cancelled, because the scenario changed.").arg(worker_.title()));
    }
    worker_.cancel();
    preview_.clear();
    live_.reset();
    playback_.set_frame_count(snapshot().rollout.frame_count);
    select_all(selection_);
    if (std::ranges::count(scenario().story.events, selected_event_, &Event::name) == 0)
        selected_event_.clear();
    const SnapshotPtr before = std::exchange(followed_, document_.snapshot());
    if (!before->road->has_roads_of(*snapshot().road) && !differ_by_road_edit(before->scenario, scenario()) &&
        !keeps_view_)
        Q_EMIT scene_changed();
}

void Session::start_on_new_scene() {
    select(std::string(ego_id));
    playback_.seek(0);
    playback_.set_loop({});
    Q_EMIT scene_changed();
}

SimulateOptions Session::options_for_edits() const {
    const Rollout& rollout = snapshot().rollout;
    if (rollout.frame_count <= 1 && !(rollout.least_seconds > 0)) return first_options_;
    SimulateOptions options = options_of(rollout);
    options.has_fixed_length = false;
    options.device = device_;
    options.planner_command = planner_command_;
    if (std::ranges::count(scenario().actors, ego_id, &Actor::id) == 0) options.planner.clear();
    return options;
}

void Session::set_first_options(SimulateOptions options) {
    if (frame_nearest(options.seconds) == 0) options.seconds = SimulateOptions().seconds;
    options.device = device_;
    first_options_ = std::move(options);
}

void Session::simulate_if_outdated() {
    if (snapshot().outdated && !worker_.busy()) simulate(options_for_edits());
}

}  // namespace nearmiss::editor
