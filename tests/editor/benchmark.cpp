#include <QElapsedTimer>

#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/road/lane_graph.h"
#include "tests/editor/user.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("scrubbing a town with 200 cars", "[.][benchmark]") {
    Scenario town = open_scenario(editor_plugins(), testing::data_path("real/opendrive/Town01.xodr"));
    for (const GraphLane& lane : lane_graph_of(town.road).lanes) {
        if (lane.type != LaneType::driving || lane.in_junction) continue;
        for (double s = 5; s < lane.centre.length() - 5 && town.actors.size() < 200; s += 24) {
            const Pose pose = lane.centre.pose_at(s);
            town.actors.push_back({town.actors.empty() ? "ego" : fmt::format("car{}", town.actors.size()),
                                   ActorType::car,
                                   typical_size(ActorType::car),
                                   0,
                                   {pose.position, 0, pose.heading, 5}});
        }
    }
    REQUIRE(town.actors.size() == 200);
    User user;
    user.start_on(simulate(editor_plugins(), town, {}));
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
        fmt::print("{}: median {:.1f} ms a frame for the whole window\n",
                   whole ? "whole town" : "around the ego", milliseconds[milliseconds.size() / 2]);
    }
}
