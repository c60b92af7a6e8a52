#include <set>

#include "runtime/core/random.h"
#include "runtime/road/scenery_solids.h"
#include "tests/plugins/map_cases.h"
#include "tests/plugins/street_map.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

constexpr Vec2 centre{0, 0}, west{-100, 0}, east{100, 0}, north{0, 100}, south{0, -100};
const StreetMap::Tags residential{{"highway", "residential"}}, primary{{"highway", "primary"}};

StreetMap::Tags with(StreetMap::Tags tags, const StreetMap::Tags& more) {
    tags.insert(more.begin(), more.end());
    return tags;
}

std::string assumed_in(const Scenario& scenario) {
    return fmt::to_string(fmt::join(scenario.account.assumed, "\n"));
}

/// The compass points at which traffic from that point can leave the map, without changing lanes.
std::string exits_from(const LaneGraph& graph, Vec2 point) {
    std::set<char> exits;
    std::set<const GraphLane*> seen;
    for (std::vector open{&lane_nearest(graph, point)}; !open.empty();) {
        const GraphLane* lane = open.back();
        open.pop_back();
        if (!seen.insert(lane).second) continue;
        const Vec2 end = lane->centre.points().back();
        if (lane->successors.empty())
            exits.insert(std::abs(end.x) > std::abs(end.y) ? (end.x > 0 ? 'E' : 'W')
                                                           : (end.y > 0 ? 'N' : 'S'));
        for (const int next : lane->successors) open.push_back(&graph.lanes[next]);
    }
    return {exits.begin(), exits.end()};
}

/// The kinds of lane across a road along x, from north to south, as their first letters.
std::string lanes_across(const LaneGraph& graph, double x) {
    std::map<double, char, std::greater<>> kinds;
    for (const GraphLane& lane : graph.lanes) {
        const Vec2 nearest = lane.centre.point_at(lane.centre.project({x, 0}).s);
        const bool runs_east = lane.centre.points().back().x > lane.centre.points().front().x;
        if (std::abs(nearest.x - x) < 0.1)
            kinds[nearest.y] = lane.type == LaneType::driving
                                   ? (runs_east ? '>' : '<')
                                   : name_of(lane.type)[lane.type == LaneType::shoulder];
    }
    std::string letters;
    for (const auto& [y, kind] : kinds) letters += kind;
    return letters;
}

Control control_at(const LaneGraph& graph, Vec2 point) {
    const std::optional<StopLine>& line = lane_nearest(graph, point).stop_line;
    return line ? line->control : Control::none;
}

std::vector<std::string> export_faults(const Scenario& scenario, const char* name) {
    std::vector<std::string> texts;
    for (const ExportFault& fault :
         faults_in(shipped_plugins(), scenario, outputs_of(shipped_plugins(), scenario, name)))
        texts.push_back(fault.text);
    return texts;
}

/// A grid of bent streets of every kind, some of them very close together.
StreetMap random_town(Random& random) {
    constexpr int size = 4;
    StreetMap map(random.chance(0.5) ? 48 : 52, -1);
    std::array<std::array<Vec2, size>, size> nodes{};
    for (double x = 0; auto& column : nodes) {
        x += random.uniform(10, 90);
        for (double y = 0; Vec2& node : column)
            map.node(node = {x + random.uniform(-8, 8), y += random.uniform(10, 70)},
                     {{"highway", random.pick(std::vector{"", "", "stop", "traffic_signals"})}});
    }
    const auto add = [&](Vec2 from, Vec2 to) {
        const Vec2 bend =
            lerp(from, to, random.uniform(0.1, 0.9)) + Vec2{random.uniform(-6, 6), random.uniform(-6, 6)};
        map.node(bend, {{"highway", random.pick(std::vector{"crossing", "traffic_signals", "give_way", ""})},
                        {"crossing", "marked"}});
        const char* one_way = random.pick(std::vector{"no", "no", "yes", "-1"});
        for (const auto& points : {std::vector{from, bend}, {bend, to}})
            map.way(points, {{"highway",
                              random.pick(std::vector{"primary", "residential", "service", "motorway_link"})},
                             {"oneway", one_way},
                             {"lanes", std::to_string(random.integer(0, 4))},
                             {"cycleway", random.pick(std::vector{"no", "lane", "opposite_lane"})},
                             {"parking:left", random.pick(std::vector{"no", "lane"})},
                             {"layer", random.chance(0.1) ? "1" : "0"}});
    };
    for (int x = 0; x < size; ++x) {
        for (int y = 0; y < size; ++y) {
            if (x + 1 < size && random.chance(0.8)) add(nodes[x][y], nodes[x + 1][y]);
            if (y + 1 < size && random.chance(0.8)) add(nodes[x][y], nodes[x][y + 1]);
        }
    }
    return map;
}

}  // namespace

TEST_CASE("OpenStreetMap: tags give the lanes across a road") {
    const auto [tags, lanes] = GENERATE(table<StreetMap::Tags, std::string>(
        {{{{"lanes", "4"}}, "<<>>"},
         {{{"lanes", "3"}, {"lanes:backward", "2"}}, "<<>"},
         {{{"lanes", "3"}, {"lanes:both_ways", "1"}}, "<>"},
         {{{"lanes", "3"}, {"oneway", "yes"}}, ">>>"},
         {{{"lanes", "2"}, {"oneway", "-1"}, {"cycleway", "lane"}}, "b<<"},
         {{{"oneway", "Yes "}, {"turn:lanes", "left|through|right"}}, ">>>"},
         {{{"cycleway:right", "lane"}, {"sidewalk", "both"}, {"parking:left", "lane"}}, "sp<>bs"},
         {{{"cycleway", "track"}, {"parking:lane:both", "parallel"}, {"sidewalk", "left"}}, "sbp<>pb"},
         {{{"lanes", "1"}, {"oneway", "yes"}, {"cycleway", "opposite_lane"}}, "b>"},
         {{{"highway", "motorway"}}, "h>>h"},
         {{{"highway", "residential"}}, "s<>s"}}));
    StreetMap map;
    map.way({west, east}, with(tags, primary));
    CHECK(lanes_across(lane_graph_of(map.opened().road), 10) == lanes);
}

TEST_CASE("OpenStreetMap: widths, placement and limits are read, and what is missing is listed") {
    StreetMap map;
    map.way({west, centre}, with(primary, {{"oneway", "yes"},
                                           {"lanes", "2"},
                                           {"width", "24'"},
                                           {"placement", "left_of:1"},
                                           {"maxspeed", "45 mph"}}));
    map.way({{0, 50}, {100, 50}},
            {{"highway", "tertiary"}, {"maxspeed:forward", "70"}, {"maxspeed", "DE:zone30"}});
    map.way({{0, -50}, {100, -50}}, {{"highway", "living_street"}});
    map.way({{0, -80}, {100, -80}}, {{"highway", "service"}, {"service", "driveway"}});
    const Scenario scenario = map.opened();
    const LaneGraph graph = lane_graph_of(scenario.road);
    const GraphLane& first = lane_nearest(graph, {-50, 0});
    CHECK(first.width.front() == Approx(12 * 0.3048));
    CHECK(first.centre.points().front().y == Approx(-6 * 0.3048).margin(0.02));
    CHECK(first.speed_limit == Approx(45 * 0.44704));
    CHECK(lane_nearest(graph, {50, 48}).speed_limit == Approx(70 / 3.6));
    CHECK(lane_nearest(graph, {50, 52}).speed_limit == Approx(30 / 3.6));
    CHECK_THAT(assumed_in(scenario), ContainsSubstring("Ways without a speed limit (1)") &&
                                         ContainsSubstring("living_street 7 km/h") &&
                                         ContainsSubstring("Ways without a number of lanes (2)"));
    CHECK_THAT(not_done_in(scenario), ContainsSubstring("driveway"));
    CHECK(map.opened({{"roads", "all"}}).road.roads.size() == scenario.road.roads.size() + 1);
}

TEST_CASE("OpenStreetMap: the driving side follows from the place, the roundabouts or the option") {
    const auto side_of = [](const StreetMap& map, const ReadOptions& options = {}) {
        return map.opened(options).road.roads.front().side;
    };
    const auto street_at = [](double latitude, double longitude) {
        StreetMap map(latitude, longitude);
        map.way({west, east}, residential);
        return map;
    };
    // London, Dublin, Tokyo, Sydney, Delhi, Bangkok, Johannesburg, Nairobi and Singapore.
    for (const auto& [latitude, longitude] : {Vec2{51.5, -0.1},
                                              {53.3, -6.3},
                                              {35.7, 139.7},
                                              {-33.9, 151.2},
                                              {28.6, 77.2},
                                              {13.8, 100.5},
                                              {-26.2, 28},
                                              {-1.3, 36.8},
                                              {1.3, 103.8}})
        CHECK(side_of(street_at(latitude, longitude)) == DrivingSide::left);
    // Calais, Busan, Taipei, Manila, Shenzhen, Yangon, Hanoi, Kigali and San Francisco.
    for (const auto& [latitude, longitude] : {Vec2{50.95, 1.85},
                                              {35.2, 129.1},
                                              {25, 121.5},
                                              {14.6, 121},
                                              {22.55, 114.1},
                                              {16.8, 96.2},
                                              {21, 105.8},
                                              {-1.95, 30.1},
                                              {37.8, -122.4}})
        CHECK(side_of(street_at(latitude, longitude)) == DrivingSide::right);
    StreetMap clockwise = street_at(48, 11);
    clockwise.way({east, {120, 20}, {140, 0}, {120, -20}, east}, with(primary, {{"junction", "roundabout"}}));
    CHECK(side_of(clockwise) == DrivingSide::left);
    CHECK(side_of(clockwise, {{"side", "right"}}) == DrivingSide::right);
}

TEST_CASE("OpenStreetMap: lanes turn as their arrows and the restrictions say, on either side of the road") {
    const bool keeps_left = GENERATE(false, true);
    StreetMap map;
    map.way({{-200, 0}, west}, with(primary, {{"lanes", "2"}}));
    map.way({west, centre},
            with(primary,
                 {{"lanes", "4"}, {"lanes:forward", "3"}, {"turn:lanes:forward", "left|through|right"}}));
    map.way({centre, east}, primary);
    const int from_north = map.way({north, centre}, residential),
              to_south = map.way({centre, south}, residential);
    map.restrict("no_straight_on", from_north, "node", map.node(centre), to_south);
    const LaneGraph graph = lane_graph_of(map.opened({{"side", keeps_left ? "left" : "right"}}).road);

    const double leftmost = keeps_left ? 4.9 : 1.6, kerb = keeps_left ? -1 : 1;
    CHECK(exits_from(graph, {-30, leftmost}) == "N");
    CHECK(exits_from(graph, {-30, leftmost - 3.25}) == "E");
    CHECK(exits_from(graph, {-30, leftmost - 6.5}) == "S");
    CHECK(exits_from(graph, {-190, -kerb}) == "ENS");
    CHECK(exits_from(graph, {-kerb, 50}) == "EW");
    CHECK(exits_from(graph, {kerb, -50}) == "ENW");
    CHECK(control_at(graph, {kerb, -50}) == Control::give_way);
    CHECK(control_at(graph, {50, kerb}) == Control::none);
}

TEST_CASE(
    "OpenStreetMap: where a divided road crosses another, its nodes make one junction with one set of "
    "lights") {
    StreetMap map;
    const StreetMap::Tags half = with(primary, {{"oneway", "yes"}, {"lanes", "2"}});
    const int from_west = map.way({{-100, -6}, {0, -6}}, half);
    map.way({{0, -6}, {100, -6}}, half);
    map.way({{100, 6}, {0, 6}, {-100, 6}}, half);
    map.way({south, {0, -22}, {0, -6}}, residential);
    const int middle = map.way({{0, -6}, {0, 6}}, residential),
              to_north = map.way({{0, 6}, north}, residential);
    map.node({0, 6}, {{"highway", "traffic_signals"}});
    map.node({0, -22}, {{"highway", "crossing"}, {"crossing", "traffic_signals"}});
    map.restrict("no_left_turn", from_west, "way", middle, to_north);
    const Scenario scenario = map.opened();
    const LaneGraph graph = lane_graph_of(scenario.road);
    CHECK(scenario.road.junctions.size() == 1);
    CHECK(scenario.signals.size() == 4);
    CHECK(exits_from(graph, {-50, -4.4}) == "E");
    CHECK(exits_from(graph, {-50, -7.6}) == "ES");
    CHECK(exits_from(graph, {50, 4.4}) == "SW");
    CHECK(exits_from(graph, {1.5, -50}) == "ENW");
    // It waits before the crossing.
    const GraphLane& from_south = lane_nearest(graph, {1.5, -50});
    REQUIRE(from_south.stop_line);
    CHECK(from_south.centre.point_at(from_south.stop_line.value_or(StopLine()).s).y ==
          Approx(-24.5).margin(0.1));
}

TEST_CASE("OpenStreetMap: signs face their traffic, and two lights on one road both hold") {
    StreetMap map;
    map.way({west, {-15, 0}, centre, {15, 0}, east}, residential);
    map.way({north, {0, 60}, centre}, residential);
    map.node({-15, 0}, {{"highway", "stop"}});
    map.node({15, 0}, {{"highway", "give_way"}, {"direction", "backward"}});
    const LaneGraph signs = lane_graph_of(map.opened().road);
    CHECK(control_at(signs, {-50, -1.5}) == Control::stop);
    CHECK(control_at(signs, {50, 1.5}) == Control::give_way);
    for (const Vec2 free : {Vec2{-50, 1.5}, {50, -1.5}, {-1.5, 50}})
        CHECK(control_at(signs, free) == Control::none);

    map.node(centre, {{"highway", "traffic_signals"}});
    map.node({0, 60}, {{"highway", "crossing"}, {"crossing", "traffic_signals"}});
    const LaneGraph lights = lane_graph_of(map.opened().road);
    for (const Vec2 held : {Vec2{-1.5, 90}, {-1.5, 15}, {1.5, 50}})
        CHECK(control_at(lights, held) == Control::traffic_light);
}

TEST_CASE("OpenStreetMap: a roundabout is driven round its island, and its arms give way") {
    const double radius = GENERATE(7.0, 12.0, 25.0);
    StreetMap map;
    std::vector<Vec2> ring;
    for (int i = 0; i <= 16; ++i) ring.push_back(radius * direction_of(i % 16 * pi / 8));
    map.way(ring, with(primary, {{"junction", "roundabout"}}));
    for (int i = 0; i < 16; i += 4) map.way({ring[i], 100 * direction_of(i * pi / 8)}, primary);
    const LaneGraph graph = lane_graph_of(map.opened().road);
    CHECK(exits_from(graph, {-60, -1.6}) == "ENSW");
    CHECK(control_at(graph, {-60, -1.6}) == Control::give_way);
    for (const GraphLane& lane : graph.lanes) CHECK(lane.centre.project(centre).distance > radius - 1.5);
}

TEST_CASE("OpenStreetMap: slip roads leave and join on their own side, and a bridge clears the motorway") {
    StreetMap map;
    const StreetMap::Tags link{{"highway", "motorway_link"}};
    map.way({{-600, 0}, {-300, 0}, {300, 0}, {600, 0}}, {{"highway", "motorway"}, {"lanes", "3"}});
    map.way({{-300, 0}, {-200, -15}, {0, -200}}, link);
    map.way({{0, -200}, {200, -15}, {300, 0}}, link);
    map.way({{0, -700}, {0, -200}, {0, -30}}, primary);
    map.way({{0, -30}, {0, 30}}, with(primary, {{"bridge", "yes"}, {"layer", "2"}}));
    map.way({{0, 30}, {0, 700}}, primary);
    const LaneGraph graph = lane_graph_of(map.opened().road);
    CHECK(exits_from(graph, {-500, 3.5}) == "E");
    CHECK(exits_from(graph, {-500, -3.5}) == "ENS");
    const GraphLane& bridge = lane_nearest(graph, {1.6, 20});
    CHECK(bridge.centre.value_at(bridge.z, bridge.centre.project(centre).s) == Approx(6).margin(0.1));
    CHECK(std::ranges::max(lane_nearest(graph, {-20, 0}).z) < 0.1);
    for (std::size_t i = 1; i < bridge.z.size(); ++i) CHECK(std::abs(bridge.z[i] - bridge.z[i - 1]) < 0.08);
    const GraphLane& joining = graph.lanes[lane_nearest(graph, {200, -15}).successors.at(0)];
    CHECK(joining.centre.points().back().y == Approx(-3.5).margin(0.1));
}

TEST_CASE("OpenStreetMap: scenery has its height, and keeps clear of the lanes") {
    StreetMap map;
    map.way({west, east}, residential);
    const int tall = map.way({{0, 10}, {20, 10}, {20, 20}, {0, 20}, {0, 10}},
                             {{"building", "yes"}, {"building:levels", "5"}});
    map.way({{40, -20}, {50, -20}, {50, 20}, {40, 20}, {40, -20}}, {{"building", "yes"}, {"height", "12 m"}});
    map.way({{-20, -20}, {-20, 20}}, {{"barrier", "wall"}});
    map.node({-40, 3.5}, {{"natural", "tree"}});
    const Scenario scenario = map.opened();
    const std::vector<SceneryObject>& scenery = scenario.road.scenery;
    REQUIRE(scenery.size() == 6);
    CHECK(std::ranges::find(scenery, fmt::format("w{}", tall), &SceneryObject::id)->height == 15);
    CHECK(std::ranges::count(scenery, 12.0, &SceneryObject::height) == 2);
    for (const SceneryObject& object : scenery) {
        for (const Prism& solid : solids_of(object)) {
            // A crown may hang over the pavement.
            for (const Vec2 corner : solid.footprint)
                CHECK(std::abs(corner.y) > (solid.bottom > 2 ? 2.9 : 4.99));
        }
    }
}

TEST_CASE("OpenStreetMap: a place and a radius crop it, and what is too large is refused with how to crop") {
    StreetMap map;
    map.way({{-900, 0}, {900, 0}}, primary);
    map.way({{500, 500}, {520, 500}, {520, 520}, {500, 500}}, {{"building", "yes"}});
    for (const char* place : {"48.0, 11.0", "48,0 11,0", "48°0'0\"N 11°00'00.0\"E"}) {
        const Scenario cropped = map.opened({{"place", place}, {"radius", "120 m"}});
        CHECK(cropped.road.roads.at(0).length() == Approx(240).margin(0.1));
        CHECK(cropped.road.scenery.empty());
    }
    CHECK_THROWS_WITH(map.opened({{"place", "11,48"}}), ContainsSubstring("latitude first"));
    CHECK_THROWS_WITH(map.opened({{"place", "Munich"}}), ContainsSubstring("not a latitude"));
    CHECK_THROWS_WITH(map.opened({{"place", "48.005,11"}, {"radius", "50"}}),
                      ContainsSubstring("no street within 50 m"));

    const TemporaryFolder folder;
    write_file(folder / "country.osm.pbf", "");
    fs::resize_file(folder / "country.osm.pbf", 100 << 20);
    CHECK_THROWS_AS(open_scenario(shipped_plugins(), folder / "country.osm.pbf"), OptionError);
    for (int i = 1; i < 30; ++i) map.way({{-10'000, 100.0 * i}, {10'000, 100.0 * i}}, primary);
    CHECK_THROWS_WITH(open_as("wide.osm", map.xml()), ContainsSubstring("500 km of road; crop it"));
}

TEST_CASE("OpenStreetMap: PBF gives what XML gives, and JOSM's deletions count") {
    require_program("osmium");
    const TemporaryFolder folder;
    write_file(folder / "a.osm", sample("streets.osm"));
    const Scenario from_xml = open_scenario(shipped_plugins(), folder / "a.osm");
    for (const char* name : {"b.osm.pbf", "b.osm.bz2"}) {
        REQUIRE(run_process({"osmium", "cat", folder / "a.osm", "-o", folder / name}).status == 0);
        CHECK(open_scenario(shipped_plugins(), folder / name).road == from_xml.road);
    }
    CHECK(from_xml.road.roads.front().name == "Große Straße, A=1");
    CHECK_THROWS_WITH(open_as("cut.osm.pbf", read_file(folder / "b.osm.pbf").substr(0, 300)),
                      ContainsSubstring("cut off"));
    const Scenario deleted =
        open_as("c.osm", edited(sample("streets.osm"), "<way id=\"28\"", "<way id=\"28\" action=\"delete\""));
    CHECK(deleted.road.scenery.size() + 1 == from_xml.road.scenery.size());
}

TEST_CASE("OpenStreetMap: the credit is in every export of the road, and comes back from it") {
    const Scenario scenario = open_as("streets.osm", sample("streets.osm"));
    REQUIRE_THAT(scenario.road.credit, ContainsSubstring("OpenStreetMap contributors"));
    const TemporaryFolder folder;
    for (const std::string extension : {"nearmiss", "xodr", "xosc", "xml", "osm", "html"}) {
        CAPTURE(extension);
        const fs::path file = folder / ("map." + extension);
        save_scenario(shipped_plugins(), scenario, file);
        CHECK(read_file(file).find(scenario.road.credit) != std::string::npos);
        if (extension != "html")
            CHECK(open_scenario(shipped_plugins(), file).road.credit == scenario.road.credit);
    }
}

TEST_CASE("OpenStreetMap: random towns export without a fault") {
    for (int seed = 0; seed < 25; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Scenario scenario = random_town(random).opened();
        CHECK_THAT(export_faults(scenario, "town.xodr"), Catch::Matchers::IsEmpty());
        CHECK_THAT(export_faults(scenario, "town.osm"), Catch::Matchers::IsEmpty());
    }
}

TEST_CASE(
    "OpenStreetMap: the ten extracts export without a fault, and the Lanelet2 library routes across their "
    "junctions") {
    require_map_judge("lanelet2");
    const TemporaryFolder folder;
    REQUIRE(run_process({"tar", "-xf", data_path("archives/openstreetmap.tar.zst"), "-C", folder.path()})
                .status == 0);
    std::vector<std::string> exports;
    std::vector<std::size_t> links;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "openstreetmap")) {
        const fs::path& file = entry.path();
        if (file.extension() != ".osm") continue;
        CAPTURE(file);
        const Scenario scenario = open_scenario(shipped_plugins(), file);
        CHECK_THAT(export_faults(scenario, "map.xodr"), Catch::Matchers::IsEmpty());
        exports.push_back(save_scenario(shipped_plugins(), scenario, folder / file.filename()).front());
        links.push_back(0);
        for (const GraphLane& lane : lane_graph_of(scenario.road).lanes)
            links.back() += lane.type == LaneType::driving ? lane.successors.size() : 0;
    }
    REQUIRE(exports.size() == 10);
    for (std::size_t i = 0; const nlohmann::json& map : judged_by("lanelet2_routes", exports)) {
        CAPTURE(exports[i]);
        CHECK(map["errors"].empty());
        CHECK(map["links"] == links[i++]);
        CHECK(map["turns"] > 0);
        CHECK(map["turns_crossed"] == map["turns"]);
    }
}

TEST_CASE("Lanelet2: an export has the rules that Autoware needs, and opens again in the same place") {
    require_map_judge("lanelet2");
    const Scenario scenario = open_as("streets.osm", sample("streets.osm"));
    const TemporaryFolder folder;
    save_scenario(shipped_plugins(), scenario, folder / "lanelet2_map.osm");
    CHECK_THAT(read_file(folder / "map_projector_info.yaml"),
               ContainsSubstring("TransverseMercator") && ContainsSubstring("latitude: 48.0000"));
    const nlohmann::json map = judged_by("lanelet2_routes", {folder / "lanelet2_map.osm"}).at(0);
    CHECK(map["errors"].empty());
    CHECK(map["rules"]["traffic_light"] == 4);
    CHECK(map["rules"]["traffic_sign"] == 2);
    CHECK(map["rules"]["right_of_way"] >= 5);
    CHECK(map["crosswalks"] == 1);
    CHECK(map["lane_changes"] > 0);
    CHECK(map["kmh"] == nlohmann::json{30, 50, 80});

    const Scenario again = open_scenario(shipped_plugins(), folder / "lanelet2_map.osm");
    CHECK(again.road.geo_reference == scenario.road.geo_reference);
    CHECK(again.signals.size() == scenario.signals.size());
    const LaneGraph lanes = lane_graph_of(again.road);
    for (const GraphLane& lane : lane_graph_of(scenario.road).lanes) {
        const Vec2 middle = lane.centre.point_at(lane.centre.length() / 2);
        if (lane.type == LaneType::driving && !lane.in_junction)
            CHECK(lane_nearest(lanes, middle).centre.project(middle).distance < 0.5);
    }
}
