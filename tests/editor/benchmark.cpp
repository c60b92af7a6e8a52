#include <QAction>
#include <QElapsedTimer>

#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/core/process.h"
#include "runtime/road/lane_graph.h"
#include "runtime/road/scenery_solids.h"
#include "tests/editor/user.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("scrubbing a town with 200 cars", "[.][benchmark]") {
    const TemporaryFolder folder;
    const auto archive = testing::data_path("archives/openx.tar.zst");
    REQUIRE(
        run_process({"tar", "-xf", archive, "-C", folder.path(), "openx/carla-towns/Town04.xodr"}).status ==
        0);
    Scenario town = open_scenario(editor_plugins(), folder / "openx/carla-towns/Town04.xodr");
    for (const GraphLane& lane : lane_graph_of(town.road).lanes) {
        if (lane.type != LaneType::driving || lane.in_junction) continue;
        for (double s = 5; s < lane.centre.length() - 5 && town.actors.size() < 200; s += 120) {
            const Pose pose = lane.centre.pose_at(s);
            town.actors.push_back({town.actors.empty() ? "ego" : fmt::format("car{}", town.actors.size()),
                                   ActorType::car,
                                   typical_size(ActorType::car),
                                   0,
                                   {pose.position, 0, pose.heading, 5}});
        }
    }
    REQUIRE(town.actors.size() == 200);
    const bool has_shadows = GENERATE(false, true);
    for (const Actor& car : std::span(town.actors).first(has_shadows ? town.actors.size() : 0)) {
        const auto corners = corners_of({car.start.pose() * Pose{{0, -25}}, 12, 10});
        town.road.scenery.push_back(usual_scenery(SceneryKind::building, {corners.begin(), corners.end()}));
        town.road.scenery.back().id = "beside " + car.id;
    }
    fmt::print("{}\n", has_shadows ? "With 200 buildings and the ego's shadows" : "Without scenery");
    User user;
    user.start_on(simulate(editor_plugins(), town, {}));
    user.find<QAction>("overlays/sight").setChecked(has_shadows);
    for (const bool whole : {false, true}) {
        user.press(Qt::Key_F, whole ? Qt::ShiftModifier : Qt::NoModifier);
        std::vector<double> milliseconds;
        for (int frame = 0; frame <= user.session().playback().last_frame(); ++frame) {
            QElapsedTimer clock;
            clock.start();
            user.session().playback().seek(frame);
            QCoreApplication::processEvents();
            milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(milliseconds);
        fmt::print("{}: {:.1f} ms a frame for the whole window (median), {:.1f} ms at the 95th percentile\n",
                   whole ? "whole town" : "around the ego", milliseconds[milliseconds.size() / 2],
                   milliseconds[milliseconds.size() * 95 / 100]);
    }
}

TEST_CASE("the interface while the models load and generate", "[.][benchmark]") {
    User user;
    user.start({});
    QElapsedTimer since_tick;
    qint64 longest = 0;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, [&] { longest = std::max(longest, since_tick.restart()); });
    for (const char* prompt : {"busy crossroads", "busy roundabout"}) {
        longest = 0;
        QElapsedTimer clock;
        clock.start();
        since_tick.start();
        tick.start(1);
        user.session().generate({prompt});
        user.wait();
        fmt::print("{}: playing after {} ms; the interface paused for {} ms at most\n", prompt,
                   clock.elapsed(), longest);
    }
}
