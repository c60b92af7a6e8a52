#include "runtime/scenario/story/kinds.h"

namespace nearmiss::story {

std::vector<KindInfo> criterion_kinds() {
    using namespace rows;
    using Q = Quantity;
    return all_as(
        Category::criterion, {typed("actor", FieldType::actor, ego_id)},
        {{.name = "no_contact", .forms = {{phrase("{actor} has no contact")}}},
         {.name = "on_road", .forms = {{phrase("{actor} stays on the road")}}},
         {.name = "no_red_light", .forms = {{phrase("{actor} runs no red light")}}},
         {.name = "progress", .forms = {{phrase("{actor} drives on unless something is in its way")}}},
         {.name = "events_happen", .forms = {{phrase("every event of the test happens")}}},
         {.name = "clearance",
          .forms = {{phrase("{actor} keeps {value} clear of {other}"), {{"value", "2"}}},
                    {phrase("{actor} keeps {value} clear"), {{"value", "2"}}}},
          .fields = {required(amount("value", Q::length)), other()}}});
}

}  // namespace nearmiss::story
