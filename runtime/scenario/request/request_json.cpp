#include "runtime/scenario/request/request_json.h"

namespace nearmiss {

void to_json(Json& json, const Fields& fields) {
    json = Json::object();
    for (const auto& [key, value] : fields.values) {
        const Slot& slot = slot_of(key);
        json[std::string(slot.name)] =
            slot.dimension == Dimension::choice ? Json(describe(key, value)) : Json(value);
    }
}

void from_json(const Json& json, Fields& fields) {
    for (const auto& [name, value] : json.items()) {
        const Slot* slot = slot_named(name);
        if (!slot) throw Error("\"{}\" is not a known value", name);
        if (slot->dimension != Dimension::choice) {
            fields.values[slot->key] = value.get<double>();
            continue;
        }
        const auto choice = std::ranges::find(slot->choices, value.get<std::string>());
        if (choice == slot->choices.end())
            throw Error("\"{}\" is not a known value", value.get<std::string>());
        fields.choose(slot->key, choice - slot->choices.begin());
    }
}

void to_json(Json& json, const Request& request) {
    json = {{"standard", request.standard}, {"scene", request.scene}, {"parts", Json::array()}};
    for (const Part& part : request.parts)
        json["parts"].push_back({{"asked", part.asked}, {"assumed", part.assumed}, {"actors", part.actors}});
    for (const Quote& quote : request.quotes) {
        Json& stored = json["quotes"].emplace_back(Json{{"words", quote.words}, {"usage", quote.usage}});
        if (quote.part) stored["part"] = *quote.part;
        if (quote.deed) stored["action"] = *quote.deed;
    }
}

void from_json(const Json& json, Request& request) {
    request = {json.at("standard"), json.at("scene"), {}};
    for (const Json& part : json.at("parts"))
        request.parts.push_back({part.at("asked"), part.at("assumed"), part.at("actors")});
    for (const Json& quote : json.value("quotes", Json::array())) {
        request.quotes.push_back({quote.at("words"), quote.at("usage")});
        if (quote.contains("part") && quote.at("part") < request.parts.size())
            request.quotes.back().part = quote.at("part").get<std::size_t>();
        if (quote.contains("action")) request.quotes.back().deed = quote.at("action").get<Deed>();
    }
}

}  // namespace nearmiss
