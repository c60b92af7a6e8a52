#include "runtime/scenario/story/kinds.h"
#include "runtime/scenario/story/requirements.h"

namespace nearmiss::story {
namespace {

using namespace rows;
using Q = Quantity;

/// A bound on a metric between two actors. Without `other`, it is against everybody.
KindInfo pair_bound(std::string_view name, FieldInfo value, std::string_view usual,
                    std::string_view against_one, std::string_view against_all) {
    return {.name = name,
            .forms = {{against_one, {{"value", usual}}}, {against_all, {{"value", usual}}}},
            .fields = {required(std::move(value)), other()}};
}

/// A bound on an actor's own motion.
KindInfo own_bound(std::string_view name, Quantity quantity, std::string_view usual,
                   std::string_view sentence) {
    return {.name = name,
            .forms = {{sentence, {{"value", usual}}}},
            .fields = {required(amount("value", quantity))}};
}

}  // namespace

// runtime/metrics/result.h judges them, and docs/criteria.md says how.
std::vector<KindInfo> criterion_kinds() {
    // Of a goal. Without it, any time counts.
    const FieldInfo deadline = amount("time", Q::time);
    return all_as(
        Category::criterion,
        {typed("actor", FieldType::actor, ego_id), typed(requirement_field, FieldType::text)},
        {{.name = "no_contact",
          .forms = {{phrase("{actor} has no contact with {other}")}, {phrase("{actor} has no contact")}},
          .fields = {other()}},
         // Nor does it drive the wrong way.
         {.name = "on_road", .forms = {{phrase("{actor} stays on the road")}}},
         {.name = "no_red_light", .forms = {{phrase("{actor} runs no red light")}}},
         {.name = "progress", .forms = {{phrase("{actor} drives on unless something is in its way")}}},
         {.name = "events_happen", .forms = {{phrase("every event of the test happens")}}},
         pair_bound("clearance", amount("value", Q::length), "2",
                    phrase("{actor} keeps {value} clear of {other}"), phrase("{actor} keeps {value} clear")),
         pair_bound("ttc", amount("value", Q::time), "1.5",
                    phrase("{actor} keeps a TTC of at least {value} to {other}"),
                    phrase("{actor} keeps a TTC of at least {value}")),
         pair_bound("pet", amount("value", Q::time), "1",
                    phrase("{actor} keeps a PET of at least {value} to {other}"),
                    phrase("{actor} keeps a PET of at least {value}")),
         pair_bound("headway", amount("value", Q::time), "1",
                    phrase("{actor} keeps a headway of at least {value} to {other}"),
                    phrase("{actor} keeps a headway of at least {value}")),
         pair_bound("rss_margin", number("value", Q::length), "0",
                    phrase("{actor} keeps an RSS margin of at least {value} to {other}"),
                    phrase("{actor} keeps an RSS margin of at least {value}")),
         pair_bound("drac", amount("value", Q::acceleration), "3",
                    phrase("{actor} keeps a DRAC of at most {value} to {other}"),
                    phrase("{actor} keeps a DRAC of at most {value}")),
         own_bound("max_speed", Q::speed, "25", phrase("{actor} drives no faster than {value}")),
         own_bound("min_speed", Q::speed, "5", phrase("{actor} drives no slower than {value}")),
         own_bound("acceleration", Q::acceleration, "3",
                   phrase("{actor} accelerates at no more than {value}")),
         own_bound("braking", Q::acceleration, "5", phrase("{actor} brakes at no more than {value}")),
         own_bound("jerk", Q::jerk, "10", phrase("{actor} has a jerk of at most {value}")),
         // The goals. A place that is relative to an actor is where that puts it at the start.
         {.name = "reach",
          .forms = {{phrase("{actor} comes within {tolerance} of {place} by {time}"),
                     {{"tolerance", "3"}, {"time", "20"}}},
                    {phrase("{actor} comes within {tolerance} of {place}"), {{"tolerance", "3"}}}},
          .fields = {amount("tolerance", Q::length, "3"), deadline},
          .parts = {{"place", Category::place, true}}},
         {.name = "travel",
          .forms = {{phrase("{actor} travels {value} by {time}"), {{"value", "100"}, {"time", "20"}}},
                    {phrase("{actor} travels {value}"), {{"value", "100"}}}},
          .fields = {required(amount("value", Q::length)), deadline}},
         {.name = "stop",
          .forms = {{phrase("{actor} comes to a stop by {time}"), {{"time", "10"}}},
                    {phrase("{actor} comes to a stop")}},
          .fields = {deadline}}});
}

}  // namespace nearmiss::story
