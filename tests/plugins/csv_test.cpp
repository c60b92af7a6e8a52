#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/core/files.h"
#include "tests/support/support.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;

namespace {

Sketch read_sketch(const std::string& text) {
    const TemporaryFolder folder;
    write_file(folder / "path.csv", text);
    return open_sketch(testing::shipped_plugins(), folder / "path.csv");
}

std::string utf16_of(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

}  // namespace

TEST_CASE("CSV: tracks have a row for each actor present in each frame") {
    const ActorState reversing{{1.5, -2}, 0.25, 2 * pi + 1, -3};
    Scenario scenario;
    scenario.actors = {{"ego", ActorType::car, {4, 2, 1.5}, 0, reversing},
                       {"=a,\"b\"", ActorType::animal, {1, 1, 1}, 1, {}}};
    scenario.rollouts = {
        {3, false, {{"ego", "", 0, {reversing, reversing}}, {"=a,\"b\"", "", 1, {ActorState{}}}}}};
    const TemporaryFolder folder;
    save_scenario(testing::shipped_plugins(), scenario, folder / "tracks.csv");
    CHECK(read_file(folder / "tracks.csv") ==
          "time,id,type,x,y,z,heading,speed,length,width,height\n"
          "0.0,ego,car,1.5000,-2.0000,0.2500,1.000000,-3.0000,4.0000,2.0000,1.5000\n"
          "0.1,ego,car,1.5000,-2.0000,0.2500,1.000000,-3.0000,4.0000,2.0000,1.5000\n"
          "0.1,\"_=a,\"\"b\"\"\",animal,0.0000,0.0000,0.0000,0.000000,0.0000,1.0000,1.0000,1.0000\n");
}

TEST_CASE("CSV: a sketch reads the same however a spreadsheet saved it") {
    const std::string text =
        GENERATE(as<std::string>{}, "x,y,time\n1.5,-2,0\n1234.25,4,0.5\n",
                 "\xEF\xBB\xBFX;Y;Time\r\n1,5;-2;0\r\n1.234,25;4;0,5",
                 "Cut-in, take 2\n\n,,,\nt (s),note,Y "
                 "[m],x_m\n0,\"a,\n\"\"b\"\"\",-2,1.5\n,,,\n.5,,+4,\"1,234.25\"\n\n",
                 "sep=;\rx ; y ; time;\r 1,5 ;\u22122;0;\r1\u00a0234,25;4;5E-1;\r",
                 "\"x\",\"y\",\"time\"\n\"1,5\",\"-2\",\"0\"\n\"1234,25\",\"4\",\"0,5\"\n",
                 utf16_of("x\ty\ttime\r\n1.5\t-2\t0\r\n1234.25\t4\t0.5\r\n"));
    CAPTURE(text);
    CHECK(read_sketch(text) == Sketch{{{1.5, -2}, {1234.25, 4}}, {0, 0.5}});
}

TEST_CASE("CSV: a sketch without times is untimed") {
    CHECK(read_sketch("x,y\n1,2\n") == Sketch{{{1, 2}}, {}});
    CHECK(read_sketch("x,y,time\n1,2,\n") == Sketch{{{1, 2}}, {}});
}

TEST_CASE("CSV: a bad sketch gets its line and value") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"", "path.csv: has no row that names the columns x and y"},
         {"x,y\n", "has no points"},
         {"x,y\n1,2\n\n3,abc\n", "line 4: y is \"abc\""},
         {"x,y\nnan,2\n", "line 2: x is \"nan\""},
         {"x,y\n1,2\n3", "line 3: y is missing"},
         {"x,y\n1,5,2,5\n", "line 2: there are 4 values for 2 columns"},
         {"x;y\n1,5;2.5\n", "line 2: y is \"2.5\""},
         {"x\ty\n1,234\t2\n", "line 2: the comma in \"1,234\" may mark decimals or thousands"},
         {"x,y,time (ms)\n1,2,300\n", "\"time (ms)\" must be called time and be in seconds"},
         {"x,y,X\n1,2,3\n", "two columns for x"},
         {"x,y,time\n1,2,1\n3,4,1\n", "line 3: time is \"1\""}}));
    CHECK_THROWS_WITH(read_sketch(text), ContainsSubstring(cause));
}
