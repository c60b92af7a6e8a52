#include "runtime/scenario/story/recorded_path.h"

#include <array>
#include <ranges>

#include "runtime/core/error.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::story {

std::string field_of_points(std::span<const RecordedPoint> points) {
    const auto text = [](const std::optional<double>& number) { return number ? text_of(*number) : "-"; };
    std::string field;
    for (const RecordedPoint& point : points)
        field += fmt::format("{}{} {} {} {} {} {}", field.empty() ? "" : "\n", point.time, point.position.x,
                             point.position.y, text(point.z), text(point.heading), point.pitch);
    return field;
}

std::vector<RecordedPoint> points_of(const Clause& path) {
    std::vector<RecordedPoint> points;
    for (const auto line : std::views::split(field_of(path, Category::path, "points"), '\n')) {
        std::array<std::optional<double>, 6> numbers;
        std::size_t count = 0;
        for (const auto word : std::views::split(line, ' ')) {
            if (count < numbers.size())
                numbers[count] = number_in(std::string_view(word.begin(), word.end()));
            ++count;
        }
        const auto& [time, x, y, z, heading, pitch] = numbers;
        if (count != numbers.size() || !time || !x || !y || !pitch)
            throw Error("point {} of a recorded path does not have a time, x, y, z, heading and pitch",
                        points.size() + 1);
        points.push_back({*time, {*x, *y}, z, heading, *pitch});
    }
    return points;
}

Clause as_polyline(const Clause& path) {
    if (path.kind != "recorded") return path;
    Clause polyline{.kind = "polyline", .role = path.role, .origin = path.origin};
    polyline.fields["is_closed"] = field_of(path, Category::path, "is_closed");
    for (const RecordedPoint& point : points_of(path)) {
        Clause& place = polyline.parts.emplace_back(Clause{.kind = "world", .role = "point"});
        place.fields = {{"time", text_of(point.time)},
                        {"x", text_of(point.position.x)},
                        {"y", text_of(point.position.y)},
                        {"pitch", text_of(point.pitch)}};
        if (point.z) place.fields["z"] = text_of(*point.z);
        if (point.heading) place.fields["heading"] = text_of(*point.heading);
    }
    return polyline;
}

}  // namespace nearmiss::story
