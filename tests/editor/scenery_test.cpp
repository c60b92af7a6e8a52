#include <catch2/catch_all.hpp>

#include "runtime/geometry/extent.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("Editor: scenery is drawn, shaped, moved and deleted, one undo step each") {
    constexpr double pixel = 0.3;
    User user;
    user.start_on(straight_road());
    user.session().select("ego");
    user.look_around(30);
    const auto scenery = [&] { return user.scenario().road.scenery; };
    user.press(Qt::Key_Y);
    user.drag({{10, -12}, {20, -12}, {30, -12}});
    REQUIRE(scenery().size() == 1);
    CHECK(scenery()[0].kind == SceneryKind::hedge);
    REQUIRE(scenery()[0].points.size() == 2);
    CHECK(distance(scenery()[0].points[1], {30, -12}) < pixel);

    user.enter("scenery_height", "0,5");
    CHECK(scenery()[0].height == 0.5);
    // The dot in the middle becomes a corner, and Ctrl+click removes that again.
    user.drag({{20, -12}, {20, -15}, {20, -17}});
    REQUIRE(scenery()[0].points.size() == 3);
    CHECK(distance(scenery()[0].points[1], {20, -17}) < pixel);
    user.click_at({20, -17}, Qt::ControlModifier);
    CHECK(scenery()[0].points.size() == 2);
    user.drag({{15, -12}, {16, -15}, {17, -16}});
    CHECK(distance(scenery()[0].points[0], {12, -16}) < 2 * pixel);

    user.choose("scenery_kind", static_cast<int>(SceneryKind::building));
    user.drag({{10, 12}, {15, 15}, {24, 20}});
    REQUIRE(scenery().size() == 2);
    CHECK(distance(Extent::of(scenery()[1].points).high, {24, 20}) < pixel);
    user.click_at({17, -16});
    user.press(Qt::Key_Delete);
    REQUIRE(scenery().size() == 1);
    CHECK(scenery()[0].id == "building1");
    CHECK(user.scenario().actors.size() == straight_road().actors.size());
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(scenery().size() == 2);
    CHECK_THAT(user.failure(), Catch::Matchers::IsEmpty());
}
