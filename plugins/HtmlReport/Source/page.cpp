#include "plugins/HtmlReport/Source/page.h"

#include <ranges>

#include "plugins/HtmlReport/Source/pictures.h"
#include "runtime/io/html.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/first_sight.h"
#include "runtime/metrics/report.h"

namespace nearmiss::html {
namespace {

using xml::add;

/// The tables list every finding and note; more pictures than this would only make the page heavy.
constexpr std::size_t most_pictures = 24;

constexpr auto style = R"(
.moments, .plots { display: grid; gap: 1.2em; grid-template-columns: repeat(auto-fill, minmax(26em, 1fr)) }
.plots { margin-top: 2em; grid-template-columns: repeat(auto-fill, minmax(18em, 1fr)) }
)";

std::string heading_of(std::string key) {
    std::ranges::replace(key, '_', ' ');
    return key;
}

void add_value(Node parent, const Json& value) {
    if (value.is_null() || (value.is_structured() && value.empty())) {
        add_text(parent, "span", "none");
    } else if (value.is_object()) {
        const Node table = add(parent, "table");
        for (const auto& [key, member] : value.items()) {
            const Node row = add(table, "tr");
            add_text(row, "th", heading_of(key));
            add_value(add(row, "td"), member);
        }
    } else if (value.is_array() && value.front().is_object()) {
        const Node table = add(parent, "table");
        const Node head = add(table, "tr");
        for (const auto& column : value.front().items()) add_text(head, "th", heading_of(column.key()));
        for (const Json& cells : value) {
            const Node row = add(table, "tr");
            for (const Json& cell : cells) add_value(add(row, "td"), cell);
        }
    } else if (value.is_array()) {
        const Node list = add(parent, "ul");
        for (const Json& item : value) add_value(add(list, "li"), item);
    } else {
        parent.text() = (value.is_string()    ? value.get<std::string>()
                         : value.is_boolean() ? (value.get<bool>() ? "yes" : "no")
                                              : value.dump())
                            .c_str();
    }
}

std::string verdict_on(const Rollout& rollout) {
    std::string verdict = rollout.verdict ? fmt::format("This rollout is {}.", name_of(*rollout.verdict))
                                          : "This rollout has no verdict.";
    if (!rollout.sign_off) return verdict;
    const SignOff& given = *rollout.sign_off;
    return fmt::format("{} {} {} it at {}{}.", verdict, given.reviewer, name_of(given.verdict), given.time,
                       given.lapse.empty() ? "" : ", but " + given.lapse);
}

struct Moment {
    int frame = 0;
    std::vector<std::string> actors;
    std::string caption;
    bool has_shadows = false;
};

std::vector<Moment> moments_of(const Scenario& scenario, const Rollout& rollout, const Criticality& ego) {
    std::vector<Moment> moments{{0, {}, "the start"}};
    if (const auto metric = ego.most_critical()) {
        const Reading& worst = *ego.worst(*metric);
        moments.push_back({worst.frame,
                           {std::string(ego_id), worst.other},
                           fmt::format("the ego's most critical moment, with {} ({} {:.2f})", worst.other,
                                       name_of(*metric), worst.value)});
    }
    for (const FirstSight& sight : first_sights_of(scenario, rollout, ego) | std::views::take(1)) {
        if (const auto emergence = sight.again ? sight.again : sight.first; emergence && emergence->frame > 0)
            moments.push_back(
                {emergence->frame,
                 {std::string(ego_id), sight.actor},
                 fmt::format("{} is {}. The ego cannot see the shaded areas", sight.actor, describe(sight)),
                 true});
    }
    for (const Note& note : scenario.notes) moments.push_back({note.frame, {note.actor}, note.text});
    for (const Finding& finding : findings_of(scenario, rollout))
        moments.push_back({finding.frame, {finding.actor, finding.other}, describe(finding)});
    moments.resize(std::min(moments.size(), most_pictures));
    std::ranges::stable_sort(moments, {}, &Moment::frame);
    return moments;
}

void add_moments(Node grid, const Scenario& scenario, const Rollout& rollout, const Criticality& ego) {
    constexpr double surroundings = 18;
    const RoadPicture road(scenario.road);
    const Extent action = action_extent(scenario, rollout);
    for (const auto& [frame, actors, caption, has_shadows] : moments_of(scenario, rollout, ego)) {
        Extent extent;
        for (const std::string& actor : actors) {
            const Track* track = rollout.find_track(actor);
            if (track && track->at(frame)) extent.add(track->at(frame)->position);
        }
        if (extent.empty()) extent = action.empty() ? road.extent() : action;
        const Node figure = add(grid, "figure");
        add_picture(figure, scenario, rollout, road, extent.grown(surroundings), frame, actors,
                    has_shadows ? surroundings_of(scenario).get() : nullptr);
        add_text(figure, "figcaption", fmt::format("{:.1f} s: {}", time_of(frame), caption));
    }
}

void add_plots(Node grid, const Criticality& ego, int last_frame) {
    for (int i = 0; i < metric_count; ++i) {
        const auto metric = static_cast<Metric>(i);
        if (ego.readings(metric).empty()) continue;
        const Node figure = add(grid, "figure");
        add_text(figure, "figcaption", heading_of(std::string(name_of(metric))));
        add_plot(figure, ego.readings(metric), last_frame);
    }
}

}  // namespace

std::string page_of(const Scenario& scenario, const std::string& title) {
    const Rollout rollout = current_rollout(scenario);
    const Criticality ego(scenario, rollout, ego_id);
    pugi::xml_document document;
    const Node body = add_page(document, title, style);
    Json report = report_of(scenario);
    add_text(add(body, "p"), "strong", "Result: " + report["result"].get<std::string>());
    if (report.contains("reason")) add_text(body, "p", report["reason"]);
    for (const char* shown : {"result", "reason"}) report.erase(shown);
    add_text(body, "p", verdict_on(rollout));
    add_moments(add(body, "div", {{"class", "moments"}}), scenario, rollout, ego);

    for (const auto& [key, section] : report.items()) {
        add_text(body, "h2", heading_of(key));
        add_value(add(body, "div"), section);
    }
    add_plots(add(body, "div", {{"class", "plots"}}), ego, rollout.frame_count - 1);

    return bytes_of(document);
}

}  // namespace nearmiss::html
