#include "runtime/cli/directions.h"

#include <charconv>
#include <set>

#include "runtime/app/behaviours.h"
#include "runtime/app/files.h"
#include "runtime/cli/console.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/vocabulary.h"
#include "runtime/story/starts.h"

namespace nearmiss::cli {
namespace {

/// ID=VALUE or ID@WHEN=VALUE.
struct Assignment {
    std::string actor;
    std::optional<std::string> when;
    std::string value;
};

Assignment assignment_in(std::string_view option, const std::string& word, const Scenario& scenario,
                         const Arguments& arguments) {
    const auto equals = word.find('=');
    if (equals == std::string::npos)
        throw Error("{} {}: write it as {}", option.substr(0, option.find(' ')), word, option);
    Assignment assignment{word.substr(0, equals), {}, word.substr(equals + 1)};
    // An id may have an @ of its own, so the longest that exists counts.
    const std::string left = assignment.actor;
    const auto exists = [&] { return std::ranges::count(scenario.actors, assignment.actor, &Actor::id) > 0; };
    while (!exists() && assignment.actor.find('@') != std::string::npos) {
        assignment.actor.resize(assignment.actor.rfind('@'));
        assignment.when = left.substr(assignment.actor.size() + 1);
    }
    naming_file(arguments.input, [&] { scenario.actor(assignment.actor); });
    return assignment;
}

std::optional<double> amount_in(std::string_view text) {
    double amount = -1;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), amount);
    if (end != text.data() + text.size() || !(amount >= 0) || !std::isfinite(amount)) return std::nullopt;
    return amount;
}

int frame_in(const std::string& text) {
    const std::optional<double> seconds = amount_in(text);
    if (!seconds || *seconds > max_seconds)
        throw Error("\"{}\" is not a time between 0 and {} s, such as 2.5", text, max_seconds);
    return frame_nearest(*seconds);
}

/// From SECONDS, then, after:EVENT, within:METRES or within:METRES:ACTOR.
Trigger trigger_in(const std::string& when, const Story& story, const DirectionTarget& target) {
    constexpr std::string_view after = "after:", within = "within:";
    if (when.starts_with(after)) return trigger_after(when.substr(after.size()));
    if (when.starts_with(within)) {
        const auto colon = when.find(':', within.size());
        const std::string other = colon == std::string::npos ? target.actor : when.substr(colon + 1);
        const auto metres = amount_in(when.substr(within.size(), colon - within.size()));
        if (!metres || other == ego_id)
            throw Error("\"{}\" is not the ego's distance from another actor, such as within:30:truck1",
                        when);
        return trigger_within(*metres, other);
    }
    if (when != "then") return trigger_at(frame_in(when));
    if (auto trigger = trigger_after_previous(story, target)) return *trigger;
    throw Error("\"{}\" has no direction for \"then\" to follow", target.actor);
}

/// By actor.
/// For an actor that has exact actions in place of a direction, as one from a prompt does.
void start_first_move(Scenario& scenario, const DirectionTarget& target) {
    const auto moves = [](const Clause& action) {
        return story::kind_of(action, story::Category::action).takes != story::Takes::nothing;
    };
    story::edit_story(scenario, [&](Story& story) {
        const auto first = std::ranges::find_if(story.events, [&](const Event& event) {
            return !event.is_optional && std::ranges::count(event.actors, target.actor) > 0 &&
                   std::ranges::any_of(event.actions, moves);
        });
        if (first == story.events.end())
            throw Error("--start: \"{}\" has no direction to start", target.actor);
        first->trigger = target.trigger;
    });
}

std::map<std::string, std::string> starts_in(const Scenario& scenario, const Arguments& arguments) {
    constexpr std::string_view option = "--start ID=SECONDS";
    std::map<std::string, std::string> starts;
    for (const std::string& word : arguments.starts) {
        const auto [actor, when, value] = assignment_in(option, word, scenario, arguments);
        if (when) throw Error("{} {}: write it as {}", "--start", word, option);
        if (!starts.emplace(actor, value).second) throw Error("{}: \"{}\" is told twice", option, actor);
    }
    return starts;
}

/// From FILE:ACTOR or FILE:ACTOR@SECONDS.
Behaviour borrowed(PluginHost& host, const std::string& source) {
    const auto colon = source.rfind(':');
    if (colon == std::string::npos) throw Error("--borrow {}: name the actor too, as FILE:ACTOR", source);
    const auto at = source.find('@', colon);
    const std::filesystem::path file = source.substr(0, colon);
    const Scenario lender = open_scenario(host, file);
    return naming_file(file, [&] {
        const Actor& actor = lender.actor(source.substr(colon + 1, at - colon - 1));
        const Rollout rollout = current_rollout(lender);
        const Track* track = rollout.find_track(actor.id);
        return behaviour_of(track ? *track : Track{actor.id},
                            at == std::string::npos ? actor.first_frame : frame_in(source.substr(at + 1)));
    });
}

}  // namespace

DirectionTarget target_for(const Scenario& scenario, const Arguments& arguments, const std::string& id) {
    DirectionTarget target = last_target(scenario.story, id);
    const auto starts = starts_in(scenario, arguments);
    if (!starts.contains(id)) return target;
    // A recorded motion holds until the new direction starts.
    if (std::get_if<Manoeuvre>(direction_at(scenario.story, target))) target.event.clear();
    target.trigger = trigger_in(starts.at(id), scenario.story, target);
    return target;
}

std::vector<std::string> direct_actors(PluginHost& host, Scenario& scenario, const Arguments& arguments,
                                       const SimulateOptions& options) {
    struct Order : Assignment {
        std::function<Direction(const std::string& value, const DirectionTarget&)> make;
    };
    std::vector<Order> orders;
    std::set<std::string> directed;
    std::set<std::pair<std::string, std::string>> added;
    const auto collect = [&](std::string_view option, const std::vector<std::string>& words, auto make) {
        for (const std::string& word : words) {
            const Order& order =
                orders.emplace_back(Order{assignment_in(option, word, scenario, arguments), make});
            const bool is_new = !order.when
                                    ? directed.insert(order.actor).second
                                    : order.when == "then" || added.emplace(order.actor, *order.when).second;
            if (!is_new) throw Error("{}: \"{}\" is told twice", option, order.actor);
        }
    };
    std::vector<std::string> warnings;
    collect("--sketch ID=FILE.csv", arguments.sketches,
            [&](const std::string& file, const DirectionTarget&) { return open_sketch(host, file); });
    collect("--say ID=TEXT", arguments.sentences,
            [](const std::string& text, const DirectionTarget&) { return Sentence{text}; });
    collect("--borrow ID=FILE:ACTOR", arguments.loans,
            [&](const std::string& source, const DirectionTarget&) { return borrowed(host, source); });
    // Last, because what fits depends on what the others are told.
    collect("--behave ID=NAME", arguments.behaviours,
            [&](const std::string& key, const DirectionTarget& target) {
                const Offers offers = offers_for(host, scenario, target, options, console_progress());
                const Offer& offer = offer_named(offers, key);
                if (!offer.misfit.empty()) warnings.push_back(warning_for(offer, target.actor));
                return offer.behaviour;
            });

    for (const auto& [id, when] : starts_in(scenario, arguments)) {
        if (directed.contains(id) || arguments.actor == id) continue;
        DirectionTarget target = last_target(scenario.story, id);
        const Direction* direction = direction_at(scenario.story, target);
        target.trigger = trigger_in(when, scenario.story, target);
        if (direction)
            set_direction(scenario, target, *direction);
        else
            start_first_move(scenario, target);
    }
    std::ranges::stable_partition(orders, [](const Order& order) { return !order.when; });
    for (const Order& order : orders) {
        DirectionTarget target =
            order.when ? DirectionTarget{order.actor} : target_for(scenario, arguments, order.actor);
        if (order.when) target.trigger = trigger_in(*order.when, scenario.story, target);
        set_direction(scenario, target, order.make(order.value, target));
    }
    return warnings;
}

}  // namespace nearmiss::cli
