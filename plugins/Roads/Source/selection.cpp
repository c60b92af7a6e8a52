#include "plugins/Roads/Source/selection.h"

#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/reference_line.h"
#include "runtime/story/roads.h"

namespace nearmiss::editor {

using road_edit::find_id;

road_edit::Stretch RoadSelection::stretch() const {
    if (!other_end) return {.road = road, .at = s};
    return {road, std::min(s, *other_end), std::max(s, *other_end), s};
}

std::optional<RoadSelection> road_at(const RoadNetwork& network, Vec2 point, double reach) {
    const auto roads = story::roads_of(network);
    std::optional<story::RoadPlace> place = roads->locate({point});
    if (!place) return std::nullopt;
    const Road& road = network.roads[place->road];
    const CrossSection cut = cross_section(road, section_at(road, place->s), place->s);
    if (distance(cut.point(std::clamp(roads->t_of(*place), cut.edges.back(), cut.edges.front())), point) >
        reach)
        return std::nullopt;
    if (const double end = place->s < road.length() / 2 ? 0 : road.length(); std::abs(place->s - end) < reach)
        place = roads->at(place->road, end, roads->t_of(*place));
    return still_selected(network, RoadSelection{road.id, place->s, place->lane});
}

std::optional<RoadSelection> still_selected(const RoadNetwork& network,
                                            std::optional<RoadSelection> selection) {
    const Road* road = selection ? find_id(network.roads, selection->road) : nullptr;
    if (!road) return std::nullopt;
    auto& [id, s, lane, other_end] = *selection;
    s = std::min(s, road->length());
    if (other_end) other_end = std::min(*other_end, road->length());
    if (lane && !find_id(road->sections[section_at(*road, s)].lanes, *lane)) lane.reset();
    return selection;
}

std::vector<RoadHandle> handles_of(const RoadNetwork& network, const Road& road) {
    constexpr double spacing = 40;
    if (!road.junction.empty()) {
        const std::vector<road_edit::End> ends = road_edit::ends_at(network, road.junction);
        Vec2 centre;
        for (const auto& [id, contact] : ends) {
            const Road& arm = road_edit::road_named(network, id);
            centre = centre + (1 / static_cast<double>(ends.size())) *
                                  road_edit::place_of(arm, road_edit::s_of(arm, contact));
        }
        return ends.empty() ? std::vector<RoadHandle>() : std::vector{RoadHandle{centre}};
    }
    std::vector<RoadHandle> handles;
    const int parts = 1 + static_cast<int>(road.length() / spacing);
    for (int i = 0; i <= parts; ++i) {
        const double s = road.length() * i / parts;
        handles.push_back({road_edit::place_of(road, s), s});
    }
    return handles;
}

void draw_selection(Canvas& canvas, const Road& road, const RoadSelection& selection) {
    const double spacing = std::max(1.0, road.length() / 2000);
    const road_edit::Stretch stretch = selection.stretch();
    const std::vector<int> run = selection.lane ? road_edit::run_of(road, {selection.s, *selection.lane})
                                                : std::vector<int>(road.sections.size());
    std::vector<Vec2> left, right;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        const double from = std::max(road.sections[i].s, stretch.from.value_or(0));
        const double to = std::min(section_end(road, i), stretch.to.value_or(road.length()));
        if (to <= from) continue;
        const std::vector<Lane>& lanes = road.sections[i].lanes;
        const auto index =
            static_cast<std::size_t>(std::ranges::find(lanes, run[i], &Lane::id) - lanes.begin());
        std::vector<Vec2> band;
        const std::vector<CrossSection> cuts = cross_sections(road, i, from, to, spacing);
        for (const CrossSection& cut : cuts) {
            left.push_back(cut.point(cut.edges.front()));
            right.push_back(cut.point(cut.edges.back()));
            if (index < lanes.size()) band.push_back(cut.point(cut.edges[index]));
        }
        if (band.empty()) continue;
        for (auto cut = cuts.rbegin(); cut != cuts.rend(); ++cut)
            band.push_back(cut->point(cut->edges[index + 1]));
        canvas.polygon(band, palette::selection.faded(0.25));
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    if (!left.empty()) canvas.polygon(left, palette::none, {palette::selection, 1.5});
    const CrossSection here = cross_section(road, section_at(road, selection.s), selection.s);
    canvas.line(std::array{here.point(here.edges.front()), here.point(here.edges.back())},
                {palette::selection, 1.5});
}

}  // namespace nearmiss::editor
