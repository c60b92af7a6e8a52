#include "runtime/scenario/request/request.h"

#include <algorithm>

#include "runtime/core/error.h"

namespace nearmiss {
namespace {

void validate(const Fields& fields, bool of_actor) {
    constexpr double largest_number = 1e9;
    for (const auto& [key, value] : fields.values) {
        const Slot& slot = slot_of(key);
        const double most = slot.dimension == Dimension::choice ? static_cast<double>(slot.choices.size()) - 1
                                                                : largest_number;
        if (slot.is_of_actor() != of_actor || !(value >= 0 && value <= most))
            throw Error("the request's \"{}\" is out of place or out of range", slot.name);
    }
}

}  // namespace

std::vector<Deed> Part::deeds() const {
    std::vector<Deed> deeds;
    for (const Key key : action_keys) {
        if (const auto deed = asked.choice<Deed>(key)) deeds.push_back(*deed);
    }
    return deeds;
}

void Part::set_deeds(std::span<const Deed> deeds) {
    for (std::size_t i = 0; i < action_keys.size(); ++i) {
        asked.values.erase(action_keys[i]);
        if (i < deeds.size()) asked.choose(action_keys[i], deeds[i]);
    }
}

bool Part::does(Deed deed) const {
    return std::ranges::any_of(action_keys, [&](Key key) { return asked.choice<Deed>(key) == deed; });
}

bool Part::does_any(std::initializer_list<Deed> deeds) const {
    return std::ranges::any_of(deeds, [&](Deed deed) { return does(deed); });
}

bool Request::casts(std::string_view id) const {
    return std::ranges::any_of(parts,
                               [&](const Part& part) { return std::ranges::count(part.actors, id) > 0; });
}

void Request::remove_part(std::size_t index) {
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(index));
    for (Part& part : parts) {
        for (Fields* fields : {&part.asked, &part.assumed}) {
            for (const Key key : party_keys) {
                const auto other = fields->choice<std::size_t>(key);
                if (other == index) fields->values.erase(key);
                if (other > index) fields->choose(key, *other - 1);
            }
        }
    }
    for (Quote& quote : quotes) {
        if (quote.part == index) quote = {quote.words, Usage::passed_over};
        if (quote.part > index) --*quote.part;
    }
}

ActorType type_of(Kind kind) {
    using enum ActorType;
    constexpr std::array types{car,       van,     van,        truck,      truck,  bus,
                               motorbike, bicycle, pedestrian, pedestrian, animal, animal,
                               object,    object,  van,        car,        truck};
    static_assert(types.size() == names_of(Kind{}).size());
    return types[static_cast<std::size_t>(kind)];
}

Size size_of(Kind kind) {
    switch (kind) {
        case Kind::pickup:
            return {5.6, 2.0, 1.9};
        case Kind::semi:
            return {16.5, 2.55, 4.0};
        case Kind::child:
            return {0.35, 0.4, 1.15};
        case Kind::dog:
            return {0.8, 0.3, 0.6};
        case Kind::cone:
            return {0.4, 0.4, 0.75};
        case Kind::ambulance:
            return {6.4, 2.1, 2.7};
        default:
            return typical_size(type_of(kind));
    }
}

void validate(const Request& request) {
    if (request.parts.empty() || request.parts.size() > most_parts)
        throw Error("a request has from 1 to {} road users or groups", most_parts);
    validate(request.scene, false);
    for (const Part& part : request.parts) {
        validate(part.asked, true);
        validate(part.assumed, true);
        for (const Key key : party_keys) {
            const auto other = part.party(key);
            if (other && (*other >= request.parts.size() || &request.parts[*other] == &part))
                throw Error("the request's \"{}\" has to name another of its parties", slot_of(key).name);
        }
    }
}

}  // namespace nearmiss
