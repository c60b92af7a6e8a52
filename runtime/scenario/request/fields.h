#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/scenario/request/vocabulary.h"

namespace nearmiss {

enum class Key {
    // The road and its background traffic.
    layout,
    lanes,
    side_road,
    arms,
    bend,
    sharpness,
    directions,
    driving_side,
    priority,
    setting,
    angle,
    median,
    turn_lanes,
    slope,
    traffic,
    van,
    truck,
    bus,
    motorbike,
    bicycle,
    pedestrian,
    animal,
    object,
    // The rest of the scene.
    crest,
    cycle_lane,
    zebra,
    weather,
    daylight,
    surface,
    outcome,
    speed_limit,
    scenery,  ///< What lines the road: a `SceneryKind`, or the one after the last for none.
    // One road user.
    kind,
    place,
    side,
    towards,
    manner,
    action,
    second_action,
    third_action,
    fourth_action,
    fifth_action,
    relative_to,  ///< The party from whom its place, side and gap count, if that is not the ego.
    after,        ///< The party whose first action begins before its own.
    strikes,      ///< The party that it strikes or, if the outcome is not contact, nearly strikes.
    contact_on,   ///< Its own face in its first contact.
    behind,       ///< The `SceneryKind` from behind which it comes.
    count,
    speed,
    slower_by,
    faster_by,
    final_speed,
    gap,
    headway,
    ttc,
    rate,
    lateral_speed,
    start,
    duration,
    stop_distance,
    impact,
    clearance,
    pet
};
inline constexpr int key_count = static_cast<int>(Key::pet) + 1;
inline constexpr int road_key_count = static_cast<int>(Key::crest);
inline constexpr std::array action_keys{Key::action, Key::second_action, Key::third_action,
                                        Key::fourth_action, Key::fifth_action};
/// Their choices are the parts of the request, by index.
inline constexpr std::array party_keys{Key::relative_to, Key::after, Key::strikes};
inline constexpr int most_parts = 12;

/// Numbers are in SI units, and a share is between 0 and 1.
enum class Dimension { choice, count, speed, length, time, acceleration, share };

/// What a key holds.
struct Slot {
    Key key{};
    std::string_view name;
    Dimension dimension = Dimension::choice;
    std::vector<std::string_view> choices;

    bool is_of_actor() const { return key >= Key::kind; }
};

/// In the order of the keys.
std::span<const Slot> all_slots();
const Slot& slot_of(Key key);
/// Null if there is none. An underscore may stand for a space.
const Slot* slot_named(std::string_view name);

/// "cut in", "60 km/h".
std::string describe(Key key, double value);

struct Fields {
    std::map<Key, double> values;  ///< A choice is the index of its name in the slot.

    bool has(Key key) const { return values.contains(key); }
    std::optional<double> number(Key key) const {
        return has(key) ? std::optional(values.at(key)) : std::nullopt;
    }
    template <class Choice>
    std::optional<Choice> choice(Key key) const {
        if (!has(key)) return std::nullopt;
        return static_cast<Choice>(static_cast<int>(values.at(key)));
    }
    template <class Choice>
    void choose(Key key, Choice value) {
        values[key] = static_cast<int>(value);
    }

    /// Takes the newer values, and forgets those that they rule out: a gap replaces a headway.
    void update(const Fields& newer);

    bool operator==(const Fields&) const = default;
};

}  // namespace nearmiss
