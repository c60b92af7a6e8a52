#include <catch2/catch_all.hpp>
#include <opencv2/imgcodecs.hpp>

#include "runtime/app/files.h"
#include "runtime/render/drawing/draw_lamps.h"
#include "tests/plugins/command_line.h"
#include "tests/runtime/story_cases.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

/// A car that stands facing +x, before the ego.
Scenario showing(const Lamps& lamps) {
    Scenario scenario =
        on_straight_road({actor_at("ego", {{0, right_lane}}, 0), actor_at("car", {{10, middle_lane}}, 0)});
    scenario.rollouts = {current_rollout(scenario)};
    scenario.rollouts.back().tracks.back().lamps = {{0, lamps}};
    return scenario;
}

/// The middle of the pixels that have the colour, in a view from above. Nothing if there are none.
std::optional<Vec2> middle_of(Colour colour, const Lamps& lamps) {
    const TemporaryFolder folder;
    save_scenario(shipped_plugins(), showing(lamps), folder / "x.nearmiss");
    REQUIRE(
        run_nearmiss({"render", folder / "x.nearmiss", "--style", "bev", "-o", folder / "x.png"}).status ==
        0);
    const cv::Mat picture = cv::imread(folder / "x.png");
    const cv::Scalar wanted(colour.rgb & 0xff, colour.rgb >> 8 & 0xff, colour.rgb >> 16);
    cv::Mat mask;
    cv::inRange(picture, wanted, wanted, mask);
    std::vector<cv::Point> pixels;
    cv::findNonZero(mask, pixels);
    if (pixels.empty()) return std::nullopt;
    const cv::Scalar mean = cv::mean(pixels);
    return Vec2{mean[0], mean[1]};
}

}  // namespace

TEST_CASE("Lamps: the view from above has each lamp and door on its own side, and only when it is on") {
    const Colour paint = palette::of(ActorType::car);
    const Vec2 car = middle_of(paint, {}).value();
    CHECK(!middle_of(palette::indicator, {.brake = true}));
    CHECK(!middle_of(palette::brake_light, {.left_indicator = true}));
    // Rows count downwards, so the car's left has the lower ones.
    CHECK(middle_of(palette::indicator, {.left_indicator = true}).value().y < car.y - 5);
    CHECK(middle_of(palette::indicator, {.right_indicator = true}).value().y > car.y + 5);
    CHECK(middle_of(palette::brake_light, {.brake = true}).value().x < car.x - 10);
    CHECK(middle_of(paint, {.left_door = true}).value().y < car.y - 0.1);
    CHECK(middle_of(paint, {.right_door = true}).value().y > car.y + 0.1);
}

TEST_CASE("Lamps: the HTML report's pictures show them") {
    const auto page = [](const Lamps& lamps) {
        return outputs_of(shipped_plugins(), showing(lamps), "x.html").front().bytes;
    };
    const std::string indicator = fmt::format("#{:06x}", palette::indicator.rgb);
    CHECK_THAT(page({.left_indicator = true}), ContainsSubstring(indicator));
    CHECK_THAT(page({}), !ContainsSubstring(indicator));
}
