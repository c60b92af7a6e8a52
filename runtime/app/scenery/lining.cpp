#include "runtime/app/scenery/lining.h"

#include <algorithm>
#include <ranges>

#include "runtime/road/reference_line.h"
#include "runtime/road/scenery_names.h"

namespace nearmiss {
namespace {

constexpr double edge_spacing = 2;
constexpr double motorway_speed = 105 / 3.6;
/// After an object for which there was no room, the next is tried so much further on.
constexpr double retry_step = 4;

/// Whole centimetres keep saved files short.
double rounded(double metres) {
    return std::round(metres * 100) / 100;
}

}  // namespace

std::vector<Vec2> line_beside(const Polyline& line, double from, double to, double offset) {
    constexpr double spacing = 4, straight_enough = 0.05;
    const int steps = 1 + static_cast<int>((to - from) / spacing);
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        const double s = std::lerp(from, to, 1.0 * step / steps);
        points.push_back(Pose{line.point_at(s), line.chord_heading(s, spacing / 2)} * Vec2{0, offset});
    }
    const Polyline chord({points.front(), points.back()});
    const auto strays = [&](Vec2 point) { return chord.project(point).distance > straight_enough; };
    return std::ranges::any_of(points, strays) ? points : chord.points();
}

RoadSetting setting_of(const Road& road, std::optional<RoadSetting> asked) {
    const std::vector<Lane>& lanes = road.sections.front().lanes;
    if (std::ranges::count(lanes, LaneType::sidewalk, &Lane::type) > 0) return RoadSetting::town;
    if (asked) return *asked;
    std::array<int, 2> by_direction{};
    bool is_fast = false;
    for (const Lane& lane : lanes) {
        if (lane.type == LaneType::driving) ++by_direction[lane.id > 0 ? 0 : 1];
        is_fast |= lane.speed_limit > motorway_speed;
    }
    return is_fast || std::ranges::max(by_direction) > 1 || std::ranges::min(by_direction) == 0
               ? RoadSetting::motorway
               : RoadSetting::country;
}

std::array<Polyline, 2> outer_edges_of(const Road& road) {
    std::vector<Vec2> left, right;
    for (std::size_t section = 0; section < road.sections.size(); ++section) {
        for (const CrossSection& cut :
             cross_sections(road, section, edge_spacing) | std::views::drop(section > 0 ? 1 : 0)) {
            left.push_back(cut.point(cut.edges.front()));
            right.push_back(cut.point(cut.edges.back()));
        }
    }
    std::ranges::reverse(right);
    return {Polyline(std::move(left)), Polyline(std::move(right))};
}

/// In metres, and chosen by eye. An earlier row takes the room first.
std::span<const Lining::Row> Lining::rows_for(RoadSetting setting) {
    using enum SceneryKind;
    constexpr double low = low_scenery_height;
    // clang-format off
    //    kind       setback       length     width         height        gap
    static constexpr Row town[]{
        {pole,     {0.3, 0.3},   {},        {0.2, 0.2},   {7, 7},       {32, 32}},
        {shelter,  {0.3, 0.3},   {4, 4},    {1.5, 1.5},   {2.5, 2.5},   {250, 600}},
        {building, {4.5, 7},     {9, 19},   {9, 13},      {6.5, 13},    {2, 9}},
        {tree,     {1.8, 2.4},   {},        {4, 6},       {6, 9},       {8, 26}},
        {hedge,    {0.8, 0.8},   {9, 20},   {0.7, 0.7},   {low, low},   {2.5, 6}},
        {tree,     {19, 32},     {},        {6, 9},       {9, 14},      {8, 30}}};
    static constexpr Row country[]{
        {building, {16, 28},     {12, 22},  {8, 11},      {6, 8},       {200, 600}},
        {hedge,    {3, 3},       {25, 50},  {1.2, 1.6},   {1.3, 2},     {4, 50}},
        {tree,     {5, 10},      {},        {5, 9},       {7, 13},      {5, 45}},
        {tree,     {16, 45},     {},        {7, 11},      {10, 16},     {4, 40}}};
    static constexpr Row motorway[]{
        {barrier,  {1.5, 1.5},   {60, 60},  {0.4, 0.4},   {0.75, 0.75}, {0.02, 0.02}},
        {tree,     {10, 18},     {},        {6, 10},      {8, 14},      {4, 35}},
        {tree,     {22, 45},     {},        {7, 11},      {10, 16},     {6, 45}}};
    // clang-format on
    if (setting == RoadSetting::town) return town;
    if (setting == RoadSetting::country) return country;
    return motorway;
}

Lining::Row Lining::asked_row(SceneryKind kind) {
    const SceneryTraits usual = traits_of(kind);
    Row row{kind,        {0.3, 0.3}, {24, 24}, {usual.width, usual.width}, {usual.height, usual.height},
            {0.02, 0.02}};
    if (kind == SceneryKind::building) return {kind, {0.5, 1.5}, {10, 18}, {10, 12}, {8, 14}, {0.3, 2}};
    if (kind == SceneryKind::tree) row.gap = {4, 4};
    if (kind == SceneryKind::pole) row.gap = {25, 25};
    if (kind == SceneryKind::cone) row.gap = {3, 3};
    if (kind == SceneryKind::parked_row)
        std::tie(row.length, row.gap) = std::pair<Range, Range>({23, 23}, {1.5, 1.5});
    if (kind == SceneryKind::shelter)
        std::tie(row.length, row.gap) = std::pair<Range, Range>({4, 4}, {80, 80});
    return row;
}

void Lining::dress(const Polyline& edge, RoadSetting setting, Random random) {
    for (const Row& row : rows_for(setting)) add_row(edge, row, ClearZones::any, Random(random.next()));
}

void Lining::line_with(const Polyline& edge, SceneryKind kind, Random random) {
    add_row(edge, asked_row(kind), ClearZones::any & ~unsigned{ClearZones::road_sight}, random);
}

void Lining::add_row(const Polyline& edge, const Row& row, unsigned reasons, Random random) {
    // A line that would be shorter than this share of its length is left out at the end of a road.
    constexpr double least_share = 0.3;
    const SceneryForm form = traits_of(row.kind).form;
    for (double s = random.uniform() * row.gap.from(random); s < edge.length();) {
        SceneryObject object{.kind = row.kind,
                             .width = rounded(row.width.from(random)),
                             .height = rounded(row.height.from(random))};
        const double offset = row.setback.from(random) + object.width / 2;
        const double length = form == SceneryForm::round ? object.width : row.length.from(random);
        const bool may_be_cut = form == SceneryForm::line && row.kind != SceneryKind::shelter;
        if (s + (may_be_cut ? least_share : 1) * length > edge.length()) break;
        const Pose middle = edge.pose_at(s + length / 2) * Pose{{0, offset}};
        if (form == SceneryForm::line) {
            object.points = line_beside(edge, s, std::min(s + length, edge.length()), offset);
        } else if (form == SceneryForm::round) {
            object.points = {middle.position};
        } else {
            const auto corners = corners_of({middle, length, std::exchange(object.width, 0)});
            object.points.assign(corners.begin(), corners.end());
        }
        s += try_adding(std::move(object), reasons) ? length + row.gap.from(random) : retry_step;
    }
}

bool Lining::try_adding(SceneryObject object, unsigned reasons) {
    if (!zones_.admits(object, reasons)) return false;
    zones_.add_scenery(object);
    for (Vec2& point : object.points) point = {rounded(point.x), rounded(point.y)};
    object.id = free_scenery_id(network_.scenery, object.kind, dressing_prefix);
    network_.scenery.push_back(roadside_.settled(std::move(object)));
    return true;
}

}  // namespace nearmiss
