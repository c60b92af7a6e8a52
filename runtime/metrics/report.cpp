#include "runtime/metrics/report.h"

#include <fmt/ranges.h>

#include "runtime/metrics/criticality.h"
#include "runtime/metrics/event_records.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/first_sight.h"
#include "runtime/metrics/route_progress.h"
#include "runtime/scenario/file/review_json.h"
#include "runtime/scenario/mass.h"
#include "runtime/scenario/request/request_file.h"
#include "runtime/scenario/reviewing.h"
#include "runtime/scenario/story/requirements.h"
#include "runtime/scenario/story/sentences.h"

namespace nearmiss {
namespace {

double to_hundredths(double value) {
    return std::round(value * 100) / 100;
}

Json origin_of(const Account& account) {
    Json origin = Json::object();
    if (!account.prompt.empty()) origin["prompt"] = account.prompt;
    if (!account.source.empty()) origin["source"] = account.source;
    if (account.seed) origin["seed"] = *account.seed;
    if (!account.models.empty()) origin["models"] = account.models;
    return origin;
}

Json summary_of(const RoadNetwork& network) {
    double length = 0;
    for (const Road& road : network.roads) length += road.junction.empty() ? road.length() : 0;
    Json summary{{"roads", network.roads.size()},
                 {"junctions", network.junctions.size()},
                 {"length_m", to_hundredths(length)}};
    if (!network.credit.empty()) summary["credit"] = network.credit;
    return summary;
}

Json summary_of(const Actor& actor, const Track& track) {
    double top_speed = 0;
    for (const ActorState& state : track.states) top_speed = std::max(top_speed, std::abs(state.speed));
    return {{"id", actor.id},
            {"type", actor.type},
            {"from_s", time_of(track.first_frame)},
            {"to_s", time_of(track.end_frame() - 1)},
            {"distance_m", to_hundredths(distance_travelled(track))},
            {"top_speed_mps", to_hundredths(top_speed)},
            {"driver", track.driver}};
}

Json worst_readings(const Criticality& criticality) {
    Json rows = Json::array();
    for (int i = 0; i < metric_count; ++i) {
        const auto metric = static_cast<Metric>(i);
        const Reading* worst = criticality.worst(metric);
        if (!worst) continue;
        rows.push_back({{"metric", metric},
                        {"worst", to_hundredths(worst->value)},
                        {"time_s", time_of(worst->frame)},
                        {"other", worst->other}});
    }
    return rows;
}

Json time_or_null(std::optional<int> frame) {
    return frame ? Json(time_of(*frame)) : Json();
}

Json parameter_rows(const Story& story, const story::Values& values) {
    Json rows = Json::array();
    for (const Parameter& parameter : story.parameters) {
        const std::optional<double> number = story::number_of(parameter, values);
        rows.push_back({{"name", parameter.name},
                        {"value", number ? Json(*number) : Json(values.at(parameter.name))},
                        {"unit", parameter.unit},
                        {"least", parameter.least ? Json(*parameter.least) : Json()},
                        {"most", parameter.most ? Json(*parameter.most) : Json()}});
    }
    return rows;
}

Json event_rows(const Story& story, const Rollout& rollout, const story::Values& values) {
    Json rows = Json::array();
    for (const EventRecord& record : event_records_of(story, rollout)) {
        const Event& event = story.events[rows.size()];
        rows.push_back({{"name", event.name},
                        {"time_s", record.starts.empty() ? Json() : Json(time_of(record.starts.front()))},
                        {"end_s", time_or_null(record.end)},
                        {"optional", event.is_optional},
                        {"event", story::sentence_of(event, values)},
                        {"problem", record.problem}});
    }
    return rows;
}

Json criterion_rows(const Story& story, const TestResult& result, const story::Values& values) {
    Json rows = Json::array();
    for (const CriterionResult& each : result.criteria) {
        const Clause& criterion = story.criteria[rows.size()];
        rows.push_back(
            {{"kind", criterion.kind},
             {"criterion", story::sentence_of(criterion, story::Category::criterion, values)},
             {"result", each.status},
             {"time_s", time_or_null(each.frame)},
             {"value", each.value ? Json(to_hundredths(*each.value)) : Json()},
             {"measured", each.measured},
             {"requirement", fmt::to_string(fmt::join(story::requirements_of(criterion, values), ", "))}});
    }
    return rows;
}

Json impact_rows(const Scenario& scenario, const Rollout& rollout) {
    Json rows = Json::array();
    for (const Impact& impact : rollout.impacts) {
        const auto mass = [&](const std::string& id) { return std::round(mass_of(scenario.actor(id))); };
        rows.push_back({{"time_s", time_of(impact.frame)},
                        {"actor", impact.actor},
                        {"other", impact.other},
                        {"x", to_hundredths(impact.point.x)},
                        {"y", to_hundredths(impact.point.y)},
                        {"closing_speed_mps", to_hundredths(impact.closing_speed)},
                        {"delta_v_mps", to_hundredths(impact.delta_v)},
                        {"other_delta_v_mps", to_hundredths(impact.other_delta_v)},
                        {"mass_kg", mass(impact.actor)},
                        {"other_mass_kg", impact.is_with_scenery ? Json() : Json(mass(impact.other))}});
    }
    return rows;
}

Json quote_rows(const Request& request) {
    Json rows = Json::array();
    for (const Quote& quote : request.quotes) {
        const Part* part = quote.part ? &request.parts.at(*quote.part) : nullptr;
        const std::string whose = !part ? ""
                                  : part->actors.empty()
                                      ? describe(Key::strikes, static_cast<double>(*quote.part))
                                      : part->actors.front();
        rows.push_back({{"usage", quote.usage}, {"for", whose}, {"words", quote.words}});
    }
    return rows;
}

}  // namespace

Json summary_of(const TestResult& result) {
    Json summary{{"result", result.status}};
    if (result.status != TestStatus::pass) summary["reason"] = result.reason();
    return summary;
}

Json checks_of(const Scenario& scenario) {
    Json result{{"checks", Json::array()}, {"assumed", Json::array()}, {"not_done", Json::array()}};
    const auto add = [&](const Account& account) {
        for (const Check& check : account.checks) {
            result["checks"].push_back({{"subject", check.subject},
                                        {"asked", check.asked},
                                        {"measured", check.measured},
                                        {"met", check.met}});
        }
        for (const std::string& line : account.assumed) result["assumed"].push_back(line);
        for (const std::string& line : account.not_done) result["not_done"].push_back(line);
    };
    if (scenario.photo && !scenario.photo->seen.empty())
        result["assumed"].push_back(
            fmt::format("Seen in the photo: {}.", fmt::join(scenario.photo->seen, ", ")));
    add(scenario.account);
    if (!scenario.rollouts.empty()) add(scenario.rollouts.back().account);
    return result;
}

Json report_of(const Scenario& scenario) {
    const Rollout rollout = current_rollout(scenario);
    Json report{{"scene", origin_of(scenario.account)},
                {"road", summary_of(scenario.road)},
                {"rollout", origin_of(rollout.account)}};
    report["rollout"]["seconds"] = time_of(rollout.frame_count - 1);
    report["rollout"]["recorded"] = rollout.recorded;
    report["rollout"]["verdict"] = state_of(review_of(scenario));
    if (rollout.sign_off) report["rollout"]["sign_off"] = *rollout.sign_off;
    report["conditions"] = {{"weather", scenario.conditions.weather},
                            {"time", fmt::format("{:02}:{:02}", scenario.conditions.minute / 60,
                                                 scenario.conditions.minute % 60)}};
    report.update(checks_of(scenario));
    if (scenario.request) {
        report["request"] = request_file_of(*scenario.request);
        report["reading"] = quote_rows(*scenario.request);
    }

    report["actors"] = Json::array();
    for (const Track& track : rollout.tracks)
        report["actors"].push_back(summary_of(scenario.actor(track.actor), track));
    report["findings"] = Json::array();
    for (const Finding& finding : findings_of(scenario, rollout)) {
        report["findings"].push_back({{"time_s", time_of(finding.frame)},
                                      {"kind", finding.kind},
                                      {"actor", finding.actor},
                                      {"other", finding.scenery.empty() ? finding.other : finding.scenery}});
    }
    report["impacts"] = impact_rows(scenario, rollout);
    report["notes"] = Json::array();
    for (const Note& note : scenario.notes)
        report["notes"].push_back({{"time_s", time_of(note.frame)},
                                   {"actor", note.actor},
                                   {"text", note.text},
                                   {"reviewer", note.reviewer},
                                   {"written", note.time}});
    const Criticality ego(scenario, rollout, ego_id);
    report["ego_criticality"] = worst_readings(ego);
    report["visibility"] = Json::array();
    for (const FirstSight& sight : first_sights_of(scenario, rollout, ego))
        report["visibility"].push_back(summary_of(sight));
    report["ego_equipment"] = summary_of(scenario.ego_equipment);

    const story::Values values = story::values_of(scenario.story);
    const TestResult result = result_of(scenario, rollout, &ego);
    report["parameters"] = parameter_rows(scenario.story, values);
    report["events"] = event_rows(scenario.story, rollout, values);
    report["criteria"] = criterion_rows(scenario.story, result, values);
    report.update(summary_of(result));
    return report;
}

}  // namespace nearmiss
