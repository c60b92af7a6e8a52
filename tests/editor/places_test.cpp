#include <QImage>

#include <catch2/catch_all.hpp>

#include "editor/viewport/place_text.h"
#include "editor/viewport/viewport.h"
#include "runtime/app/read_options.h"
#include "runtime/core/process.h"
#include "tests/editor/user.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Matchers::ContainsSubstring;

namespace {

/// 200 by 100 pixels: red in its upper right quarter, and blue elsewhere.
void write_picture(const std::filesystem::path& file) {
    QImage image(200, 100, QImage::Format_RGB32);
    image.fill(Qt::blue);
    for (int x = 100; x < 200; ++x) {
        for (int y = 0; y < 50; ++y) image.setPixelColor(x, y, Qt::red);
    }
    REQUIRE(image.save(QString::fromStdString(file)));
}

/// 'r' or 'b' where the viewport shows that colour at a point of the map, and '-' where it shows neither.
char colour_at(User& user, Vec2 point) {
    auto& viewport = dynamic_cast<Viewport&>(user.find("viewport"));
    const Vec2 pixel = viewport.view().pixel_of(point);
    const QColor colour = viewport.grab().toImage().pixelColor(qRound(pixel.x), qRound(pixel.y));
    return colour.red() > colour.blue() + 80 ? 'r' : colour.blue() > colour.red() + 80 ? 'b' : '-';
}

/// Around the corner at which red meets blue: north-east, north-west and south-east.
std::string colours_around(User& user, Vec2 corner) {
    return {colour_at(user, corner + Vec2{1.5, 1.5}), colour_at(user, corner + Vec2{-1.5, 1.5}),
            colour_at(user, corner + Vec2{1.5, -1.5})};
}

Scenario streets(const User& user) {
    write_file(user.folder / "streets.osm", testing::sample("streets.osm"));
    return open_scenario(editor_plugins(), user.folder / "streets.osm",
                         {{"place", "48,11"}, {"radius", "70"}});
}

}  // namespace

TEST_CASE("Editor: a sketch is scaled by two clicks, and is kept with the scenario") {
    User user;
    user.start_on({});
    write_picture(user.folder / "sketch.png");
    user.press(Qt::Key_U);
    user.will_choose(user.folder / "sketch.png");
    user.find<QAction>("load_underlay").trigger();
    user.wait();
    REQUIRE(colours_around(user, {}) == "rbb");

    user.click_at({-20, -10});
    user.click_at({20, -10});
    user.enter("underlay_distance", "20");
    CHECK(colours_around(user, {-10, -5}) == "rbb");
    user.drag({{-10, -5}, {0, 0}, {10, 5}});
    CHECK(colours_around(user, {10, 5}) == "rbb");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(colours_around(user, {-10, -5}) == "rbb");

    user.press(Qt::Key_S, Qt::ControlModifier);
    std::filesystem::remove(user.folder / "sketch.png");
    user.press(Qt::Key_N, Qt::ControlModifier);
    CHECK(colours_around(user, {-10, -5}) == "---");
    user.open(user.file());
    CHECK(colours_around(user, {-10, -5}) == "rbb");
}

TEST_CASE("Editor: a picture with a world file, or a GeoTIFF, lies in its place") {
    testing::require_program("gdal_translate");
    User user;
    user.start_on(streets(user));
    // In UTM zone 32, 48° north, 11° east is at 649,187.9, 5,318,235.6. The picture's middle lies there.
    write_picture(user.folder / "air.png");
    write_file(user.folder / "air.pgw", "0.5\n0\n0\n-0.5\n649138.15\n5318260.35\n");
    REQUIRE(run_process({"gdal_translate", "-a_srs", "+proj=utm +zone=32 +datum=WGS84", "-ot", "UInt16",
                         user.folder / "air.png", user.folder / "geo.tif"})
                .status == 0);
    for (const char* name : {"air.png", "geo.tif"}) {
        CAPTURE(name);
        user.open(user.folder / name);
        CHECK(colours_around(user, {}) == "rbb");
        // The grid's north lies 1.5° east of true north there.
        CHECK(colours_around(user, {45, -1.2}) == "rrb");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        CHECK(colours_around(user, {}) == "---");
    }
    write_file(user.folder / "air.pgw", "0.5\n0\n0\n-0.5\n149138\n5318260\n");
    user.open(user.folder / "air.png");
    CHECK_THAT(user.failure(), ContainsSubstring("lies away from this map"));

    user.press(Qt::Key_N, Qt::ControlModifier);
    user.open(user.folder / "geo.tif");
    CHECK_THAT(PlaceText().of({}, user.scenario().road.geo_reference, editor_plugins()).toStdString(),
               ContainsSubstring("lat 48.00000") && ContainsSubstring("lon 11.00000"));
}

TEST_CASE("Editor: a GPS track lands on the open map") {
    User user;
    const Scenario map = streets(user);
    user.start_on(map);
    write_file(user.folder / "drive.gpx", testing::sample("drive.gpx"));
    user.open(user.folder / "drive.gpx");
    CHECK(user.scenario().road == map.road);
    CHECK(distance(user.scenario().actor("courier").start.position, {1.5, -33.4}) < 0.1);
}
