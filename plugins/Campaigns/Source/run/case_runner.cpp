#include "plugins/Campaigns/Source/run/case_runner.h"

#include <fmt/ranges.h>

#include "plugins/Campaigns/Source/plan/options.h"
#include "plugins/Campaigns/Source/run/coverage_classes.h"
#include "plugins/Campaigns/Source/run/likeness.h"
#include "plugins/Search/Source/parsing.h"
#include "runtime/app/parameters.h"
#include "runtime/core/input_files.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/extension/driver.h"
#include "runtime/extension/planner.h"
#include "runtime/extension/reviews.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/requirements.h"
#include "runtime/scenario/story/sentences.h"

namespace nearmiss::campaigns {
namespace {

constexpr auto careful_driver = "careful";
/// Cases are handed out in their order, so few sources are at work at once.
constexpr std::size_t most_shared = 8;
/// Up to so many cases all are saved, and up to so many those that do not pass. One takes about 50 KB.
constexpr int most_cases_all_saved = 1'000, most_cases_failures_saved = 20'000;
/// As in a sweep: with less, no model loads and nothing is driven.
constexpr double least_seconds = 1;

std::uint64_t hash_of(const std::vector<FileHash>& files) {
    Random all(0);
    for (const FileHash& file : files) all = all.keyed(file.path).keyed(file.sha256);
    return all.next();
}

/// The scenario's own length, seed and backbone where the order sets none.
SimulateOptions options_for(const Scenario& scenario, const CampaignOrder& order) {
    SimulateOptions options = order.common.rollout;
    const SimulateOptions own =
        scenario.rollouts.empty() ? SimulateOptions() : options_of(scenario.rollouts.back());
    options.seconds = std::max(order.sets_seconds ? options.seconds : own.seconds, least_seconds);
    if (!order.sets_seed) options.seed = own.seed;
    if (!order.sets_backbone) options.backbone = own.backbone;
    options.has_fixed_length = false;
    return options;
}

/// A mistyped bound would make an error of every case. Its other actor is each scenario's to have.
void require_valid_bounds(const Exploration& order) {
    Scenario scenario{.actors = {{.id = std::string(ego_id), .size = typical_size(ActorType::car)}}};
    const auto against_all = [](std::vector<std::string> bounds) {
        for (std::string& bound : bounds) {
            if (const std::size_t colon = bound.find(':'), equals = bound.rfind('='); colon < equals)
                bound.erase(colon, equals - colon);
        }
        return bounds;
    };
    add_bounds(scenario, against_all(order.thresholds), against_all(order.upper_thresholds));
}

std::vector<Clause> with_requirement(std::vector<Clause> criteria, const Source& source) {
    if (source.requirement.empty()) return criteria;
    for (Clause& criterion : criteria) criterion.fields.emplace(story::requirement_field, source.requirement);
    return criteria;
}

/// As they stand until the case has been judged.
std::vector<CaseCriterion> untested_criteria(const Story& story, const Source& source) {
    const story::Values values = story::values_of(story);
    std::vector<CaseCriterion> criteria;
    for (const Clause& each : with_requirement(story.criteria, source)) {
        criteria.push_back({story::sentence_of(each, story::Category::criterion, values),
                            story::requirements_of(each, values)});
    }
    return criteria;
}

/// A failure is worse than an error, as in one rollout.
auto severity_of(const search::Concluded& run) {
    return std::pair(run.result.status == TestStatus::fail         ? 0
                     : run.result.status == TestStatus::not_tested ? 1
                                                                   : 2,
                     run.outcome.rank());
}

void take_measurements(const search::Concluded& run, CaseResult& result) {
    const auto defined = [](double metric) {
        return metric < search::none ? std::optional(metric) : std::nullopt;
    };
    const search::Outcome& outcome = run.outcome;
    result.was_driven = true;
    result.failure = fmt::to_string(fmt::join(run.result.failures, "; "));
    result.impact_speed = defined(outcome.is_contact() ? outcome.impact_speed : search::none);
    result.ttc = defined(outcome.ttc);
    result.pet = defined(outcome.pet);
    result.clearance = defined(outcome.clearance);
    result.nearest = outcome.other;
    result.rank = outcome.rank();
    for (std::size_t i = 0; i < result.criteria.size(); ++i) {
        result.criteria[i].status = run.result.criteria[i].status;
        result.criteria[i].measured = run.result.criteria[i].measured;
    }
}

void describe_for_report(const search::Concluded& run, const Source& source, CaseRecord& record) {
    const KeyMoment moment = key_moment_of(run);
    const Scenario& scenario = run.scenario;
    record.covers = classes_of(run, moment);
    record.picture = picture_of(scenario, moment);
    record.not_done = scenario.account.not_done;
    record.models = scenario.rollouts.back().account.models;
    record.models.erase(planner_key);
    if (!source.prompt.empty())
        record.models.insert(scenario.account.models.begin(), scenario.account.models.end());
    // A suite says what is to be covered, and a prompt's ranges are only those of its sliders.
    if (!source.name_in_input.empty()) return;
    for (const Parameter& each : ranged_parameters_of(scenario)) {
        if (const auto value = story::number_in(each.value))
            record.ranges.push_back({each.name, each.unit, *each.least, *each.most, *value});
    }
}

}  // namespace

CaseRunner::CaseRunner(PluginHost& host, const Plan& plan)
    : host_(host), plan_(plan), planner_files_(plan.order().common.rollout.planner_command) {
    const Exploration& common = plan.order().common;
    const std::string& driver = common.rollout.planner;
    if (!driver.empty() && driver != traffic_planner) host.get<Planner>(driver);
    if (plan.order().sets_backbone) host.get<Driver>(common.rollout.backbone);
    require_valid_bounds(common);
    planner_ = identify_planner(host, common.rollout);
    for (const Source& source : plan.inputs().sources)
        run_count_ += common.finds_boundary ? plan.grid_of(source).run_count() : source.case_count();
}

std::shared_ptr<const Opened> CaseRunner::first_of(const Source& source, const Progress& progress) {
    std::shared_ptr<Shared> shared;
    {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(shared_, &source, &Shared::source);
        shared = found != shared_.end() ? *found : shared_.emplace_back(std::make_shared<Shared>(&source));
        if (shared_.size() > most_shared) shared_.pop_front();
    }
    const std::scoped_lock lock(shared->mutex);
    if (!shared->opened)
        shared->opened = open_source(host_, source, 0, plan_.order().common.rollout, progress);
    return {shared, &*shared->opened};
}

CaseRunner::Concrete CaseRunner::concrete_of(Scenario scenario, const Source& source, std::uint64_t cell,
                                             CaseResult& result, const Progress& progress) const {
    const Exploration& common = plan_.order().common;
    const SimulateOptions options = options_for(scenario, plan_.order());
    Concrete concrete{.options = options};
    const story::Values from_file = source.values_at(cell, CaseAxis::Origin::distribution);
    std::vector<Assignment> assignments;
    for (CaseValue& each : result.values) {
        const auto given = from_file.find(each.name);
        if (given != from_file.end() && given->second == each.value) {
            each.unit = story::parameter_named(scenario.story, each.name).unit;
        } else if (each.name == seed_name && !source.fixed_values.contains(seed_name)) {
            concrete.options.seed =
                static_cast<std::uint64_t>(std::abs(search::number_in(each.value, seed_name)));
        } else {
            each.unit =
                assignments.emplace_back(adjustable_named(scenario, each.name), each.value).target.unit;
        }
    }
    const bool was_opened = !scenario.story.source.format.empty();
    const InputFiles read;
    // With the scenario's seed, so that a case's own changes only the traffic's choices.
    concrete.scenario = with_values(host_, std::move(scenario), assignments, options, progress);
    // A parameter may pick another map.
    if (was_opened) add_hashes(std::vector(read.files()), result.sources);
    concrete.scenario.actor(ego_id);
    add_bounds(concrete.scenario, common.thresholds, common.upper_thresholds);
    concrete.scenario.story.criteria = with_requirement(concrete.scenario.story.criteria, source);
    return concrete;
}

search::Concluded CaseRunner::drive(const Concrete& concrete, const Progress& progress) const {
    const auto& [scenario, options] = concrete;
    return search::concluded(host_, simulate(host_, scenario, options, progress), options, progress);
}

std::optional<search::Concluded> CaseRunner::drive_repeats(const Concrete& concrete, CaseRecord& record,
                                                           const Progress& progress) const {
    std::optional<search::Concluded> worst;
    std::string breakdown;
    for (int repeat = 0; repeat < plan_.order().repeats; ++repeat) {
        TestStatus& status = record.result.runs.emplace_back(TestStatus::not_tested);
        const std::string failure = failure_in([&] {
            search::Concluded run = drive(concrete, progress);
            status = run.result.status;
            record.is_noisy |=
                worst && worst->scenario.rollouts.back().tracks != run.scenario.rollouts.back().tracks;
            if (!worst || severity_of(run) < severity_of(*worst)) worst = std::move(run);
        });
        if (breakdown.empty()) breakdown = failure;
    }
    record.is_noisy |= record.result.varies();
    std::vector<std::string> reasons = worst ? worst->result.not_tested : std::vector<std::string>();
    if (!breakdown.empty()) reasons.push_back(breakdown);
    record.result.not_tested = fmt::to_string(fmt::join(reasons, "; "));
    record.result.status = worst && worst->result.status == TestStatus::fail ? TestStatus::fail
                           : reasons.empty()                                 ? TestStatus::pass
                                                                             : TestStatus::not_tested;
    return worst;
}

TestStatus CaseRunner::careful_result(const Concrete& concrete, const Progress& progress) const {
    if (concrete.options.planner == careful_driver && concrete.scenario.ego_equipment == EgoEquipment())
        return TestStatus::fail;
    Concrete human = concrete;
    // The yardstick is a person, who has neither the planner's sensors nor its actuators.
    human.scenario.ego_equipment = {};
    human.options.planner = careful_driver;
    human.options.planner_command.clear();
    TestStatus status = TestStatus::not_tested;
    failure_in([&] { status = drive(human, progress).result.status; });
    return status;
}

void CaseRunner::test(int index, const Opened& opened, bool must_save, CaseRecord& record,
                      const Progress& progress) const {
    const Source& source = plan_.source_of(index);
    CaseResult& result = record.result;
    const Concrete concrete = concrete_of(opened.scenario, source, source.cell_of(index), result, progress);
    result.criteria = untested_criteria(concrete.scenario.story, source);
    std::optional<search::Concluded> run = drive_repeats(concrete, record, progress);
    if (!run) return;
    take_measurements(*run, result);
    describe_for_report(*run, source, record);
    if (result.status == TestStatus::fail) {
        result.group = failure_group_of(*run);
        result.careful = careful_result(concrete, progress);
    }
    if (!must_save && !is_to_be_saved(result)) return;
    Rollout& rollout = run->scenario.rollouts.back();
    rollout.planner = record_of(planner_);
    rollout.sources = result.sources;
    record.saved = encode_scenario(run->scenario);
    result.file = case_file_of(result.id);
}

CaseRecord CaseRunner::run(int index, bool must_save, const Progress& progress) {
    const Source& source = plan_.source_of(index);
    const std::uint64_t cell = source.cell_of(index);
    CaseRecord record{.result = {.name = source.case_name(cell), .scenario = source.name},
                      .planner_version = planner_.version};
    CaseResult& result = record.result;
    result.id = case_id_of(result.name, source.name);
    for (const story::Values& values : {source.values_at(cell), source.fixed_values}) {
        for (const auto& [name, value] : values) result.values.push_back({name, value});
    }
    // The requirement of a scenario that cannot be read is not met.
    if (!source.requirement.empty()) result.criteria = untested_criteria(Story(), source);
    planner_files_.require_unchanged();
    const std::string failure = failure_in([&] {
        std::shared_ptr<const Opened> opened = first_of(source, progress);
        record.source_hash = hash_of(opened->files);
        if (source.open_variant && cell > 0)
            opened = std::make_shared<Opened>(
                open_source(host_, source, cell, plan_.order().common.rollout, progress));
        result.sources = opened->files;
        if (!opened->error.empty()) {
            result.group = "The scenario cannot be read";
            throw Error("{}", opened->error);
        }
        result.criteria = untested_criteria(opened->scenario.story, source);
        record.is_left_out = !opened->is_allowed || !source.allows(cell);
        if (record.is_left_out) throw Error("its values break the scenario's constraints");
        test(index, *opened, must_save, record, progress);
    });
    planner_files_.require_unchanged();
    if (!failure.empty()) {
        result.not_tested = failure;
        if (result.status == TestStatus::pass) result.status = TestStatus::not_tested;
    }
    if (result.status == TestStatus::not_tested && result.group.empty())
        result.group = error_group_of(result.not_tested);
    return record;
}

bool CaseRunner::is_to_be_saved(const CaseResult& result) const {
    const int most_cases =
        result.status == TestStatus::pass ? most_cases_all_saved : most_cases_failures_saved;
    // A sign-off is checked against the saved file.
    return run_count_ <= most_cases ||
           std::filesystem::exists(review_file_of(plan_.order().common.folder / case_file_of(result.id)));
}

bool CaseRunner::is_current(int index, const CaseRecord& record) {
    const CaseResult& result = record.result;
    // The planner may start on a cluster's nodes alone.
    if (!planner_.version.empty() && !record.planner_version.empty() &&
        record.planner_version != planner_.version)
        return false;
    if (result.was_driven && is_to_be_saved(result) == record.saved.empty()) return false;
    const Source& source = plan_.source_of(index);
    // The suite that holds a prompt is in the plan's hash.
    if (!source.prompt.empty()) return true;
    // Opening it again also finds a map or a catalog that was missing then.
    if (!source_hashes_.contains(&source)) source_hashes_[&source] = hash_of(first_of(source, {})->files);
    std::vector<std::filesystem::path> files;
    std::ranges::transform(result.sources, std::back_inserter(files), path_of);
    std::vector<FileHash> now;
    add_hashes(files, now);
    return source_hashes_[&source] == record.source_hash && now == result.sources;
}

search::Units CaseRunner::units() {
    search::Units units{
        .stage = phrase("Testing"),
        .count = plan_.case_count(),
        .work = [this](int index, const Progress& progress) { return Json(run(index, false, progress)); },
        .verdict = [](const Json& record) { return Json(record.get<CaseRecord>().result.status); },
        .is_current = [this](int index,
                             const Json& record) { return is_current(index, record.get<CaseRecord>()); },
        .is_noisy = [](const Json& record) { return record.get<CaseRecord>().is_noisy; }};
    if (plan_.order().common.finds_boundary) {
        for (const Source& source : plan_.inputs().sources) units.grids.push_back(plan_.grid_of(source));
    }
    return units;
}

}  // namespace nearmiss::campaigns
