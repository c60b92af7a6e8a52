#include "plugins/OpenStreetMap/Source/data/region.h"

#include "runtime/io/xml/speeds.h"

namespace nearmiss::osm {
namespace {

// Model-written outlines in longitude and latitude. They follow land borders only to within about 100 km.
using Outline = std::vector<Vec2>;

Outline box(double west, double south, double east, double north) {
    return {{west, south}, {east, south}, {east, north}, {west, north}};
}

const Outline britain{{-7, 49.7}, {-1, 50.2}, {1.3, 50.85},  {2.2, 51.6},   {2.2, 56}, {0, 61.2},
                      {-9, 59},   {-7, 55.2}, {-8.1, 54.45}, {-6.2, 54.05}, {-5.6, 53}};
const Outline united_states{{-125, 49},    {-95, 49},      {-84.4, 46.5},   {-82.4, 43},  {-83.1, 42.3},
                            {-83.1, 41.8}, {-79, 42.8},    {-79.1, 43.5},   {-74.7, 45},  {-71.5, 45},
                            {-69.2, 47.4}, {-67.8, 47.1},  {-66.5, 44},     {-79.5, 30},  {-80, 24.3},
                            {-97.1, 25.9}, {-99.1, 26.4},  {-101.4, 29.8},  {-104, 29.3}, {-106.5, 31.75},
                            {-111, 31.3},  {-114.8, 32.6}, {-117.2, 32.54}, {-125, 33}};

const std::vector<Outline> left_hand_regions{
    britain,
    box(-11, 51.3, -5.5, 55.5),        // Ireland
    box(-2.8, 49.1, -1.95, 49.8),      // The Channel Islands
    box(14.1, 35.7, 14.7, 36.2),       // Malta
    box(32.1, 34.4, 34.7, 35.8),       // Cyprus
    box(113.83, 22.15, 114.45, 22.5),  // Hong Kong
    box(113.53, 22.1, 113.6, 22.215),  // Macau
    box(112, -44, 154.5, -9),          // Australia
    box(166, -48, 179, -34),           // New Zealand
    box(176.8, -19.5, 180, -16),       // Fiji
    box(57, -20.6, 58, -19.9),         // Mauritius
    box(-78.5, 17.6, -76, 18.6),       // Jamaica
    box(-79.4, 23.3, -74, 27.4),       // The Bahamas
    box(-61.95, 10, -59.3, 14.15),     // Trinidad to Saint Lucia
    box(-60, 2, -54.1, 8.5),           // Guyana and Suriname
    // Japan
    {{122.8, 23.8},
     {143, 24},
     {145.9, 43.4},
     {142, 45.7},
     {139, 45.6},
     {137, 39},
     {130.5, 35.3},
     {129.1, 34.7},
     {128.3, 32.5},
     {122.8, 24.8}},
    // Thailand, Malaysia, Singapore, Indonesia and Papua New Guinea
    {{94.5, -11.5}, {163, -11.5},  {156, -1},     {128.5, 4.8},   {119.3, 4.5},  {119.3, 5.6},
     {117, 7.4},    {108, 5},      {103, 7},      {102.9, 11.7},  {102.4, 13.6}, {103, 14.4},
     {105.5, 14.4}, {104.7, 17.5}, {103.5, 18.3}, {102.7, 17.85}, {101, 17.6},   {101.2, 19.5},
     {100, 20.4},   {97.7, 19.5},  {98.3, 15},    {99.5, 11.8},   {97.8, 8.5},   {94.5, 6}},
    // Pakistan, India, Nepal, Bhutan, Bangladesh and Sri Lanka
    {{61.6, 25},
     {63.2, 27},
     {62.4, 29.4},
     {66.3, 29.9},
     {69.3, 31.9},
     {71.1, 34},
     {71.6, 36.3},
     {75.4, 36.9},
     {79, 34},
     {78.8, 31.2},
     {86, 28},
     {92, 27.9},
     {97.3, 28.2},
     {94.6, 25},
     {92.4, 20.7},
     {82, 5.5},
     {72.5, -1}},
    // Southern and eastern Africa, from Namibia to Kenya
    {{11.6, -17.3},
     {23.3, -17.6},
     {22, -16},
     {22, -13},
     {24, -11},
     {29.7, -13.3},
     {28.6, -8.6},
     {30.6, -8.2},
     {29.5, -4.6},
     {30.8, -3.2},
     {30.6, -1.1},
     {29.6, -1.4},
     {31, 3.7},
     {35, 4.6},
     {41, 3.9},
     {41.6, -1.7},
     {41, -16},
     {33, -35.5},
     {16, -35.5}}};

bool holds(const Outline& outline, Vec2 point) {
    bool is_inside = false;
    for (Vec2 before = outline.back(); const Vec2 corner : outline) {
        if ((before.y > point.y) != (corner.y > point.y) &&
            point.x < std::lerp(before.x, corner.x, (point.y - before.y) / (corner.y - before.y)))
            is_inside = !is_inside;
        before = corner;
    }
    return is_inside;
}

/// By how much the extract's roundabouts turn to the left, in radians.
double turn_of_roundabouts(const Extract& extract) {
    double turn = 0;
    for (const auto& [id, way] : extract.ways) {
        if (way.tags["junction"] != "roundabout" || way.tags["oneway"] == "-1") continue;
        std::vector<Vec2> points;
        for (const Id node : way.nodes) {
            if (extract.nodes.contains(node)) points.push_back(extract.nodes.at(node).position);
        }
        for (std::size_t i = 2; i < points.size(); ++i)
            turn +=
                wrap_angle(heading_of(points[i] - points[i - 1]) - heading_of(points[i - 1] - points[i - 2]));
    }
    return turn;
}

DrivingSide side_of(const Extract& extract, Vec2 origin, Account& account) {
    if (const double turn = turn_of_roundabouts(extract); std::abs(turn) > pi) {
        account.assumed.emplace_back(turn > 0 ? "Traffic keeps to the right, as the roundabouts show."
                                              : "Traffic keeps to the left, as the roundabouts show.");
        return turn > 0 ? DrivingSide::right : DrivingSide::left;
    }
    const bool keeps_left =
        std::ranges::any_of(left_hand_regions, [&](const Outline& each) { return holds(each, origin); });
    account.assumed.emplace_back(keeps_left
                                     ? "Traffic keeps to the left, as is usual in this part of the world."
                                     : "Traffic keeps to the right, as is usual in this part of the world.");
    return keeps_left ? DrivingSide::left : DrivingSide::right;
}

}  // namespace

Region region_of(const Extract& extract, Vec2 origin, std::optional<DrivingSide> given, Account& account) {
    constexpr double kmh = xml::kmh, mph = 0.44704, east_of_the_americas = -30;
    Region region{given ? *given : side_of(extract, origin, account),
                  {30 * kmh, 50 * kmh, 80 * kmh, 120 * kmh}};
    region.has_yellow_centre_lines = origin.x < east_of_the_americas && region.side == DrivingSide::right;
    region.uses_mph = holds(britain, origin) || holds(united_states, origin);
    if (holds(britain, origin)) region.limits = {30 * mph, 30 * mph, 60 * mph, 70 * mph};
    if (holds(united_states, origin)) region.limits = {25 * mph, 35 * mph, 55 * mph, 65 * mph};
    return region;
}

}  // namespace nearmiss::osm
