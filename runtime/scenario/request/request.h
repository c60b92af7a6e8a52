#pragma once

#include "runtime/scenario/actor.h"
#include "runtime/scenario/request/fields.h"

namespace nearmiss {

inline constexpr int most_in_a_group = 30;

/// One road user of a request, or a group of them.
struct Part {
    Fields asked;
    Fields assumed;                   ///< What the scene needed and the request left open.
    std::vector<std::string> actors;  ///< The ids of those who play it.

    Kind kind() const { return asked.choice<Kind>(Key::kind).value_or(Kind::car); }
    std::vector<Deed> deeds() const;
    void set_deeds(std::span<const Deed> deeds);
    bool does(Deed deed) const;
    bool does_any(std::initializer_list<Deed> deeds) const;
    bool is_at(Where place) const { return asked.choice<Where>(Key::place) == place; }
    /// The index of the part that one of the `party_keys` names.
    std::optional<std::size_t> party(Key key) const { return asked.choice<std::size_t>(key); }

    bool operator==(const Part&) const = default;
};

/// What became of some words of a text. Doubtful ones were used, but may have been misread.
enum class Usage { used, passed_over, doubtful, not_understood };
constexpr auto names_of(Usage) {
    return name_list(phrase("used"), phrase("passed over"), phrase("doubtful"), phrase("not understood"));
}

struct Quote {
    std::string words;  ///< As they were typed, with the spaces that follow.
    Usage usage = Usage::passed_over;
    std::optional<std::size_t> part{};  ///< Whom they are about; none for the scene.
    std::optional<Deed> deed{};         ///< The action that they were read as.

    bool operator==(const Quote&) const = default;
};

/// What a prompt was understood to ask for.
struct Request {
    std::string standard;  ///< The title of the standard case that it is based on, if any.
    Fields scene;
    std::vector<Part> parts{Part()};  ///< The ego first.
    std::vector<Quote> quotes{};      ///< Together they are the text that it was read from, if any.

    const Part& ego() const { return parts.front(); }
    std::span<const Part> others() const { return std::span(parts).subspan(1); }
    /// Whether it says anything of particular road users, and not just of a road and its traffic.
    bool has_event() const { return parts.size() > 1 || !ego().asked.values.empty(); }

    /// Whether the actor plays one of its parts.
    bool casts(std::string_view id) const;

    /// Forgets what the others say of it, and keeps their other references right.
    void remove_part(std::size_t index);

    /// Whether they ask for the same, in whatever words.
    bool operator==(const Request& other) const {
        return standard == other.standard && scene == other.scene && parts == other.parts;
    }
};

ActorType type_of(Kind kind);
Size size_of(Kind kind);

/// +1 for the left and -1 for the right.
constexpr int sign_of(Side side, bool drives_on_left) {
    if (side == Side::left || side == Side::right) return side == Side::left ? 1 : -1;
    return (side == Side::near) == drives_on_left ? 1 : -1;
}

/// Throws an `Error` for a field that is in the wrong place or outside its range, or names a party
/// that is not there.
void validate(const Request& request);

}  // namespace nearmiss
