#include "runtime/scenario/story/adding.h"

#include <set>

#include <fmt/format.h>

namespace nearmiss {

void add_with_free_names(Story& story, std::vector<Event> events) {
    std::set<std::string> taken;
    for (const Event& event : story.events) taken.insert(event.name);
    for (const EventGroup& group : story.groups) taken.insert(group.name);
    for (Event& event : events) {
        const std::string wanted = event.name;
        for (int number = 2; !taken.insert(event.name).second; ++number)
            event.name = fmt::format("{} {}", wanted, number);
        story.events.push_back(std::move(event));
    }
}

}  // namespace nearmiss
