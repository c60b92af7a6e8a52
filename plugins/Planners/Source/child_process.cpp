#include "plugins/Planners/Source/conversation.h"
#include "plugins/Planners/Source/planners.h"
#include "plugins/Planners/Source/situation_json.h"

namespace nearmiss::planners {
namespace {

constexpr double seconds_to_start = 30;
constexpr double seconds_to_answer = 5;

class ChildProcess : public Planning {
public:
    explicit ChildProcess(const std::string& command) : conversation_(command) {}

    Decision decide(const Situation& situation) override {
        const Json message = situation_json(situation, is_first_);
        const std::string line =
            conversation_.ask(message.dump(-1, ' ', false, Json::error_handler_t::replace),
                              std::exchange(is_first_, false) ? seconds_to_start : seconds_to_answer);
        const Json answer = line.size() < 10'000 ? Json::parse(line, nullptr, false) : Json();
        const Json curvature = answer.is_object() ? answer.value("curvature", Json()) : Json();
        if (!answer.is_object() || !answer.value("acceleration", Json()).is_number() ||
            !(curvature.is_null() || curvature.is_number()))
            throw Error("it answered \"{}\", and not a line such as {{\"acceleration\": -1.5}}.{}",
                        line.substr(0, 80), conversation_.last_words());
        return {answer["acceleration"],
                curvature.is_null() ? std::nullopt : std::optional(curvature.get<double>())};
    }

private:
    Conversation conversation_;
    bool is_first_ = true;
};

}  // namespace

std::unique_ptr<Planning> child_process(const std::string& command) {
    if (command.empty()) throw Error("it has no command; give one with --planner");
    return std::make_unique<ChildProcess>(command);
}

}  // namespace nearmiss::planners
