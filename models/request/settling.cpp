#include "models/request/settling.h"

#include <algorithm>

#include <fmt/format.h>

#include "models/request/named_cases.h"
#include "runtime/core/error.h"

namespace nearmiss::request {
namespace {

std::optional<double> value_of(const Part& part, Key key) {
    return part.asked.has(key) ? part.asked.number(key) : part.assumed.number(key);
}

void set(Part& part, Key key, double value) {
    part.asked.update({{{key, std::max(0.0, value)}}});
}

/// A gap is kept with the other road user, and implies that there is one.
void move_to_other(std::vector<Part>& parts, std::span<const Key> keys) {
    for (const Key key : keys) {
        if (!parts.front().asked.has(key)) continue;
        parts.resize(std::max<std::size_t>(parts.size(), 2));
        parts[1].asked.values.insert(parts.front().asked.values.extract(key));
    }
}

/// The ego being slower is the other being faster.
void move_relative_speeds(std::vector<Part>& parts) {
    for (const auto& [own, theirs] :
         {std::pair(Key::slower_by, Key::faster_by), {Key::faster_by, Key::slower_by}}) {
        const auto by = parts.front().asked.values.extract(own);
        if (!by) continue;
        parts.resize(std::max<std::size_t>(parts.size(), 2));
        const auto speed = parts[1].asked.number(Key::speed);
        if (speed && !parts.front().asked.has(Key::speed)) {
            set(parts.front(), Key::speed, *speed + (own == Key::faster_by ? 1 : -1) * by.mapped());
        } else {
            parts[1].asked.values.emplace(theirs, by.mapped());
        }
    }
}

/// "Roadworks" and "cones" are one thing, and it is not they that change lane.
void join_works(Request& request) {
    std::vector<Part>& parts = request.parts;
    const auto is_works = [](const Part& part) { return part.kind() == Kind::cone; };
    const auto first = std::ranges::find_if(parts.begin() + 1, parts.end(), is_works);
    if (first == parts.end()) return;
    for (const Part& other : std::span(first + 1, parts.end())) {
        if (is_works(other)) first->asked.update(other.asked);
    }
    for (const Key key : party_keys) first->asked.values.erase(key);
    const bool has_traffic = first->does_any({Deed::cut_in, Deed::merge, Deed::change_lane});
    if (has_traffic) first->set_deeds(std::array{Deed::close_lane});
    const auto kept = static_cast<std::size_t>(first - parts.begin());
    for (std::size_t index = parts.size() - 1; index > kept; --index) {
        if (is_works(parts[index])) request.remove_part(index);
    }
    if (has_traffic && parts.size() < most_parts) parts.emplace_back().set_deeds(std::array{Deed::cut_in});
}

void share_speed(const Reading& reading, Request& request) {
    for (Part& part : request.parts) {
        const bool drives =
            is_motor_vehicle(type_of(part.kind())) && !part.does_any({Deed::stand, Deed::park});
        if (reading.speed_of_all && drives) set(part, Key::speed, *reading.speed_of_all);
    }
}

/// The part of the same type or, if there is none, the first.
std::optional<std::size_t> target_of(const Part& said, const Request& request, bool exactly) {
    for (std::size_t i = 1; said.asked.has(Key::kind) && i < request.parts.size(); ++i) {
        if (type_of(request.parts[i].kind()) == type_of(said.kind())) return i;
    }
    return exactly || request.parts.size() < 2 ? std::nullopt : std::optional<std::size_t>(1);
}

void change(Part& part, Part said, std::map<Key, double> nudges, std::vector<std::string>& not_done) {
    for (const auto& [key, sign] : {std::pair(Key::faster_by, 1), {Key::slower_by, -1}}) {
        if (const auto by = said.asked.values.extract(key)) nudges[Key::speed] = sign * by.mapped();
    }
    if (said.asked.has(Key::side)) part.asked.values.erase(Key::towards);
    part.asked.update(said.asked);
    for (const auto& [key, by] : nudges) {
        const auto value = value_of(part, key);
        if (value) set(part, key, *value + by);
        if (!value || *value + by < 0) {
            not_done.push_back(fmt::format(phrase("The {} could not be changed by that much: it was {}."),
                                           slot_of(key).name,
                                           value ? describe(key, *value) : phrase("none")));
        }
    }
}

/// Every margin shrinks to `share` of itself, and braking gets that much harder.
void scale_margins(Request& request, double share) {
    constexpr double hardest_braking = 9.5;
    for (Part& part : std::span(request.parts).subspan(1)) {
        const Part before = part;
        for (const Key key : {Key::gap, Key::headway, Key::ttc, Key::clearance, Key::pet}) {
            const bool is_derived =
                key == Key::gap && (before.asked.has(Key::headway) || before.asked.has(Key::ttc));
            if (const auto value = value_of(before, key); value && !is_derived)
                set(part, key, *value * share);
        }
        if (const auto rate = value_of(before, Key::rate); rate && *rate < hardest_braking)
            set(part, Key::rate, std::min(*rate / share, hardest_braking));
    }
}

}  // namespace

bool is_follow_up(const Reading& reading) {
    const bool nudges =
        std::ranges::any_of(reading.changes, [](const Change& each) { return !each.nudges.empty(); });
    return (nudges || !reading.edits.empty()) && reading.request.standard.empty();
}

Request settled(const Reading& reading) {
    Request request = reading.request;
    move_to_other(request.parts, between_two);
    move_relative_speeds(request.parts);
    join_works(request);
    if (request.parts.size() == 1 &&
        request.ego().does_any({Deed::overtake, Deed::tailgate, Deed::take_turns}))
        request.parts.emplace_back();
    share_speed(reading, request);
    for (Part& part : std::span(request.parts).subspan(1)) part.asked.choose(Key::kind, part.kind());
    return request;
}

Request followed_up(Request earlier, const Reading& reading, std::vector<std::string>& not_done) {
    std::vector<Part> said = reading.request.parts;
    std::vector<Change> changes = reading.changes;
    // Those count the follow-up's own parts, and not the open scenario's.
    for (Part& part : said) {
        for (const Key key : party_keys) part.asked.values.erase(key);
    }
    move_to_other(said, between_two);
    // "Brake harder" and "earlier" are about whoever acts.
    if (earlier.ego().deeds().empty() || earlier.ego().does_any({Deed::keep, Deed::no_reaction})) {
        if (said.front().deeds().empty() && earlier.parts.size() > 1)
            move_to_other(said, std::array{Key::rate, Key::lateral_speed, Key::start, Key::duration});
    }
    if (!changes.front().nudges.empty() && earlier.parts.size() > 1) {
        said.resize(std::max<std::size_t>(said.size(), 2));
        changes.resize(said.size());
        changes[1].nudges.merge(changes.front().nudges);
    }
    changes.resize(said.size());

    earlier.scene.update(reading.request.scene);
    change(earlier.parts.front(), said.front(), changes.front().nudges, not_done);
    for (std::size_t i = 1; i < said.size(); ++i) {
        const bool removes = changes[i].edit == Edit::remove;
        const auto target =
            changes[i].edit == Edit::add ? std::nullopt : target_of(said[i], earlier, removes);
        if (removes && target) {
            earlier.remove_part(*target);
        } else if (removes) {
            earlier.scene.choose(slot_named(name_of(std::max(type_of(said[i].kind()), ActorType::van)))->key,
                                 1);
        } else if (target) {
            change(earlier.parts[*target], said[i], changes[i].nudges, not_done);
        } else if (earlier.parts.size() < most_parts) {
            earlier.parts.push_back(said[i]);
            earlier.parts.back().asked.choose(Key::kind, said[i].kind());
        }
    }
    share_speed(reading, earlier);
    const bool changes_target = said.size() > 1 && !changes[1].edit;
    const std::string refusal = follow_protocol(
        {said.front().asked, changes_target ? said[1].asked : Fields(), words_in(reading.text)}, earlier);
    if (!refusal.empty()) throw Error("{}", refusal);
    const bool gives_numbers = std::ranges::any_of(said, [](const Part& part) {
        return part.asked.values.upper_bound(Key::count) != part.asked.values.end();
    });
    if (!gives_numbers && reading.edits.contains(Edit::riskier)) scale_margins(earlier, 0.7);
    if (!gives_numbers && reading.edits.contains(Edit::safer)) scale_margins(earlier, 1 / 0.7);
    return earlier;
}

std::vector<std::string> changes_between(const Request& earlier, const Request& later) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < later.parts.size() && later.parts.size() == earlier.parts.size(); ++i) {
        for (const auto& [key, value] : later.parts[i].asked.values) {
            const auto before = value_of(earlier.parts[i], key);
            if (!before || *before == value || later.parts[i].actors.empty()) continue;
            lines.push_back(fmt::format(phrase("Changed for {}: {} is {}, and was {}."),
                                        later.parts[i].actors.front(), slot_of(key).name,
                                        describe(key, value), describe(key, *before)));
        }
    }
    for (const auto& [key, value] : later.scene.values) {
        if (const auto before = earlier.scene.number(key); before && *before != value)
            lines.push_back(fmt::format("Changed: {} is {}, and was {}.", slot_of(key).name,
                                        describe(key, value), describe(key, *before)));
    }
    return lines;
}

}  // namespace nearmiss::request
