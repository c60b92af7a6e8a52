#include "runtime/scenario/request/fields.h"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/road/scenery.h"
#include "runtime/scenario/conditions.h"

namespace nearmiss {
namespace {

using Names = std::vector<std::string_view>;

template <class Enum>
Names names() {
    constexpr auto all = names_of(Enum{});
    return {all.begin(), all.end()};
}

std::vector<Slot> make_slots() {
    std::vector<Slot> slots;
    const auto choice = [&](std::string_view name, Names choices) {
        slots.push_back({static_cast<Key>(slots.size()), name, Dimension::choice, std::move(choices)});
    };
    const auto number = [&](std::string_view name, Dimension dimension) {
        slots.push_back({static_cast<Key>(slots.size()), name, dimension});
    };
    choice(phrase("layout"), {phrase("straight"), phrase("bend"), phrase("T-junction"), phrase("crossroads"),
                              phrase("merge"), phrase("roundabout"), phrase("exit"), phrase("lane drop"),
                              phrase("open road"), phrase("junction"), phrase("other")});
    choice(phrase("lanes"), {"1", "2", "3", phrase("4 or more")});
    choice(phrase("side road"), {phrase("as wide as the main road"), phrase("one lane each way")});
    choice(phrase("arms"), {"3", "4"});
    choice(phrase("bend"), {phrase("left"), phrase("right")});
    choice(phrase("sharpness"), {phrase("gentle"), phrase("sharp")});
    choice(phrase("directions"), {phrase("one-way"), phrase("two-way")});
    choice(phrase("driving side"), {phrase("left"), phrase("right")});
    choice(phrase("priority"), {phrase("no lights"), phrase("stop signs"), phrase("traffic lights")});
    choice(phrase("setting"), {phrase("town"), phrase("country"), phrase("motorway")});
    choice(phrase("angle"), {phrase("square"), phrase("skewed"), phrase("staggered")});
    for (const char* feature : {phrase("median"), phrase("turn lanes")})
        choice(feature, {phrase("some"), phrase("none")});
    choice(phrase("slope"), {phrase("flat"), phrase("hill")});
    choice(phrase("traffic"),
           {phrase("empty"), phrase("sparse"), phrase("moderate"), phrase("dense"), phrase("jam")});
    for (const char* type : {"van", "truck", "bus", "motorbike", "bicycle", "pedestrian", "animal", "object"})
        choice(type, {phrase("some"), phrase("none")});
    for (const char* feature : {phrase("crest"), phrase("cycle lane"), phrase("zebra")})
        choice(feature, {phrase("yes")});
    choice(phrase("weather"), names<Weather>());
    choice(phrase("daylight"), names<Daylight>());
    choice(phrase("surface"), names<RoadState>());
    choice(phrase("outcome"), names<Ending>());
    number(phrase("speed limit"), Dimension::speed);
    choice(phrase("scenery"), names<SceneryKind>());
    slots.back().choices.emplace_back(phrase("none"));
    choice(phrase("kind"), names<Kind>());
    choice(phrase("place"), names<Where>());
    choice(phrase("side"), names<Side>());
    choice(phrase("towards"), names<Towards>());
    choice(phrase("manner"), names<Vigour>());
    for (const char* step : {phrase("action"), phrase("second action"), phrase("third action"),
                             phrase("fourth action"), phrase("fifth action")})
        choice(step, names<Deed>());
    constexpr auto parties =
        name_list(phrase("ego"), phrase("party 2"), phrase("party 3"), phrase("party 4"), phrase("party 5"),
                  phrase("party 6"), phrase("party 7"), phrase("party 8"), phrase("party 9"),
                  phrase("party 10"), phrase("party 11"), phrase("party 12"));
    static_assert(parties.size() == most_parts);
    for (const char* relation : {phrase("relative to"), phrase("after"), phrase("strikes")})
        choice(relation, {parties.begin(), parties.end()});
    choice(phrase("contact on"), names<Face>());
    choice(phrase("hidden behind"), names<SceneryKind>());
    number(phrase("count"), Dimension::count);
    for (const char* name :
         {phrase("speed"), phrase("slower by"), phrase("faster by"), phrase("final speed")})
        number(name, Dimension::speed);
    number(phrase("gap"), Dimension::length);
    number(phrase("headway"), Dimension::time);
    number(phrase("ttc"), Dimension::time);
    number(phrase("rate"), Dimension::acceleration);
    number(phrase("lateral speed"), Dimension::speed);
    number(phrase("start"), Dimension::time);
    number(phrase("duration"), Dimension::time);
    number(phrase("stop distance"), Dimension::length);
    number(phrase("impact"), Dimension::share);
    number(phrase("clearance"), Dimension::length);
    number(phrase("pet"), Dimension::time);
    return slots;
}

}  // namespace

std::span<const Slot> all_slots() {
    static const std::vector<Slot> slots = make_slots();
    return slots;
}

const Slot& slot_of(Key key) {
    return all_slots()[static_cast<std::size_t>(key)];
}

const Slot* slot_named(std::string_view name) {
    std::string spaced(name);
    std::ranges::replace(spaced, '_', ' ');
    const auto found = std::ranges::find(all_slots(), spaced, &Slot::name);
    return found == all_slots().end() ? nullptr : &*found;
}

std::string describe(Key key, double value) {
    const auto with = [](double number, std::string_view unit) {
        return fmt::format("{}{}", std::round(number * 100) / 100 + 0.0, unit);
    };
    switch (slot_of(key).dimension) {
        case Dimension::choice:
            return std::string(slot_of(key).choices.at(static_cast<std::size_t>(value)));
        case Dimension::speed:
            return key == Key::lateral_speed ? with(value, " m/s")
                                             : with(std::round(value * 36) / 10, " km/h");
        case Dimension::length:
            return with(value, " m");
        case Dimension::time:
            return with(value, " s");
        case Dimension::acceleration:
            return with(value, " m/s²");
        case Dimension::share:
            return with(std::round(value * 100), "%");
        default:
            return with(value, "");
    }
}

void Fields::update(const Fields& newer) {
    static const std::vector<std::vector<Key>> rivals{{Key::speed, Key::slower_by, Key::faster_by},
                                                      {Key::gap, Key::headway, Key::ttc},
                                                      {Key::rate, Key::stop_distance},
                                                      {Key::lateral_speed, Key::duration},
                                                      {Key::impact, Key::pet},
                                                      {action_keys.begin(), action_keys.end()}};
    for (const std::vector<Key>& keys : rivals) {
        if (std::ranges::none_of(keys, [&](Key key) { return newer.has(key); })) continue;
        for (const Key key : keys) values.erase(key);
    }
    for (const auto& [key, value] : newer.values) values[key] = value;
}

}  // namespace nearmiss
