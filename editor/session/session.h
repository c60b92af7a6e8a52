#pragma once

#include <QObject>
#include <functional>
#include <optional>
#include <string>

#include "editor/document/document.h"
#include "editor/session/playback.h"
#include "editor/session/preview.h"
#include "editor/session/worker.h"
#include "runtime/app/generate.h"
#include "runtime/extension/renderer.h"
#include "runtime/render/drawing/draw_traffic.h"

namespace nearmiss::editor {

/// The MIME type of what a panel lets the user drag onto an actor.
inline constexpr auto actor_drop_type = "application/x-nearmiss-for-actor";

/// What the user asks to have generated.
struct SceneOrder {
    QString prompt;
    SimulateOptions rollout;
    bool keep_road = false;
    std::optional<Request>
        fields;  ///< The open scenario's request as the user has changed it, in place of a prompt.
    std::optional<PhotoOrder> photo;
    std::optional<ReaderEndpoint> reader;
};

/// A question that the user answers by a click in the viewport, whichever tool is chosen.
struct Pick {
    enum class Subject { actor, light, place };
    Subject subject = Subject::actor;
    QString hint;
    /// `id` is that of the actor or the light. It may start another pick.
    std::function<void(const std::string& id, Vec2 place)> use;
};

/// All that a window shows and does, without its widgets. It is what tools, panels and overlays work with.
class Session : public QObject {
    Q_OBJECT

public:
    Session(PluginHost& host, Device device);

    PluginHost& host() const { return host_; }
    Document& document() { return document_; }
    const Document& document() const { return document_; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    Worker& worker() { return worker_; }
    Preview& preview() { return preview_; }
    const Preview& preview() const { return preview_; }

    /// References into these last until the document changes.
    const Snapshot& snapshot() const { return *document_.snapshot(); }
    const Scenario& scenario() const { return snapshot().scenario; }
    /// The actors at the playhead.
    std::vector<Figure> figures() const;
    /// Between two frames while playing. None while the actor is absent.
    std::optional<ActorState> state_at_playhead(const Track& track) const;
    /// The actor at the playhead that is nearest to `point`, if one is within `reach` of it.
    std::optional<Figure> figure_near(Vec2 point, double reach) const;

    /// The actor that was selected last. Null when nothing is selected.
    const Actor* selected() const;
    std::string selected_id() const { return selection_.empty() ? std::string() : selection_.back(); }
    const std::vector<std::string>& selection() const { return selection_; }
    bool is_selected(std::string_view id) const { return std::ranges::count(selection_, id) > 0; }
    /// Ids that no actor has are left out.
    void select_all(std::vector<std::string> ids);
    void select(const std::string& id) { select_all({id}); }
    void toggle_selected(const std::string& id);
    /// Selects the actor, goes to the frame, and brings the actor into view.
    void reveal(const std::string& id, int frame);
    /// The name of an event of the story. Empty when none is selected.
    const std::string& selected_event() const { return selected_event_; }
    void select_event(const std::string& name);

    /// The one that awaits its click.
    const std::optional<Pick>& pick() const { return pick_; }
    void set_pick(std::optional<Pick> pick);

    /// Makes `change` to a copy of the scenario as one undo step, which the new rollout joins when it is
    /// ready. If `change` throws or leaves an invalid scenario, that is reported and nothing changes.
    /// Returns false then.
    bool edit(const QString& title, const std::function<void(Scenario&)>& change);
    /// The same for a change that moves nobody, such as a note or the weather. The rollout stays as it is.
    bool annotate(const QString& title, const std::function<void(Scenario&)>& change);
    /// An edit that a gesture makes again and again, as a slider does. Each `change` is made to the scenario
    /// from before the gesture, and is shown once it has been simulated. All of them are one undo step. Like
    /// that of `try_out`, `change` holds copies.
    void edit_live(const QString& title, std::function<void(Scenario&)> change);
    /// Ends the gesture with its last change, or else with none.
    void finish_live_edit();
    void cancel_live_edit();
    /// Simulates `change` for `preview()` alone. It is called later and on another thread, so it holds
    /// copies.
    void try_out(const std::function<void(Scenario&)>& change);
    /// Makes a generated scene the current one, as one undo step, and plays it.
    void adopt(const SnapshotPtr& scene);
    void undo();
    void redo();

    /// These run on the worker. Any change to the document in the meantime cancels them.
    void open(Origin origin);
    /// While a review queue is open, Open Next and Open Previous call `step` with 1 or -1.
    void set_queue_step(std::function<void(int)> step) { queue_step_ = std::move(step); }
    const std::function<void(int)>& queue_step() const { return queue_step_; }
    /// Takes the file's rollout for the baseline.
    void compare_with(const std::filesystem::path& file);
    void generate(const SceneOrder& order);
    /// Generates for `use`, and leaves the document alone.
    void propose(const SceneOrder& order, std::function<void(const SnapshotPtr&)> use);
    /// One undo step, which leaves the view where it is.
    void rework(const QString& title, const Rework& what);
    void simulate(SimulateOptions options);
    /// For the first edit of a scenario that has no motion yet.
    void set_first_options(SimulateOptions options);
    /// The rollout's own length, seed, backbone and planner, so that an edit changes only what follows from
    /// it.
    SimulateOptions options_for_edits() const;
    /// What the planner "process" runs. It is never taken from a file.
    void set_planner_command(std::string command) { planner_command_ = std::move(command); }
    Device device() const { return device_; }
    /// Makes up for a rollout that failed or was cancelled.
    void simulate_if_outdated();

    /// Load the models once the user is about to need them, and so never at start-up.
    void warm_up_traffic();
    void warm_up_scenes();

Q_SIGNALS:
    void selection_changed();
    void event_selected();
    void pick_changed();
    /// Another scene is shown, so the old view of it and any gesture on it no longer apply.
    void scene_changed();
    /// Speeds are now shown in another unit.
    void units_changed();
    void theme_changed();
    void revealed(nearmiss::Vec2 position);
    /// Something of the type `actor_drop_type` was dropped on an actor.
    void dropped_on(const std::string& id, const QByteArray& payload);
    /// For the window to open the file, after it has asked about unsaved work.
    void open_wanted(const std::filesystem::path& file);
    /// For the review queue to list a folder, and to open `first` or, if that is empty, its first entry.
    void queue_wanted(const std::filesystem::path& folder, const std::filesystem::path& first);
    /// For the window to ask for a file, and to render into it.
    void export_wanted(const std::string& style, const nearmiss::RenderRequest& request);
    /// What could not be done and why, as plain text.
    void failed(const QString& what, const QString& cause);
    /// Passing news for the status bar, as plain text.
    void announced(const QString& news);

private:
    using Derive = SnapshotPtr (*)(Scenario, const Snapshot&);

    struct LiveEdit {
        QString title;
        SnapshotPtr base;
        std::function<void(Scenario&)> change;  ///< The last that was asked for.
        bool is_simulating = false;
        bool is_overtaken = false;  ///< `change` came after the last simulation began.
        bool has_step = false;      ///< The document's current step is this edit's.
    };

    bool commit(const QString& title, const std::function<void(Scenario&)>& change, Derive derive);
    void simulate_live_edit();

    void follow_document();
    void start_on_new_scene();

    PluginHost& host_;
    Device device_;
    SimulateOptions first_options_;
    std::shared_ptr<LastRollout> last_rollout_;
    std::string planner_command_;
    std::function<void(int)> queue_step_;
    Document document_;
    Playback playback_;
    std::vector<std::string> selection_;
    std::string selected_event_;
    std::optional<Pick> pick_;
    std::optional<LiveEdit> live_;
    SnapshotPtr followed_;  ///< The document as `follow_document` last saw it.
    bool keeps_view_ = false;
    bool traffic_warm_ = false;
    bool scenes_warm_ = false;
    Preview preview_{worker_};
    Worker worker_;  // Last, so that its threads end before the rest goes.
};

}  // namespace nearmiss::editor
