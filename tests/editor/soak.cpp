#include <QElapsedTimer>
#include <QTest>

#include <catch2/catch_all.hpp>
#include <malloc.h>

#include "runtime/core/random.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;

namespace {

void act(User& user, Random& random) {
    static const std::vector<QString> prompts{"quiet crossroads",   "a truck cuts in and brakes",
                                              "small roundabout",   "a child runs out",
                                              "same, but at night", "a bend with light traffic"};
    static const std::vector tools{Qt::Key_V, Qt::Key_S, Qt::Key_S, Qt::Key_A, Qt::Key_I};
    static const std::vector keys{Qt::Key_Delete, Qt::Key_Space, Qt::Key_C, Qt::Key_B, Qt::Key_Escape};
    const double kind = random.uniform();
    if (kind < 0.2 || user.scenario().actors.empty()) {
        user.enter("seed", QString::number(random.next() % 10'000));
        user.enter("prompt", random.pick(prompts));
    } else if (kind < 0.3) {
        user.press(Qt::Key_Z, kind < 0.27 ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier);
    } else if (kind < 0.45) {
        user.press(random.pick(keys));
    } else {
        const Actor actor = random.pick(user.scenario().actors);
        user.press(Qt::Key_Home);
        user.session().select({actor.id});
        user.press(random.pick(tools));
        user.look_around(40);
        const Pose start = actor.start.pose();
        user.drag({start.position, start * Vec2{10, 0}, start * Vec2{25, random.uniform(-4, 4)}});
    }
    user.wait();
    user.find("stage").setFocus();
}

}  // namespace

TEST_CASE("an hour of random editing and generating", "[.][soak]") {
    constexpr int periods = 6;
    const int seconds = qEnvironmentVariableIsSet("NEARMISS_SOAK_SECONDS")
                            ? qEnvironmentVariableIntValue("NEARMISS_SOAK_SECONDS")
                            : 3600;
    User user;
    user.start({});
    Random random(Catch::getSeed());
    std::vector<double> megabytes;
    for (int period = 0; period < periods; ++period) {
        QElapsedTimer clock;
        int actions = 0;
        double sum = 0;
        for (clock.start(); clock.elapsed() < 1000 * seconds / periods; ++actions) {
            act(user, random);
            QTest::qWait(500);
            const auto heap = mallinfo2();
            sum += static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
        }
        megabytes.push_back(sum / actions);
        fmt::print("{} actions, with {:.0f} MB allocated on average\n", actions, megabytes.back());
        std::fflush(stdout);
    }
    // The first period loads the models and fills the undo history.
    CHECK(megabytes.back() < 1.1 * megabytes[1]);
}
