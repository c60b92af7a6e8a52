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

/// Where the first pixel from the top lies that has the blue of a car.
std::optional<QPoint> blue_car_in(const QImage& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor colour = picture.pixelColor(x, y);
            if (colour.blue() > 120 && colour.red() < 0.55 * colour.blue()) return QPoint(x, y + 1);
        }
    }
    return {};
}

}  // namespace

TEST_CASE("Editor: the 3D view shows the moment and the weather, and a click in it selects") {
    User user;
    user.start_on(straight_road());
    user.press(Qt::Key_3);
    if (user.window.findChild<QWidget*>("no_3d")) SKIP(user.text_of_label("no_3d"));
    CHECK(user.find("viewport").isVisible());
    user.press(Qt::Key_2);
    CHECK_FALSE(user.find("viewport").isVisible());

    // From the ego's seat, the sky is above and only the neighbour is in sight, ahead on the right.
    user.choose("camera", 2);
    const QWidget& screen = user.find("screen");
    const auto sky = [&] { return picture_of(screen).pixelColor(screen.width() / 2, 5); };
    std::optional<QPoint> car;
    user.wait_until([&] {
        return sky().lightness() > 150 && (car = blue_car_in(picture_of(screen))) &&
               car->x() > screen.width() / 2;
    });
    CHECK(car->x() < 0.6 * screen.width());
    QTest::mouseClick(user.window.windowHandle()->findChild<QWindow*>("scene"), Qt::LeftButton, {}, *car);
    CHECK(user.session().selected_id() == "neighbour");

    user.session().annotate("Night", [](Scenario& scenario) { scenario.conditions.minute = 0; });
    user.wait_until([&] { return sky().lightness() < 50; });
    user.press(Qt::Key_S);
    CHECK(user.find("viewport").isVisible());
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
