#include <QDomDocument>
#include <QLocale>
#include <QScopeGuard>

#include <catch2/catch_all.hpp>

#include "editor/widgets/language.h"
#include "runtime/app/files.h"
#include "runtime/geometry/polyline.h"
#include "runtime/metrics/criticality.h"
#include "runtime/metrics/impacts.h"
#include "runtime/metrics/sketch_error.h"
#include "runtime/scenario/story/directions.h"
#include "tests/editor/user.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Matchers::ContainsSubstring;

namespace {

using Replay = std::map<std::string, std::map<int, Vec2>>;

QDomElement first(const QDomElement& parent, const char* name) {
    return parent.elementsByTagName(name).at(0).toElement();
}

/// The centre of each entity's box in each frame, read from an OpenSCENARIO file with no code of the product.
Replay replay_of(const std::filesystem::path& file) {
    QDomDocument document;
    REQUIRE(static_cast<bool>(document.setContent(QByteArray::fromStdString(read_file(file)))));
    const auto all = [](const QDomElement& parent, const char* name) {
        std::vector<QDomElement> elements;
        const QDomNodeList nodes = parent.elementsByTagName(name);
        for (int i = 0; i < nodes.size(); ++i) elements.push_back(nodes.at(i).toElement());
        return elements;
    };
    const auto number = [](const QDomElement& element, const char* name) {
        return element.attribute(name).toDouble();
    };
    std::map<QString, double> centre_ahead;
    for (const QDomElement& entity : all(document.documentElement(), "ScenarioObject")) {
        centre_ahead[entity.attribute("name")] = number(first(entity, "Center"), "x");
    }
    Replay replay;
    for (const QDomElement& group : all(document.documentElement(), "ManeuverGroup")) {
        const QString name = first(group, "EntityRef").attribute("entityRef");
        for (const QDomElement& vertex : all(group, "Vertex")) {
            const QDomElement place = first(vertex, "WorldPosition");
            const Pose axle{{number(place, "x"), number(place, "y")}, number(place, "h")};
            replay[name.toStdString()][frame_nearest(number(vertex, "time"))] =
                axle * Vec2{centre_ahead.at(name), 0};
        }
    }
    return replay;
}

/// Draws a drift of one metre to the left, over three seconds' worth of road. Returns the stroke.
std::vector<Vec2> draw_drift(User& user, const std::string& id) {
    const ActorState start = user.scenario().actor(id).start;
    const double length = std::clamp(3 * start.speed, 20.0, 60.0);
    std::vector<Vec2> stroke;
    for (int i = 0; i <= 30; ++i) {
        const double share = i / 30.0;
        stroke.push_back(start.pose() * Vec2{share * length, (1 - std::cos(pi * share)) / 2});
    }
    user.press(Qt::Key_S);
    user.click_at(start.position);
    user.look_around(length + 5);
    user.drag(stroke);
    user.wait();
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    REQUIRE(last_direction<Sketch>(user.scenario().story, id));
    return stroke;
}

/// The export holds every actor as the window shows it, and the directed one keeps to the stroke.
void check_export(User& user, const std::string& id, const std::vector<Vec2>& stroke) {
    user.export_to(user.folder / "out.xosc");
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    Replay replay = replay_of(user.folder / "out.xosc");
    const Rollout& shown = user.session().snapshot().rollout;
    CHECK(replay.size() == shown.tracks.size());
    double worst = 0;
    for (const Track& track : shown.tracks) {
        for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
            worst = std::max(worst, distance(replay.at(track.actor).at(frame), track.at(frame)->position));
        }
    }
    CHECK(worst < 0.01);

    std::vector<Vec2> driven;
    for (const auto& [frame, position] : replay.at(id)) driven.push_back(position);
    // A directed actor obeys even into a crash, and does not get to the rest of its stroke then.
    std::span reached(stroke);
    if (const auto impact = first_impact_frame(shown, id)) {
        const Polyline line(stroke);
        const double share = line.project(driven.at(*impact)).s / line.length();
        REQUIRE(share > 0.5);
        reached = reached.first(static_cast<std::size_t>(share * static_cast<double>(stroke.size())));
    }
    double mean = 0;
    for (const Vec2 point : reached) mean += Polyline(driven).project(point).distance / std::ssize(reached);
    CHECK(mean < sketch_tolerance);

    const Scenario road = open_scenario(editor_plugins(), user.folder / "out.xodr");
    CHECK(road.road.roads.size() == user.scenario().road.roads.size());
    CHECK(road.road.junctions.size() == user.scenario().road.junctions.size());
}

}  // namespace

TEST_CASE("Editor: prompt, sketch, step and export") {
    User user;
    user.start({});
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    const Scenario example = user.scenario();
    CHECK(example.actors.size() > 5);
    CHECK(user.session().playback().last_frame() == 100);

    user.enter("seed", "3");
    user.enter("prompt", "busy crossroads");
    user.wait();
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    CHECK(user.scenario().road != example.road);
    CHECK(user.scenario().account.prompt == "busy crossroads");
    CHECK_FALSE(user.scenario().account.models.empty());
    CHECK_FALSE(user.scenario().road.junctions.empty());
    CHECK(user.session().playback().playing());

    const std::vector<Vec2> stroke = draw_drift(user, "ego");

    user.press(Qt::Key_Home);
    user.press(Qt::Key_Right, Qt::ShiftModifier);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left}) user.press(key);
    CHECK_THAT(user.text_of_label("clock"),
               ContainsSubstring("1.2 s of 10.0 s") && ContainsSubstring("frame 12"));

    check_export(user, "ego", stroke);
    const Vec2 exported = replay_of(user.folder / "out.xosc").at("ego").at(12);
    CHECK(user.session().figure_near(exported, 0)->actor->id == "ego");
}

TEST_CASE("Editor: a cut-in is authored from nothing, reviewed, approved and exported") {
    const bool german = GENERATE(false, true);
    const auto restore = qScopeGuard([] {
        QLocale::setDefault(QLocale::c());
        use_language("en");
    });
    QLocale::setDefault(german ? QLocale(QLocale::German) : QLocale::c());
    use_language(german ? "de" : "en");
    User user;
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.press(Qt::Key_R);
    user.enter("forward_lanes", "2");
    user.enter("backward_lanes", "0");
    user.drag({{-95, 0}, {0, 30}, {95, 0}}, Qt::ShiftModifier);
    user.press(Qt::Key_A);
    user.click_at({-80, 2});
    user.enter("speed", german ? "50,4" : "50.4");
    user.click_at({-62, -2});
    user.wait();
    CHECK(user.scenario().actor("ego").start.speed == Catch::Approx(14));

    std::vector<Vec2> stroke;
    const Vec2 start = user.scenario().actor("car1").start.position;
    for (int x = 0; x <= 60; x += 2)
        stroke.push_back(start + Vec2{1.0 * x, 1.75 * (1 - std::cos(pi * std::min(x / 20.0, 1.0)))});
    user.press(Qt::Key_S);
    user.look_around(62);
    user.drag(stroke);
    user.wait();
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());

    user.press(Qt::Key_V);
    user.click_at(user.scenario().actor("ego").start.position);
    user.press(Qt::Key_C);
    const Criticality ego(user.scenario(), user.session().snapshot().rollout, "ego");
    REQUIRE(ego.worst(Metric::ttc));
    CHECK(ego.worst(Metric::ttc)->value < 4);
    CHECK(user.session().playback().frame() == ego.worst(*ego.most_critical())->frame);
    CHECK(ego.worst(Metric::acceleration)->value < -2);
    user.press(Qt::Key_1, Qt::ControlModifier);
    CHECK_THAT(user.text_of_label("verdict"), ContainsSubstring(german ? "Freigegeben" : "Approved"));
    check_export(user, "car1", stroke);

    user.enter("speed", "40");
    user.wait();
    CHECK_FALSE(user.scenario().rollouts.back().verdict);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.scenario().rollouts.back().verdict == Verdict::approved);
}

TEST_CASE("Editor: traffic is prompted onto the user's map, which is exported byte for byte") {
    const auto map = testing::data_path("real/opendrive/fabriksgatan.xodr");
    User user;
    user.open(map);
    user.enter("prompt", "a few cars");
    user.wait();
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    CHECK(user.scenario().actors.size() > 1);
    check_export(user, "ego", draw_drift(user, "ego"));
    CHECK((read_file(user.folder / "out.xodr") == read_file(map)));
}

TEST_CASE("Editor: one car of a recording is redirected, and undo brings the recording back") {
    User user;
    user.open(testing::data_path("real/commonroad/USA_Peach-4_8_T-1.xml"));
    REQUIRE(user.session().snapshot().rollout.recorded);
    check_export(user, "564", draw_drift(user, "564"));
    CHECK(user.scenario().rollouts.front().recorded);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.session().snapshot().rollout.recorded);
}
