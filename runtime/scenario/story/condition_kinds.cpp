#include "runtime/scenario/story/kinds.h"

namespace nearmiss::story {

std::vector<KindInfo> condition_kinds() {
    using namespace rows;
    using Q = Quantity;
    // The condition is tested for each of `actor`, and `needs` says for how many it has to hold.
    const Fields who{required(typed("actor", FieldType::actors)),
                     choice("needs", {phrase("any"), phrase("all")})};
    // How the distance to `other`, or to the part `place`, is measured. `where` is the side that it has to be
    // on.
    const Fields measured =
        who + Fields{other(),
                     choice("direction", {phrase("straight"), phrase("longitudinal"), phrase("lateral")}),
                     choice("along", {phrase("heading"), phrase("road"), phrase("path")}),
                     choice("between", {phrase("boxes"), phrase("reference points")}),
                     choice("where", {phrase("anywhere"), phrase("ahead"), phrase("behind")}),
                     rule()};
    const Fields component{
        choice("direction", {phrase("whole"), phrase("longitudinal"), phrase("lateral"), phrase("vertical")}),
        rule()};
    const PartInfo place{"place", Category::place};
    const FieldInfo lasting = amount("time", Q::time, "0");

    return all_as(
        Category::condition,
        {choice("edge", {phrase("none"), phrase("rising"), phrase("falling"), phrase("either")}),
         amount("delay", Q::time, "0")},
        {{.name = "time",
          .forms = {{phrase("the time reaches {value}"), {{"rule", "at least"}, {"value", "2"}}},
                    {phrase("the time is {rule} {value}"), {}, false}},
          .fields = {rule(), required(number("value", Q::time))}},
         // `event` may name a group. With `action`, it is about that action of the event.
         {.name = "event",
          .forms = {{phrase("action {action} of {event} {state}"), {}, false},
                    {phrase("{event} {state}"), {{"state", "has ended"}}}},
          .fields = {required(typed("event", FieldType::event)), typed("action", FieldType::text),
                     choice("state", {phrase("has ended"), phrase("has begun"), phrase("is running"),
                                      phrase("is waiting"), phrase("begins"), phrase("ends"),
                                      phrase("is stopped"), phrase("is skipped")})}},
         {.name = "distance",
          .forms = {{phrase("{actor} is within {value} of {other}"), {{"rule", "at most"}, {"value", "30"}}},
                    {phrase("{actor} is within {value} of {place}"), {{"rule", "at most"}, {"value", "30"}}},
                    {phrase("the distance from {actor} to {place} is {rule} {value}"), {}, false},
                    {phrase("the distance from {actor} to {other} is {rule} {value}"),
                     {{"rule", "at least"}, {"value", "30"}}}},
          .fields = measured + Fields{required(number("value", Q::length))},
          .parts = {place}},
         {.name = "headway",
          .forms = {{phrase("the headway of {actor} to {other} is {rule} {value}"), {{"value", "1.5"}}}},
          .fields = measured + Fields{required(number("value", Q::time))}},
         {.name = "ttc",
          .forms = {{phrase("the time from {actor} to {place} is {rule} {value}"), {{"value", "3"}}},
                    {phrase("the TTC of {actor} to {other} is {rule} {value}"), {{"value", "3"}}}},
          .fields = measured + Fields{required(number("value", Q::time))},
          .parts = {place}},
         {.name = "speed",
          .forms = {{phrase("the speed of {actor} less that of {other} is {rule} {value}"),
                     {{"rule", "at least"}, {"value", "5"}}},
                    {phrase("the speed of {actor} is {rule} {value}"), {{"value", "10"}}}},
          .fields = who + component + Fields{other(), required(number("value", Q::speed))}},
         {.name = "acceleration",
          .forms = {{phrase("the acceleration of {actor} is {rule} {value}"), {{"value", "-3"}}}},
          .fields = who + component + Fields{required(number("value", Q::acceleration))}},
         {.name = "reach",
          .forms = {{phrase("{actor} reaches {place}, within {tolerance}"), {{"tolerance", "3"}}}},
          .fields = who + Fields{amount("tolerance", Q::length, "3")},
          .parts = {{"place", Category::place, true}}},
         {.name = "travelled",
          .forms = {{phrase("{actor} has travelled {value}"), {{"value", "50"}}}},
          .fields = who + Fields{required(number("value", Q::length))}},
         {.name = "standstill",
          .forms = {{phrase("{actor} has stood for {time}"), {{"time", "1"}}}},
          .fields = who + Fields{lasting}},
         {.name = "off_road",
          .forms = {{phrase("{actor} has been off the road for {time}")}},
          .fields = who + Fields{lasting}},
         {.name = "end_of_road",
          .forms = {{phrase("{actor} has been at the end of the road for {time}"), {}, false}},
          .fields = who + Fields{lasting}},
         {.name = "contact",
          .forms = {{phrase("{actor} touches {others}")}, {phrase("{actor} touches {type}")}},
          .fields = who + Fields{typed("others", FieldType::actors),
                                 choice("type", {phrase("anything"), phrase("a vehicle"),
                                                 phrase("a pedestrian"), phrase("an object")})}},
         // Its heading, measured from that of `other`, or else from the world's x axis or the road.
         {.name = "heading",
          .forms = {{phrase("the heading of {actor} is {value}, within {tolerance}"), {}, false}},
          .fields = who + Fields{other(), choice("from", {phrase("world"), phrase("road")}),
                                 required(number("value", Q::angle)), amount("tolerance", Q::angle, "0")}},
         // Without `lanes` it is about all lanes, and without `others` about all actors.
         {.name = "clear",
          .forms = {{phrase("the lanes around {actor} are clear for {ahead} ahead and {behind} behind"),
                     {{"ahead", "20"}, {"behind", "20"}}}},
          .fields = who + Fields{amount("ahead", Q::length, "0"), amount("behind", Q::length, "0"),
                                 typed("others", FieldType::actors),
                                 choice("between", {phrase("boxes"), phrase("reference points")}),
                                 flag("with_oncoming")},
          .parts = {{"lanes", Category::item, false, true}}},
         {.name = "visible",
          .forms = {{phrase("{actor} {state} {other}"), {{"state", "sees"}}}},
          .fields =
              who + Fields{required(other()), choice("state", {phrase("sees"), phrase("does not see")})}},
         {.name = "light",
          .forms = {{phrase("light {light} shows {state}")}},
          .fields = {required(typed("light", FieldType::light)), light_state()}},
         // `variable` may name a parameter.
         {.name = "variable",
          .forms = {{phrase("{variable} is {rule} {value}"), {{"rule", "equal to"}, {"value", "0"}}}},
          .fields = {required(typed("variable", FieldType::variable)), rule(),
                     typed("value", FieldType::text)}},
         // It never holds.
         {.name = "unsupported",
          .forms = {{phrase("{what}, which is not played"), {}, false}},
          .fields = {typed("what", FieldType::text), flag("is_broken")}}});
}

}  // namespace nearmiss::story
