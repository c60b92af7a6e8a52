#include "plugins/Planners/Source/process_planner.h"

#include <wordexp.h>

#include "plugins/Planners/Source/idle_processes.h"
#include "plugins/Planners/Source/situation_json.h"
#include "runtime/core/json.h"
#include "runtime/core/phrase.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/extension/planner_format.h"

namespace nearmiss::planners {
namespace {

/// One rollout over JSON lines.
class JsonPlanning : public Planning {
public:
    explicit JsonPlanning(std::shared_ptr<IdleProcesses> idle)
        : idle_(std::move(idle)), process_(idle_->take()) {}
    ~JsonPlanning() override {
        if (serves_many_ && is_healthy_) idle_->put_back(std::move(process_));
    }
    JsonPlanning(const JsonPlanning&) = delete;
    JsonPlanning& operator=(const JsonPlanning&) = delete;

    const std::string& version() const { return version_; }

    Decision decide(const Situation& situation) override {
        constexpr std::size_t longest_answer = 10'000, most_quoted = 80;
        const bool is_first = std::exchange(is_first_, false);
        is_healthy_ = false;
        Situation told = situation;
        if (!wants_scenery_) told.scenery = [] { return std::vector<const SceneryObject*>(); };
        const std::string line =
            process_->ask(writer_.line_for(told, is_first), is_first ? seconds_to_start : seconds_to_answer);
        const Json answer = line.size() < longest_answer ? Json::parse(line, nullptr, false) : Json();
        const Json curvature = answer.is_object() ? answer.value("curvature", Json()) : Json();
        if (!answer.is_object() || !answer.value("acceleration", Json()).is_number() ||
            !(curvature.is_null() || curvature.is_number()))
            throw Error("it answered \"{}\", and not a line such as {{\"acceleration\": -1.5}}.{}",
                        line.substr(0, most_quoted), process_->last_words());
        if (is_first) read_introduction(answer);
        is_healthy_ = true;
        return {answer["acceleration"],
                curvature.is_null() ? std::nullopt : std::optional(curvature.get<double>())};
    }

private:
    void read_introduction(const Json& answer) {
        serves_many_ = answer.value("many_rollouts", Json()) == true;
        wants_scenery_ = answer.value("wants_scenery", Json()) != false;
        if (const Json stated = answer.value("version", Json()); !stated.is_null())
            version_ = stated.is_string() ? stated.get<std::string>() : stated.dump();
    }

    std::shared_ptr<IdleProcesses> idle_;
    std::unique_ptr<Conversation> process_;
    SituationWriter writer_;
    bool is_first_ = true;
    bool is_healthy_ = true;  ///< It has answered every line so far.
    bool serves_many_ = false;
    bool wants_scenery_ = true;
    std::string version_;
};

/// As `sh` would split and expand it. Empty for more than a simple command. The path of a file is one word
/// even without quotes, as people paste it.
std::vector<std::string> words_of(const std::string& command) {
    if (std::error_code missing; std::filesystem::is_regular_file(command, missing)) return {command};
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    wordexp_t expanded{};
    if (wordexp(command.c_str(), &expanded, WRDE_NOCMD) != 0) return {};
    std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
    wordfree(&expanded);
    return words;
}

/// Null for a command that is for `sh`.
const PlannerFormat* format_for(PluginHost& host, std::span<const std::string> words) {
    if (words.empty()) return nullptr;
    const std::string extension = extension_of(words.front());
    return std::ranges::count(host.names<PlannerFormat>(), extension) > 0
               ? &host.get<PlannerFormat>(extension)
               : nullptr;
}

}  // namespace

std::string ProcessPlanner::title() const {
    return phrase("your planner");
}

std::unique_ptr<Planning> ProcessPlanner::start(const std::string& command) const {
    const std::vector<std::string> words = words_of(command);
    if (const PlannerFormat* format = format_for(host_, words)) return format->start(words);
    return std::make_unique<JsonPlanning>(processes_of(command));
}

std::string ProcessPlanner::version(const std::string& command) const {
    const std::vector<std::string> words = words_of(command);
    if (const PlannerFormat* format = format_for(host_, words)) return format->version(words);
    // An earlier process may be of another version. The question is the first step of a rollout on an empty
    // road, because planners expect no other kind of line.
    restart();
    constexpr double speed = 10, route_metres = 200;
    const Actor ego{
        .id = std::string(ego_id), .size = typical_size(ActorType::car), .start = {.speed = speed}};
    const Polyline route =
        Polyline({{0, 0}, {route_metres, 0}}).resampled(static_cast<int>(route_metres) + 1);
    JsonPlanning planning(processes_of(command));
    planning.decide({.ego = ego, .state = ego.start, .route = route});
    return planning.version();
}

PlannerRecord ProcessPlanner::record(const std::string& command) const {
    return record_of_command(command);
}

void ProcessPlanner::restart() const {
    const std::scoped_lock lock(mutex_);
    idle_.reset();
}

std::shared_ptr<IdleProcesses> ProcessPlanner::processes_of(const std::string& command) const {
    if (command.empty()) throw Error("it has no command; give one with --planner");
    const std::scoped_lock lock(mutex_);
    if (!idle_ || !idle_->runs(command)) idle_ = std::make_shared<IdleProcesses>(command);
    return idle_;
}

}  // namespace nearmiss::planners
