#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/renderer.h"
#include "runtime/io/opencv_output.h"
#include "runtime/road/lane_graph.h"
#include "runtime/scenario/story/directions.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

Scenario from(const PhotoOrder& photo, const std::string& prompt = "", double seconds = 0) {
    return generate(shipped_plugins(), {.prompt = prompt, .rollout = {.seconds = seconds}, .photo = photo});
}

std::filesystem::path motorway() {
    return data_path("photos/udacity/test5.jpg");
}

/// A JPEG that is stored on its side, and whose EXIF says so and gives a lens of 35 mm.
std::string with_exif(const cv::Mat& upright) {
    using namespace std::string_literals;
    cv::Mat stored;
    cv::rotate(upright, stored, cv::ROTATE_90_COUNTERCLOCKWISE);
    const std::string header = "Exif\0\0MM\0*\0\0\0\x08"s;
    const std::string orientation_and_pointer =
        "\0\x02\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\x87\x69\0\x04\0\0\0\x01\0\0\0\x26\0\0\0\0"s;
    const std::string lens = "\0\x01\xa4\x05\0\x03\0\0\0\x01\0\x23\0\0\0\0\0\0"s;
    const std::string exif = header + orientation_and_pointer + lens;
    return encoded(stored, ".jpg").insert(2, "\xff\xe1\0"s + static_cast<char>(exif.size() + 2) + exif);
}

}  // namespace

TEST_CASE("Photos: cars come out where KITTI's labels have them, and the file keeps the photo") {
    const Scenario scenario = from({.file = data_path("photos/kitti/image/000008.jpg"),
                                    .calibration = data_path("photos/kitti/calib/000008.txt"),
                                    .camera_height = 1.65});
    for (const Vec2 label : {Vec2{7.86, 1.17}, Vec2{14.44, -1.07}}) {
        CHECK(std::ranges::any_of(scenario.photo->seen, [&](const std::string& id) {
            return distance(scenario.actor(id).start.position, label) < 1.5;
        }));
    }
    const TemporaryFolder folder;
    save_scenario(shipped_plugins(), scenario, folder / "photo.nearmiss");
    CHECK((open_scenario(shipped_plugins(), folder / "photo.nearmiss") == scenario));
}

TEST_CASE("Photos: with no calibration, the edge of the ego's lane lies on the yellow line") {
    const Scenario scenario = from({motorway()});
    const Photo& photo = *scenario.photo;
    const cv::Mat image = decoded(photo.jpeg);
    const LaneGraph graph = lane_graph_of(scenario.road);
    const GraphLane& lane = lane_nearest(graph, {});
    for (const int row : {600, 630, 660}) {
        cv::Mat yellowness;
        cv::transform(image.row(row), yellowness, cv::Matx13f(-1, 0, 1));
        cv::Point paint;
        cv::minMaxLoc(yellowness, nullptr, nullptr, nullptr, &paint);
        const Projection on = lane.centre.project(photo.ground_at({1.0 * paint.x, 1.0 * row}).value());
        CHECK(on.offset == Approx(lane.centre.value_at(lane.width, on.s) / 2).margin(0.15));
    }

    const Scenario higher = from({.camera_height = 2, .horizon = 0.58, .again = photo});
    CHECK(higher.photo->camera_height == 2);
    CHECK(higher.photo->horizon == Approx(0.58 * 720));
    CHECK(from({.fov = 1, .again = higher.photo}).photo->camera_height == 2);
}

TEST_CASE("Photos: a prompt directs a seen car, and the control video starts from the photo") {
    const Scenario scenario = from({motorway()}, "the car on the right cuts in, at night", 5);
    CHECK(scenario.conditions.minute > 22 * 60);
    const auto directed = std::ranges::find_if(
        scenario.actors, [&](const Actor& actor) { return is_directed(scenario.story, actor.id); });
    REQUIRE(directed != scenario.actors.end());
    CHECK(std::ranges::count(scenario.photo->seen, directed->id) == 1);
    CHECK(directed->start.position.y < -1);

    const auto files = shipped_plugins().get<Renderer>("wan").render(scenario, {"clip.png"}, {});
    CHECK(files.back().path == "clip.still.first.png");
    CHECK(decoded(files.back().bytes).size() == cv::Size(832, 480));
}

TEST_CASE("Photos: EXIF turns a picture upright and gives its lens, and a video gives the chosen frame") {
    const cv::Mat image = decoded(read_file(motorway()));
    const TemporaryFolder folder;
    write_file(folder / "PHONE.JPG", with_exif(image));
    const Photo photo = from({folder / "PHONE.JPG"}).photo.value();
    CHECK(photo.lens.width == 1280);
    CHECK(photo.lens.focal.x == Approx(35 / std::hypot(36, 24) * std::hypot(1280, 720)).epsilon(0.001));

    const auto frame = [&](int index) {
        return index == 3 ? image : cv::Mat(image.size(), image.type(), cv::Scalar());
    };
    write_file(folder / "drive.mp4", video_of(5, 2, image.size(), frame, {}));
    CHECK_FALSE(from({folder / "drive.mp4", 1.5}).photo->seen.empty());
    CHECK_THROWS_WITH(from({folder / "drive.mp4", 9}), ContainsSubstring("no frame at 9 s"));
}

TEST_CASE("Photos: a broken file, and a picture of no road, are named as such") {
    const TemporaryFolder folder;
    const std::string whole = read_file(motorway());
    cv::Mat noise(240, 640, CV_8UC3);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    const auto [bytes, cause] = GENERATE_COPY(table<std::string, std::string>(
        {{"", "damaged"},
         {"no picture", "damaged"},
         {whole.substr(0, whole.size() / 2), "damaged"},
         {encoded(noise, ".png"), "no road"},
         {encoded(cv::Mat(240, 640, CV_8UC3, cv::Scalar::all(128)), ".webp"), "no road"}}));
    write_file(folder / "picture.jpg", bytes);
    CHECK_THROWS_WITH(from({folder / "picture.jpg"}),
                      ContainsSubstring("picture.jpg") && ContainsSubstring(cause));
}
