#include "plugins/Events/Source/story/clauses.h"

#include "runtime/scenario/story/units.h"

namespace nearmiss::scene {
namespace {

Clause in_state(const Event& event, const char* state, double delay) {
    Clause condition{"event", {{"event", event.name}, {"state", state}}};
    if (text_of(std::max(delay, 0.0)) != "0") condition.fields["delay"] = text_of(delay);
    return condition;
}

}  // namespace

std::string text_of(double number) {
    constexpr double digits = 1e7;
    return story::text_of(std::round(number * digits) / digits + 0.0);
}

Clause time_reaches(std::string seconds) {
    return {"time", {{"rule", "at least"}, {"value", std::move(seconds)}}};
}

Clause has_begun(const Event& event, double delay) {
    return in_state(event, "has begun", delay);
}

Clause has_ended(const Event& event, double delay) {
    return in_state(event, "has ended", delay);
}

Clause world_place(const ActorState& state, std::string role) {
    return {.kind = "world",
            .fields = {{"x", text_of(state.position.x)},
                       {"y", text_of(state.position.y)},
                       {"z", text_of(state.z)},
                       {"heading", text_of(state.heading)}},
            .role = std::move(role)};
}

}  // namespace nearmiss::scene
