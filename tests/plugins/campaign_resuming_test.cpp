#include "tests/plugins/campaigns.h"
#include "tests/plugins/command_line.h"

// Interrupted work goes on, here or on Slurm, and never with a result of anything else.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

/// Twenty cases, of which the second is an OpenSCENARIO file, run on one thread.
struct Interrupted : Campaign {
    Interrupted() {
        add("a.nearmiss", obstacle_ahead(25));
        add_lead_brakes();
        write_file(in / "z.suite.json",
                   R"({"scenarios": [{"file": "a.nearmiss", "vary": [{"ego.speed": "40:57:1"}]}]})");
        order.common.threads = 1;
    }

    /// After half of the cases.
    void interrupt() const {
        std::stop_source stop;
        const auto listen = [&](std::string_view stage, double share) {
            if (stage == "Testing" && share >= 0.5) stop.request_stop();
        };
        CHECK_THROWS_AS(run({listen, stop.get_token()}), Cancelled);
    }
};

/// Stand-ins for Slurm's programs. An array's tasks run when the queue is next looked at, unless the file
/// "held" exists: then the one who looks is killed, as by Ctrl+C.
struct Cluster : Campaign {
    Cluster() {
        add("a.nearmiss", obstacle_ahead(25));
        add_program("scontrol", "echo 'MaxArraySize            = 4'");
        add_program("sbatch", R"sh(echo "$@" >>submitted; echo "$@" >queued)sh");
        add_program("squeue", R"sh(
[ -e queued ] && grep -q -- "--job-name=${5#--name=} " queued || exit 0
[ -e held ] && kill -9 $PPID && exit
for range in $(sed 's/.*--array=\([^ ]*\).*/\1/; s/,/ /g' queued); do
    for task in $(seq "${range%-*}" "${range#*-}"); do
        [ -e "fails-$task" ] || SLURM_ARRAY_TASK_ID=$task sh "$(sed 's/.* //' queued)" >/dev/null
    done
done
rm queued; echo 1_0)sh");
    }

    void add_program(const std::string& name, const std::string& script) const {
        write_file(folder / name, fmt::format("#!/bin/sh\ncd '{}'\n{}\n", folder.path().string(), script));
        fs::permissions(folder / name, fs::perms::owner_all);
    }

    ProcessResult tested(const std::string& speeds, const char* output, const Words& more) const {
        Words words{"test", in, "--vary", "ego.speed=" + speeds, "--ego", "acc", "-o", folder / output};
        words.insert(words.end(), more.begin(), more.end());
        return run_nearmiss(words, {fmt::format("PATH={}:{}", folder.path().string(), std::getenv("PATH"))});
    }

    std::string submitted() const { return read_file(folder / "submitted"); }
};

}  // namespace

TEST_CASE_METHOD(Interrupted, "Campaign: it resumes, and gives the table of a run that was not interrupted") {
    interrupt();
    CHECK_THAT(run().value("resumed", ""), ContainsSubstring("10 of 20"));
    order.common.folder = folder / "whole";
    order.common.threads = 2;
    CHECK_FALSE(run().contains("resumed"));
    CHECK(read_file(folder / "whole/table.csv") == read_file(folder / "out/table.csv"));
}

TEST_CASE_METHOD(Interrupted,
                 "Campaign: no result is reused after its planner, scenario, map or options changed") {
    const std::string change =
        GENERATE("planner", "scenario", "map", "missing map", "suite", "bound", "repeats");
    CAPTURE(change);
    if (change == "missing map") fs::remove(in / "maps/road.xodr");
    interrupt();
    // Each but the first leaves the results as they were, so repeating a few of them would not notice it.
    if (change == "planner") set_planner(always(-8));
    if (change == "scenario") write_file(in / "a.nearmiss", read_file(in / "a.nearmiss") + '\n');
    if (change.ends_with("map")) write_file(in / "maps/road.xodr", sample("road.xodr") + '\n');
    if (change == "suite") write_file(in / "z.suite.json", read_file(in / "z.suite.json") + '\n');
    if (change == "bound") order.common.upper_thresholds = {"speed=200"};
    if (change == "repeats") order.repeats = 2;
    // What has not changed is kept.
    const std::string kept = change == "scenario" ? "1 of 20" : change.ends_with("map") ? "9 of 20" : "";
    CHECK(run().value("resumed", "").substr(0, 7) == kept);
}

TEST_CASE_METHOD(Cluster, "Slurm: an array has no more tasks than work or than the cluster allows") {
    CHECK(tested("40,90", "few", {"--slurm", "50"}).status == 2);
    CHECK_THAT(submitted(), ContainsSubstring("--array=0-1 ") && !ContainsSubstring("--cpus-per-task"));

    write_file(folder / "fails-2", "");
    CHECK_THAT(tested("40:90:10", "many", {"--slurm", "50", "--threads", "2"}).errors,
               ContainsSubstring("did 5 of 6"));
    CHECK_THAT(submitted(), ContainsSubstring("--array=0-3 ") && ContainsSubstring("--cpus-per-task=2 "));
    fs::remove(folder / "fails-2");
    CHECK(tested("40:90:10", "many", {"--slurm", "50", "--threads", "2"}).status == 2);
    CHECK_THAT(submitted(), ContainsSubstring("--array=2 "));
    tested("40:90:10", "local", {});
    CHECK(read_file(folder / "many/table.csv") == read_file(folder / "local/table.csv"));
}

TEST_CASE_METHOD(Cluster, "Slurm: after an interruption, the array that is there is waited for") {
    write_file(folder / "held", "");
    CHECK(tested("40,90", "out", {"--slurm", "2"}).status > 128);
    fs::remove(folder / "held");
    CHECK(tested("40,90", "out", {"--slurm", "2"}).status == 2);
    CHECK(std::ranges::count(submitted(), '\n') == 1);
    CHECK(cases().size() == 2);
}
