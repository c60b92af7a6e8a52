#include "runtime/app/simulate.h"

#include "runtime/core/device_choice.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/driver.h"
#include "runtime/extension/planner.h"
#include "runtime/metrics/direction_checks.h"
#include "runtime/metrics/request/request_checks.h"
#include "runtime/metrics/request/scenery_checks.h"
#include "runtime/scenario/equipment_settings.h"
#include "runtime/scenario/recording.h"
#include "runtime/sim/last_rollout.h"
#include "runtime/sim/planned_driving.h"
#include "runtime/sim/play_alone.h"
#include "runtime/sim/story_step.h"
#include "runtime/story/starts.h"

namespace nearmiss {
namespace {

void check_duration(const Scenario& scenario, double seconds) {
    if (!(seconds >= 0 && seconds <= max_seconds)) {
        throw Error("a rollout lasts between 0 and {} s, not {} s", max_seconds, seconds);
    }
    const double longest = longest_rollout(static_cast<int>(scenario.actors.size()));
    if (seconds > longest) {
        throw Error("with {} actors a rollout lasts at most {:.0f} s", scenario.actors.size(), longest);
    }
}

Rollout checked_rollout(PluginHost& host, const Scenario& scenario, const SimulateOptions& options,
                        const Progress& progress, LastRollout* last) {
    Trial trial{scenario.actors, options.seed};
    // Taken first, so that a planner that is edited while it drives counts as changed.
    PlannerRecord planner = options.planner == process_planner
                                ? host.get<Planner>(options.planner).record(options.planner_command)
                                : PlannerRecord();
    roll_out(host, scenario, {&trial, 1}, options, progress, last);
    if (!trial.failure.empty()) throw Error("{}", trial.failure);
    Rollout rollout = std::move(trial.rollout);
    rollout.planner = std::move(planner);
    for (const Actor& actor : scenario.actors) {
        if (rollout.find_track(actor.id)) continue;
        if (actor.first_frame >= rollout.frame_count) {
            rollout.account.not_done.push_back(
                fmt::format(phrase("{} appears only after the end, so it is in no export."), actor.id));
        } else if (recording_of(scenario)) {
            rollout.account.not_done.push_back(fmt::format(
                phrase("{} was left out, since another is where the log has it appear."), actor.id));
        } else {
            rollout.account.not_done.push_back(
                fmt::format(phrase("{} never appears, so it is in no export."), actor.id));
        }
    }
    std::ranges::move(direction_checks(scenario.story, rollout), std::back_inserter(rollout.account.checks));
    if (needs_planner(scenario.ego_equipment) &&
        (options.planner.empty() || options.planner == traffic_planner))
        rollout.account.checks.push_back({phrase("driver for the ego's sensors and actuators"),
                                          phrase("a planner"), phrase("the story or the traffic model"),
                                          false});
    if (scenario.request) {
        std::vector<Check> checks = checks_of(*scenario.request, scenario, rollout);
        std::ranges::move(scenery_checks_of(*scenario.request, scenario, rollout),
                          std::back_inserter(checks));
        rollout.account.checks.insert(rollout.account.checks.begin(), checks.begin(), checks.end());
    }
    return rollout;
}

/// A planner is to meet what was recorded. But one who followed the ego would run into it whenever it brakes.
Story replaying(Story story, std::span<const Actor> actors, const Rollout& log) {
    const Track* ego = log.find_track(ego_id);
    if (!ego) return story;
    std::vector<Actor> replayed;
    for (const Actor& actor : actors) {
        const Pose seen = inverse(ego->continued_to(std::max(ego->first_frame, actor.first_frame)).pose()) *
                          actor.start.pose();
        const bool follows = actor.id != ego_id && seen.position.x < 0 && std::abs(seen.position.y) < 2 &&
                             std::abs(seen.heading) < pi / 4;
        if (!follows) replayed.push_back(actor);
    }
    direct_as_recorded(story, replayed, log);
    return story;
}

}  // namespace

SimulateOptions options_of(const Rollout& rollout) {
    SimulateOptions options;
    if (rollout.frame_count > 1) options.seconds = time_of(rollout.frame_count - 1);
    options.seconds = rollout.least_seconds.value_or(options.seconds);
    options.has_fixed_length = rollout.has_fixed_length;
    options.seed = rollout.account.seed.value_or(options.seed);
    options.backbone = rollout.backbone.value_or(options.backbone);
    if (rollout.account.models.contains(planner_key))
        options.planner = rollout.account.models.at(planner_key);
    return options;
}

void roll_out(PluginHost& host, const Scenario& scenario, std::span<Trial> trials,
              const SimulateOptions& options, const Progress& progress, LastRollout* last) {
    if (options.planner == process_planner && options.planner_command.empty())
        throw Error(
            "the ego was driven by a program, whose command is never saved; give it again in the Test panel, "
            "or choose another driver");
    Batch batch = batch_on(scenario);
    batch.backend = backend_for(options.device, static_cast<int>(trials.size()));
    batch.has_planner = !options.planner.empty();
    batch.has_impacts = true;
    const Rollout* log = recording_of(scenario);
    batch.admits_only_with_room = log != nullptr;
    const bool replays = log && batch.has_planner;
    const auto shared = std::make_shared<const Story>(scenario.story);
    for (const Trial& trial : trials) {
        batch.add(trial.actors, scenario.signals, trial.seed);
        const Story& story = trial.story ? *trial.story : scenario.story;
        batch.runs.back().story = replays
                                      ? std::make_shared<const Story>(replaying(story, trial.actors, *log))
                                  : trial.story ? std::make_shared<const Story>(story)
                                                : shared;
    }
    const RolloutLength length{options.seconds, options.has_fixed_length};
    std::optional<PlannedDriving> planned;
    const bool leaves_ego_to_traffic = options.planner == traffic_planner;
    if (batch.has_planner && !leaves_ego_to_traffic) {
        const Planner& planner = host.get<Planner>(options.planner);
        // Its route has to last while the rollout waits for the story.
        constexpr double story_seconds = 60;
        const bool may_run_on =
            !options.has_fixed_length && !(scenario.story.events.empty() && scenario.story.stop.empty());
        planned.emplace(
            batch, planner.title(), [&] { return planner.start(options.planner_command); },
            options.seconds + (may_run_on ? story_seconds : 0));
    }
    Driver& backbone = host.get<Driver>(options.backbone);
    const bool has_traffic = leaves_ego_to_traffic || needs_traffic(batch, length);
    std::unique_ptr<Driving> traffic =
        has_traffic ? backbone.start(batch, options.device, progress) : std::make_unique<NoTraffic>(batch);
    const Driving& driving = planned ? *planned : *traffic;
    if (planned) planned->set_traffic(std::move(traffic));
    Stepper stepper(batch, driving, has_traffic);
    if (last && !batch.has_planner && batch.backend == kernels::Backend::cpu) {
        last->run(stepper, batch, has_traffic ? options.backbone : "", length, progress);
    } else {
        stepper.run(length, progress);
    }

    for (std::size_t index = 0; Rollout& rollout : stepper.rollouts()) {
        rollout.backbone = options.backbone;
        if (batch.has_planner) rollout.account.models[planner_key] = options.planner;
        if (planned) trials[index].failure = planned->failure_of(index);
        // The replayed tracks are no events of the story.
        rollout.events.resize((trials[index].story ? *trials[index].story : scenario.story).events.size());
        if (replays)
            rollout.account.assumed.emplace_back(phrase(
                "Against a planner, the recording is replayed. Only those who follow the ego react to it."));
        if (!stepper.closest().empty()) trials[index].closest = stepper.closest()[index];
        trials[index++].rollout = std::move(rollout);
    }
    for (const int index : stepper.runs_without_impacts()) {
        SimulateOptions on_cpu = options;
        on_cpu.device = Device::cpu;
        Trial& trial = trials[index];
        trial.closest.reset();
        roll_out(host, scenario, {&trial, 1}, on_cpu, progress);
        trial.rollout.account.assumed.emplace_back(
            phrase("This rollout has an impact, which only the CPU computes, so it was made there."));
    }
}

Scenario simulate(PluginHost& host, Scenario scenario, const SimulateOptions& options,
                  const Progress& progress, LastRollout* last) {
    check_duration(scenario, options.seconds);
    std::erase_if(scenario.rollouts, [](const Rollout& rollout) { return !rollout.recorded; });
    validate(scenario);
    story::adopt_edited_starts(scenario);
    scenario.rollouts.push_back(frame_nearest(options.seconds) == 0
                                    ? current_rollout({.actors = scenario.actors})
                                    : checked_rollout(host, scenario, options, progress, last));
    keep_switched_lights(scenario);
    return scenario;
}

}  // namespace nearmiss
