#include "runtime/cli/road_edits.h"

#include <fmt/ranges.h>

#include "runtime/app/road_edit/edit_road.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/passages.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/reference_line.h"
#include "runtime/story/roads.h"

namespace nearmiss::cli {
namespace {

using namespace road_edit;

/// As options are spelled.
std::string spelled(std::string_view name) {
    std::string word(name == "traffic_light" ? "lights" : name);
    for (char& letter : word)
        letter = letter == '_' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return word;
}

template <class Enum>
Enum choice(std::string_view option, std::string_view word) {
    std::vector<std::string> words;
    for (const std::string_view name : names_of(Enum{})) words.push_back(spelled(name));
    const auto found = std::ranges::find(words, spelled(word));
    if (found == words.end()) throw Error("{} {}: choose among {}", option, word, fmt::join(words, ", "));
    return static_cast<Enum>(found - words.begin());
}

/// Turns `--near` into `--road` and `--at`.
void find_road(const RoadNetwork& network, RoadArguments& given) {
    constexpr double reach = 15;
    if (!given.near) return;
    if (given.id || given.at) throw Error("give either --near, or --road and --at");
    const auto roads = story::roads_of(network);
    const auto place = roads->locate({*given.near});
    if (!place ||
        distance(roads->pose_of({place->road, place->s, place->lane}).position, *given.near) > reach)
        throw Error("--near {},{}: there is no road within {} m", given.near->x, given.near->y, reach);
    given.id = network.roads[place->road].id;
    given.at = place->s;
}

class EditRunner {
public:
    EditRunner(Scenario& scenario, const RoadArguments& given) : scenario_(scenario), given_(given) {}

    std::vector<std::string> run() {
        if (!given_.lanes.empty() && given_.lanes.size() != 2)
            throw Error("write --lanes as RIGHT,LEFT, such as 2,1");
        if (given_.driving_side)
            make(SetDrivingSide{choice<DrivingSide>("--drive-on", *given_.driving_side)});
        if (given_.branch || !given_.drawn.empty()) {
            draw();
        } else {
            edit_lanes();
            edit_rules();
            edit_shape();
        }
        if (count_ == 0) throw Error("say what to change, such as --lanes 2,1 or --limit 30");
        return std::move(notes_);
    }

private:
    void make(const Edit& edit) {
        ++count_;
        std::ranges::move(edit_road(scenario_, edit), std::back_inserter(notes_));
    }

    const Road& road() const {
        if (!given_.id) throw Error("name the road with --road ID or --near X,Y; --list shows them");
        return road_named(scenario_.road, *given_.id);
    }

    Stretch stretch() const { return {road().id, given_.from, given_.to, given_.at, given_.taper}; }

    /// The one that is named, or the only one with a junction, or the one nearer to `--at`.
    End end() const {
        const std::string& id = road().id;
        if (given_.end) return {id, choice<Contact>("--end", *given_.end)};
        if (given_.at) return {id, *given_.at < road().length() / 2 ? Contact::start : Contact::end};
        const bool at_start = what_meets(scenario_.road, {id, Contact::start}) == Meets::junction;
        if (at_start == (what_meets(scenario_.road, {id, Contact::end}) == Meets::junction))
            throw Error("say which end of road {} is meant, with --end start or --end end", id);
        return {id, at_start ? Contact::start : Contact::end};
    }

    double point() const {
        if (given_.at) return *given_.at;
        return given_.end ? s_of(road(), end().contact) : road().length() / 2;
    }

    void edit_lanes() {
        if (given_.type) make(SetLaneType{stretch(), *given_.lane, choice<LaneType>("--type", *given_.type)});
        if (given_.removed_lane) make(RemoveLane{stretch(), *given_.removed_lane});
        if (!given_.lanes.empty()) make(SetLaneCounts{stretch(), given_.lanes[0], given_.lanes[1]});
        if (const auto& lane = given_.added_lane) {
            const std::size_t colon = lane->find(':');
            make(AddLane{stretch(), choice<road_edit::Side>("--add-lane", lane->substr(0, colon)),
                         colon == lane->npos ? LaneType::driving
                                             : choice<LaneType>("--add-lane", lane->substr(colon + 1)),
                         given_.is_inner, given_.width});
        }
        if (given_.turn_lane)
            make(AddTurnLane{end(), choice<Turn>("--turn-lane", *given_.turn_lane),
                             given_.length.value_or(AddTurnLane().length)});
        if (given_.acceleration_lane)
            make(AddAccelerationLane{end(), given_.length.value_or(AddAccelerationLane().length)});
        if (given_.width && !given_.added_lane) make(SetLaneWidth{stretch(), given_.lane, *given_.width});
    }

    void edit_rules() {
        if (given_.limit) make(SetLimit{stretch(), given_.lane, *given_.limit / 3.6});
        if (given_.mark)
            make(SetMark{stretch(), given_.lane.value_or(0), choice<MarkType>("--mark", *given_.mark),
                         given_.is_yellow});
        if (given_.removed_crossing) make(RemoveCrossing{road().id, *given_.removed_crossing});
        if (given_.crossing) make(AddCrossing{road().id, *given_.crossing});
        if (given_.sign) make(SetControl{end(), choice<Control>("--sign", *given_.sign), given_.at});
        if (given_.turns.empty()) return;
        SetTurns turns{.end = end(), .lane = given_.lane};
        for (const std::string& turn : given_.turns) turns.turns.insert(choice<Turn>("--turns", turn));
        make(turns);
    }

    void edit_shape() {
        if (given_.raise) make(Raise{road().id, point(), *given_.raise, given_.reach});
        if (given_.move && given_.junction) make(MoveJunction{*given_.junction, *given_.move});
        if (given_.move && !given_.junction) make(MovePoint{road().id, point(), *given_.move, given_.reach});
        if (given_.split) make(SplitRoad{road().id, *given_.split});
        if (given_.joined) make(JoinRoads{road().id, *given_.joined});
        if (given_.deletes) make(DeleteRoad{road().id});
    }

    /// The options for lanes, width, limit and lights describe the new road, and no other applies.
    void draw() {
        const RoadArguments& g = given_;
        if (g.added_lane || g.removed_lane || g.turn_lane || g.acceleration_lane || g.type || g.mark ||
            g.crossing || g.removed_crossing || !g.turns.empty() || g.move || g.raise || g.split ||
            g.joined || g.deletes || (g.sign && choice<Control>("--sign", *g.sign) != Control::traffic_light))
            throw Error(
                "a new road takes --lanes, --width, --limit and --sign lights; make other edits afterwards");
        if (g.drawn.size() % 2 != 0) throw Error("write --draw as X,Y,X,Y and so on");
        DrawRoad edit{.pavements = !g.lacks_pavements, .bridges = g.bridges};
        RoadStroke& stroke = edit.stroke;
        if (g.branch) stroke.points = {place_of(road(), checked_s(road(), point())), *g.branch};
        for (std::size_t i = 0; i < g.drawn.size(); i += 2)
            stroke.points.push_back({g.drawn[i], g.drawn[i + 1]});
        const std::vector<Road>& roads = scenario_.road.roads;
        if (g.driving_side) edit.side = choice<DrivingSide>("--drive-on", *g.driving_side);
        if (!g.lanes.empty()) {
            const bool keeps_right = (roads.empty() ? edit.side : roads.front().side) == DrivingSide::right;
            stroke.forward_lanes = g.lanes[keeps_right ? 0 : 1];
            stroke.backward_lanes = g.lanes[keeps_right ? 1 : 0];
        }
        if (stroke.forward_lanes == 0) {
            std::swap(stroke.forward_lanes, stroke.backward_lanes);
            std::ranges::reverse(stroke.points);
        }
        stroke.lane_width = g.width.value_or(stroke.lane_width);
        if (g.limit) stroke.speed_limit = *g.limit / 3.6;
        stroke.lights = g.sign.has_value();

        std::set<std::string> old;
        for (const Road& each : roads) old.insert(each.id);
        make(edit);
        std::vector<std::string> added;
        for (const Road& each : scenario_.road.roads) {
            if (each.junction.empty() && !old.contains(each.id)) added.push_back(each.id);
        }
        notes_.push_back(fmt::format("These roads are new: {}.", fmt::join(added, ", ")));
    }

    Scenario& scenario_;
    const RoadArguments& given_;
    std::vector<std::string> notes_;
    int count_ = 0;
};

double tenths(double value) {
    return std::round(10 * value) / 10;
}

Json limit_of(const Lane& lane) {
    return lane.speed_limit ? Json(tenths(*lane.speed_limit * 3.6)) : Json("none");
}

std::string describe(const RoadNetwork& network, const End& end) {
    const Road& road = road_named(network, end.road);
    const Vec2 place = place_of(road, s_of(road, end.contact));
    const Meets meets = what_meets(network, end);
    std::string words = fmt::format("{:.1f},{:.1f} ", place.x, place.y);
    words += meets == Meets::nothing ? "open"
                                     : fmt::format("{} {}", meets == Meets::road ? "road" : "junction",
                                                   link_at(road, end.contact)->id);
    if (const Control control = control_of(network, end); control != Control::none)
        words += " " + spelled(name_of(control));
    return words;
}

Json lanes_of(const RoadNetwork& network, const Road& road) {
    Json rows = Json::array();
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        for (const Lane& lane : road.sections[i].lanes) {
            const Contact exit = runs_along(road, lane) ? Contact::end : Contact::start;
            std::vector<std::string_view> turns;
            if (i == section_of(road, exit)) {
                for (const Turn turn : turns_from(network, {road.id, exit}, lane.id))
                    turns.push_back(name_of(turn));
            }
            rows.push_back({{"from", tenths(road.sections[i].s)},
                            {"to", tenths(section_end(road, i))},
                            {"lane", lane.id},
                            {"type", name_of(lane.type)},
                            {"width", std::round(100 * std::max(width_at(road, i, lane, Contact::start),
                                                                width_at(road, i, lane, Contact::end))) /
                                          100},
                            {"limit", limit_of(lane)},
                            {"turns", fmt::format("{}", fmt::join(turns, ","))}});
        }
    }
    return rows;
}

}  // namespace

std::vector<std::string> edit_roads(Scenario& scenario, RoadArguments arguments) {
    find_road(scenario.road, arguments);
    try {
        return EditRunner(scenario, arguments).run();
    } catch (const Refusal& refusal) {
        throw Error("{} (at x = {:.1f}, y = {:.1f})", refusal.what(), refusal.place.x, refusal.place.y);
    }
}

Json list_roads(const RoadNetwork& network, RoadArguments arguments) {
    find_road(network, arguments);
    if (arguments.id)
        return {{"road", *arguments.id}, {"lanes", lanes_of(network, road_named(network, *arguments.id))}};
    Json rows = Json::array();
    for (const Road& road : network.roads) {
        if (!road.junction.empty()) continue;
        const double middle = road.length() / 2;
        const std::vector<Lane>& lanes = road.sections[section_at(road, middle)].lanes;
        const auto driving = std::ranges::find(lanes, LaneType::driving, &Lane::type);
        rows.push_back(
            {{"road", road.id},
             {"name", road.name},
             {"length", tenths(road.length())},
             {"lanes", fmt::format("{},{}", count_driving_lanes(road, middle, road_edit::Side::right),
                                   count_driving_lanes(road, middle, road_edit::Side::left))},
             {"limit", driving == lanes.end() ? Json("none") : limit_of(*driving)},
             {"start", describe(network, {road.id, Contact::start})},
             {"end", describe(network, {road.id, Contact::end})}});
    }
    return {{"roads", rows}};
}

}  // namespace nearmiss::cli
