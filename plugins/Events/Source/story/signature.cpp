#include "plugins/Events/Source/story/signature.h"

#include <fmt/format.h>

#include "runtime/core/random.h"
#include "runtime/scenario/request/parameter_name.h"
#include "runtime/scenario/story/vocabulary.h"

// A key is "request/LABEL/HASH". That of an actor's initial actions is "request/LABEL/LABEL/.../".

namespace nearmiss::scene {
namespace {

std::string key_of(const std::string& label, const std::string& content) {
    return fmt::format("{}/{}/{:08x}", request_origin, label,
                       static_cast<std::uint32_t>(stable_hash(content)));
}

}  // namespace

bool is_signed(const FileOrigin& origin) {
    return origin.place.empty() && origin.key.starts_with(request_origin);
}

std::string label_of(const Event& event) {
    const std::string& key = event.origin.key;
    const std::size_t first = key.find('/') + 1, last = key.rfind('/');
    return is_signed(event.origin) && first > 0 && last >= first ? key.substr(first, last - first) : "";
}

bool had_event(const Event& start, const std::string& label) {
    return start.origin.key.find('/' + label + '/') != std::string::npos;
}

Signatures::Signatures(const Story& story, std::span<const Part> parts) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (int member = 0; const std::string& id : parts[part].actors)
            stable_names_[id] = fmt::format("{}.{}", part, member++);
    }
    for (const Event& event : story.events) {
        if (is_signed(event.origin) && event.actors.size() == 1)
            stable_names_.emplace(event.name, stable_name(event.actors.front()) + label_of(event));
    }
}

std::string Signatures::stable_name(const std::string& name) const {
    const auto found = stable_names_.find(name);
    return found == stable_names_.end() ? name : found->second;
}

std::string Signatures::text_of(const Clause& clause) const {
    std::string text = clause.kind + '(' + clause.role;
    for (const auto& [name, value] : clause.fields) {
        const bool is_name = name == "actor" || name == "other" || name == "others" || name == "event";
        text += ' ' + name + '=';
        for (const std::string& line : story::ids_in(value))
            text += (is_name ? stable_name(line) : line) + ',';
    }
    for (const Clause& part : clause.parts) text += text_of(part);
    return text + ')';
}

std::string Signatures::text_of(const Trigger& trigger) const {
    std::string text;
    for (const std::vector<Clause>& group : trigger) {
        for (const Clause& condition : group) text += text_of(condition);
        text += '|';
    }
    return text;
}

std::string Signatures::of(const Event& event) const {
    std::string text =
        fmt::format("{} {} {} {} {} {}", text_of(event.trigger), event.group, name_of(event.priority),
                    event.repeats, event.is_optional, event.adds_triggering_actors);
    for (const std::string& id : event.actors) text += stable_name(id);
    for (const Clause& action : event.actions) text += text_of(action);
    return key_of(label_of(event), text);
}

std::string Signatures::of(const Clause& initial_action) const {
    return key_of("", text_of(initial_action));
}

std::string Signatures::of(const Trigger& stop) const {
    return key_of("", text_of(stop));
}

bool Signatures::is_unedited(const Trigger& stop) const {
    return !stop.empty() && !stop.front().empty() && stop.front().front().origin.key == of(stop);
}

void sign(Story& story, std::span<const Part> parts) {
    for (Parameter& parameter : story.parameters) parameter.origin.key = request_origin;
    for (Event& start : story.initial) start.origin.key = fmt::format("{}/", request_origin);
    for (Event& event : story.events) {
        const std::string label = event.name.substr(event.actors.front().size() + 1);
        event.origin.key = key_of(label, "");
        std::ranges::find(story.initial, event.actors, &Event::actors)->origin.key += label + '/';
    }
    const Signatures signatures(story, parts);
    for (Event& event : story.events) event.origin.key = signatures.of(event);
    for (Event& start : story.initial) {
        for (Clause& action : start.actions) action.origin.key = signatures.of(action);
    }
    if (!story.stop.empty()) story.stop.front().front().origin.key = signatures.of(story.stop);
}

}  // namespace nearmiss::scene
