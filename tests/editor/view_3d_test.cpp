#include <QAbstractButton>
#include <QAction>
#include <QProcessEnvironment>
#include <QScreen>
#include <QWindow>

#include <QtTest/QTest>
#include <catch2/catch_all.hpp>

#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Matchers::ContainsSubstring;

namespace {

QImage picture_of(const QWidget& widget) {
    const QPoint corner = widget.mapToGlobal(QPoint());
    return widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage();
}

QWindow* scene_of(User& user) {
    return user.window.windowHandle()->findChild<QWindow*>("scene");
}

void drag_in_3d(User& user, QPoint from, QPoint to) {
    QTest::mousePress(scene_of(user), Qt::LeftButton, {}, from);
    QTest::mouseMove(scene_of(user), (from + to) / 2);
    QTest::mouseMove(scene_of(user), to);
    QTest::mouseRelease(scene_of(user), Qt::LeftButton, {}, to);
    user.wait();
}

/// One triangle that faces backwards, with a magenta material.
constexpr auto magenta_model = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "scene": 0,
"nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 1, 1]}}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, 0, -2], "max": [1, 1, 2]}],
"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36,
"uri": "data:application/octet-stream;base64,AACAvwAAAAAAAADAAACAPwAAAAAAAADAAAAAAAAAgD8AAABA"}]})";

int magenta_pixels_in(const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); y += 4) {
        for (int x = 0; x < picture.width(); x += 4) {
            const QRgb colour = picture.pixel(x, y);
            count += std::min(qRed(colour), qBlue(colour)) > qGreen(colour) + 80;
        }
    }
    return count;
}

}  // namespace

TEST_CASE("Editor: the 3D view shows the moment and the weather, and a click in it selects") {
    User user;
    user.start_on(straight_road());
    user.press(Qt::Key_3);
    if (user.window.findChild<QWidget*>("no_3d")) SKIP(user.text_of_label("no_3d"));
    CHECK(user.find("viewport").isVisible());
    user.choose("camera", 2);
    const QWidget& screen = user.find("screen");
    const auto sky = [&] { return picture_of(screen).pixelColor(screen.width() / 2, 5); };
    user.wait_until([&] { return sky().lightness() > 130 && sky().blue() > sky().red() + 10; });

    // From the ego's seat the neighbour is 50 m ahead and 3.5 m to the right, and the view is 48° high.
    const double focal = screen.height() / 2.0 / std::tan(24 * pi / 180);
    const QPoint middle(screen.width() / 2, screen.height() / 2),
        car = middle + QPoint(qRound(focal * 3.5 / 48), 2);
    drag_in_3d(user, middle, middle - QPoint(100, 0));
    QTest::mouseClick(scene_of(user), Qt::LeftButton, {}, car);
    CHECK(user.session().selected_id() != "neighbour");
    drag_in_3d(user, middle, middle + QPoint(100, 0));
    QTest::mouseClick(scene_of(user), Qt::LeftButton, {}, car);
    CHECK(user.session().selected_id() == "neighbour");

    user.session().annotate("Night", [](Scenario& scenario) { scenario.conditions.minute = 0; });
    user.wait_until([&] { return sky().lightness() < 50; });
    user.press(Qt::Key_2);
    CHECK_FALSE(user.find("viewport").isVisible());
    user.press(Qt::Key_S);
    CHECK(user.find("viewport").isVisible());
}

TEST_CASE("Editor: in 3D an actor is dragged, shows the user's model, and is exported") {
    User user;
    user.start_on(straight_road());
    user.press(Qt::Key_3);
    if (user.window.findChild<QWidget*>("no_3d")) SKIP(user.text_of_label("no_3d"));
    user.session().select("neighbour");
    user.choose("camera", 1);
    const QWidget& screen = user.find("screen");
    // The chase camera aims just over the roof.
    const QPoint back(screen.width() / 2, screen.height() * 6 / 10);
    drag_in_3d(user, back, back - QPoint(0, screen.height() / 12));
    const Vec2 start = user.scenario().actor("neighbour").start.position;
    CHECK(start.x > 71);
    CHECK(std::abs(start.y + 5.25) < 0.01);

    write_file(user.folder / "cut off.gltf", std::string(magenta_model).substr(0, 200));
    user.will_choose(user.folder / "cut off.gltf");
    user.find<QAbstractButton>("model").click();
    CHECK_THAT(user.failure(), ContainsSubstring("cut off.gltf"));
    write_file(user.folder / "wedge.gltf", magenta_model);
    user.session().annotate("Model",
                            [](Scenario& scenario) { scenario.actor("neighbour").model = "wedge.gltf"; });
    user.wait_until([&] { return magenta_pixels_in(picture_of(screen)) > 30; });

    user.will_choose(user.folder / "view.png");
    user.find<QAction>("export_3d").trigger();
    user.wait();
    const QImage exported(QString::fromStdString(user.folder / "view.png"));
    CHECK(exported.size() == QSize(1920, 1080));
    CHECK(magenta_pixels_in(exported) > 300);
}

TEST_CASE("ask for 3D without OpenGL", "[.]") {
    User user;
    user.start_on(straight_road());
    user.press(Qt::Key_2);
    CHECK_THAT(user.text_of_label("no_3d"), ContainsSubstring("no OpenGL"));
    user.press(Qt::Key_1);
    user.click_at({70, -5.25});
    CHECK(user.session().selected_id() == "neighbour");
}

TEST_CASE("Editor: without OpenGL it says why 3D is off, and works on") {
    CHECK(run_alone("ask for 3D without OpenGL",
                    {"QT_XCB_GL_INTEGRATION=none", "QT_QPA_OFFSCREEN_NO_GLX=1"}) == QProcess::NormalExit);
}
