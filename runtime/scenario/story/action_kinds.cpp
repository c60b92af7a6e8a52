#include "runtime/scenario/story/kinds.h"

namespace nearmiss::story {
namespace {

using namespace rows;
using Q = Quantity;

/// A change takes `time` or `distance`, or goes at `rate`. With none of them it is a step.
Fields change_at(Quantity rate, std::vector<std::string_view> shapes) {
    return {amount("rate", rate), amount("time", Q::time), amount("distance", Q::length),
            choice("shape", std::move(shapes))};
}

Fields limits() {
    return {amount("max_speed", Q::speed), amount("max_acceleration", Q::acceleration),
            amount("max_braking", Q::acceleration), amount("max_jerk", Q::jerk),
            amount("max_braking_jerk", Q::jerk)};
}

FieldInfo between() {
    return choice("between", {phrase("boxes"), phrase("reference points")});
}

std::vector<KindInfo> speed_kinds() {
    return {
        // With `other`, the aim is that actor's speed times `factor`, plus `speed`. With `is_limited`, even a
        // step keeps to the limits of the body.
        {.name = "speed",
         .forms = {{phrase("brakes at {rate}"), {{"speed", "0"}, {"rate", "6"}, {"other", ""}}},
                   {phrase("changes speed to that of {other} plus {speed} at {rate}"),
                    {{"speed", "0"}, {"rate", "2"}, {"factor", "1"}}},
                   {phrase("changes speed to that of {other} times {factor} plus {speed}"), {}, false},
                   {phrase("changes speed to {speed} at {rate}"), {{"speed", "10"}, {"rate", "2"}}},
                   {phrase("changes speed to {speed} in {time}"), {{"speed", "10"}, {"time", "3"}}},
                   {phrase("changes speed to {speed} over {distance}"),
                    {{"speed", "10"}, {"distance", "30"}}},
                   {phrase("takes the speed {speed} at once"), {}, false}},
         .fields = Fields{number("speed", Q::speed, "0"), other(), number("factor", Q::none, "1"),
                          flag("is_continuous"), flag("is_limited")} +
                   change_at(Q::acceleration,
                             {phrase("linear"), phrase("sinusoidal"), phrase("cubic"), phrase("step")}),
         .takes = Takes::speed},
        // The entries' speeds are added to that of `other`. With `is_limited`, jerk limits round the corners.
        {.name = "speed_profile",
         .forms = {{phrase("follows a speed profile"), {}, false}},
         .fields = Fields{other(), flag("is_limited")} + limits(),
         .parts = {{"entry", Category::item, false, true}},
         .takes = Takes::speed},
        // `headway` takes the place of `distance`. Without `is_limited`, the actor is put there at once.
        {.name = "keep_distance",
         .forms = {{phrase("keeps a headway of {headway} {side} {other}"),
                    {{"headway", "1.5"}, {"is_continuous", "true"}, {"is_limited", "true"}}},
                   {phrase("keeps {distance} {side} {other}"),
                    {{"distance", "20"}, {"is_continuous", "true"}, {"is_limited", "true"}}},
                   {phrase("takes a headway of {headway} {side} {other}"), {}, false},
                   {phrase("takes its place {distance} {side} {other}"), {}, false}},
         .fields = Fields{required(other()), number("distance", Q::length, "0"), number("headway", Q::time),
                          choice("side", {phrase("behind"), phrase("ahead of"), phrase("from")}), between(),
                          choice("along", {phrase("road"), phrase("heading")}), flag("is_continuous"),
                          flag("is_limited")} +
                   limits(),
         .takes = Takes::speed},
        // It arrives at `speed`, plus `factor` times the speed of `other`, if either is given. It has that
        // speed
        // for the last `steady_distance` or `steady_time`.
        {.name = "synchronise",
         .forms = {{phrase("reaches {place} as {other} reaches {other_place}")}},
         .fields = {required(other()), number("speed", Q::speed), number("factor", Q::none),
                    amount("steady_distance", Q::length), amount("steady_time", Q::time),
                    amount("tolerance", Q::length, "1"), amount("other_tolerance", Q::length, "1")},
         .parts = {{"place", Category::place, true}, {"other_place", Category::place, true}},
         .takes = Takes::speed}};
}

std::vector<KindInfo> steering_kinds() {
    const std::vector<std::string_view> shapes{phrase("sinusoidal"), phrase("linear"), phrase("cubic"),
                                               phrase("step")};
    return {
        // To the lane with the id `lane`, or else `lanes` to the left of its own or that of `other`. `rate`
        // is
        // the peak lateral speed, and `offset` is from the new lane's middle.
        {.name = "lane_change",
         .forms = {{phrase("changes to lane {lane}"), {}, false},
                   {phrase("changes into the lane of {other} in {time}"), {{"lanes", "0"}, {"time", "3"}}},
                   {phrase("changes into the lane of {other} at {rate}"),
                    {{"lanes", "0"}, {"rate", "2"}},
                    false},
                   {phrase("changes to {lanes} lane(s) left of {other}"), {}, false},
                   {phrase("changes lane to the left in {time}"), {{"lanes", "1"}, {"time", "3"}}},
                   {phrase("changes lane to the right in {time}"), {{"lanes", "-1"}, {"time", "3"}}},
                   {phrase("changes lane to the left at {rate}"), {{"lanes", "1"}, {"rate", "2"}}, false},
                   {phrase("changes lane to the right at {rate}"), {{"lanes", "-1"}, {"rate", "2"}}, false},
                   {phrase("changes {lanes} lane(s) to the left"), {}, false}},
         .fields = Fields{typed("lane", FieldType::integer), typed("lanes", FieldType::integer, "0"), other(),
                          number("offset", Q::length, "0")} +
                   change_at(Q::speed, shapes),
         .takes = Takes::steering},
        // To `offset` from the middle of its lane or from `other`, or else `by` from where it is. A `body` of
        // the model "openscenario" counts an offset from its lane towards the road's left, and any other
        // towards
        // its own.
        {.name = "lane_offset",
         .forms = {{phrase("swerves {by} to the left in {time}"), {{"by", "1"}, {"time", "2"}}},
                   {phrase("swerves {by} to the left at {rate}"), {}, false},
                   {phrase("moves to {offset} left of {other}"), {}, false},
                   {phrase("moves to {offset} left of its lane's middle in {time}"),
                    {{"offset", "1"}, {"time", "2"}}},
                   {phrase("moves to {offset} left of its lane's middle"), {}, false}},
         .fields = Fields{number("offset", Q::length, "0"), number("by", Q::length), other(),
                          amount("max_acceleration", Q::acceleration), flag("is_continuous")} +
                   change_at(Q::speed, shapes),
         .takes = Takes::steering},
        {.name = "keep_beside",
         .forms = {{phrase("keeps {distance} to the {side} of {other}"), {}, false}},
         .fields = Fields{required(other()), number("distance", Q::length, "0"),
                          choice("side", {phrase("side"), phrase("left"), phrase("right")}), between(),
                          flag("is_continuous")} +
                   limits(),
         .takes = Takes::steering},
        // It goes the way that it faces, across any lanes, until another action steers it.
        {.name = "go_straight", .forms = {{phrase("goes straight on")}}, .takes = Takes::steering},
        // The forks that it takes. To a `place`, it takes the shortest way.
        {.name = "route",
         .forms = {{phrase("takes the way to {place}")}, {phrase("takes a route"), {}, false}},
         .parts = {{"place", Category::place}, {"route", Category::route}},
         .takes = Takes::steering},
        // With a `timing`, it keeps to the path's times, multiplied by `time_scale` and then `time_offset`
        // later.
        {.name = "follow",
         .forms = {{phrase("follows a path"), {}, false}},
         .fields = {choice("timing", {phrase("none"), phrase("absolute"), phrase("relative")}),
                    amount("time_scale", Q::none, "1"), number("time_offset", Q::time, "0"),
                    number("skip", Q::length, "0"), flag("turns_evenly")},
         .parts = {{"path", Category::path, true}},
         .takes = Takes::steering},
        // Its body turns, and its way stays the same.
        {.name = "spin",
         .forms = {{phrase("spins by {angle} in {time}"), {{"angle", "3.141592653589793"}, {"time", "2"}}}},
         .fields = {required(number("angle", Q::angle)), required(amount("time", Q::time))},
         .takes = Takes::both},
        // It ends the actions that move the actor.
        {.name = "keep", .forms = {{phrase("keeps its speed and its lane")}}, .takes = Takes::both},
        {.name = "hand_back",
         .forms = {{phrase("is handed back to the traffic model"), {{"what", "both"}}},
                   {phrase("leaves its {what} to the traffic model"), {{"what", "speed"}}}},
         .fields = {choice("what", {phrase("both"), phrase("speed"), phrase("steering")})}},
        // These four have a `Clause::direction`. The traffic model takes over when it ends.
        {.name = "sketch", .forms = {{phrase("follows a sketch"), {}, false}}, .takes = Takes::both},
        {.name = "sentence", .forms = {{phrase("follows a sentence")}}, .takes = Takes::both},
        {.name = "behaviour", .forms = {{phrase("follows a behaviour"), {}, false}}, .takes = Takes::both},
        {.name = "manoeuvre",
         .forms = {{phrase("plays a recorded motion"), {}, false}},
         .takes = Takes::both}};
}

std::vector<KindInfo> other_kinds() {
    const FieldInfo state = choice("state", {phrase("on"), phrase("off")});
    return {
        // With `time`, they go off again after it.
        {.name = "lamp",
         .forms = {{phrase("indicates left for {time}"),
                    {{"lamp", "left indicator"}, {"state", "on"}, {"time", "4"}}},
                   {phrase("indicates right for {time}"),
                    {{"lamp", "right indicator"}, {"state", "on"}, {"time", "4"}}},
                   {phrase("switches its {lamp} {state}"), {{"lamp", "brake lights"}}}},
         .fields = {choice("lamp", {phrase("left indicator"), phrase("right indicator"),
                                    phrase("hazard lights"), phrase("brake lights")}),
                    state, amount("time", Q::time)}},
        {.name = "door",
         .forms = {{phrase("opens its {side} door"), {{"state", "open"}}},
                   {phrase("shuts its {side} door"), {{"state", "shut"}}}},
         .fields = {choice("side", {phrase("left"), phrase("right")}),
                    choice("state", {phrase("open"), phrase("shut")})}},
        // It is put at `place`, or else appears at its start. An actor that an initial `leave` names is
        // absent
        // until then. Nobody appears twice.
        {.name = "appear",
         .forms = {{phrase("{actor} is put at {place}"), {}, false},
                   {phrase("is put at {place}")},
                   {phrase("appears")}},
         .fields = {typed("actor", FieldType::actor)},
         .parts = {{"place", Category::place}}},
        // With `actor`, this and `appear` are done once, for that actor, whoever the event's actors are.
        {.name = "leave",
         .forms = {{phrase("{actor} leaves the scene"), {}, false}, {phrase("leaves the scene")}},
         .fields = {typed("actor", FieldType::actor)}},
        // An initial action. It leaves the actor to the traffic model.
        {.name = "start_speed",
         .forms = {{phrase("starts at {speed}"), {}, false}},
         .fields = {required(number("speed", Q::speed))}},
        // An initial action. Places are those of the reference point, and the box's centre is at `centre_x`
        // and
        // `centre_y` from it. A "vehicle" turns about its rear axle, keeps within its tyres' grip, and slows
        // for
        // bends to the lateral acceleration `cornering`. With the model "openscenario" it does exactly what
        // it
        // is told, as under that standard's default controller, and it is never the traffic model's unless it
        // is handed back.
        {.name = "body",
         .forms = {{phrase("is {length} long and {width} wide"), {}, false},
                   {phrase("has a body"), {}, false}},
         .fields = {amount("length", Q::length), amount("width", Q::length), amount("height", Q::length),
                    number("centre_x", Q::length, "0"), number("centre_y", Q::length, "0"),
                    choice("model", {phrase("vehicle"), "openscenario"}),
                    amount("cornering", Q::acceleration), amount("max_speed", Q::speed),
                    amount("max_acceleration", Q::acceleration), amount("max_braking", Q::acceleration),
                    number("axle_behind", Q::length, "0"), number("hitch", Q::length),
                    number("coupler", Q::length), flag("turns_evenly")}},
        {.name = "connect_trailer",
         .forms = {{phrase("couples the trailer {other}"), {}, false}},
         .fields = {required(other())}},
        {.name = "disconnect_trailer", .forms = {{phrase("uncouples its trailer"), {}, false}}},
        // Until the story first sets a light, it keeps the colour that it has at the start.
        {.name = "set_light",
         .forms = {{phrase("light {light} turns {state}")}},
         .fields = {required(typed("light", FieldType::light)), light_state()},
         .is_global = true},
        {.name = "set_variable",
         .forms = {{phrase("{variable} {operation} {value}"), {{"value", "0"}}}},
         .fields = {required(typed("variable", FieldType::variable)),
                    choice("operation",
                           {phrase("is set to"), phrase("rises by"), phrase("is multiplied by")}),
                    typed("value", FieldType::text)},
         .is_global = true},
        // It does nothing, and ends at once. With `is_broken`, its event counts as not done.
        {.name = "unsupported",
         .forms = {{phrase("{what}, which is not played"), {}, false}},
         .fields = {typed("what", FieldType::text), flag("is_broken")},
         .is_global = true}};
}

}  // namespace

std::vector<KindInfo> action_kinds() {
    std::vector<KindInfo> kinds;
    for (const auto listed : {speed_kinds, steering_kinds, other_kinds})
        std::ranges::move(listed(), std::back_inserter(kinds));
    return all_as(Category::action, {typed("name", FieldType::text)}, std::move(kinds));
}

}  // namespace nearmiss::story
