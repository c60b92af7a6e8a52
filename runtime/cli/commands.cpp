#include "runtime/cli/commands.h"

#include "runtime/app/behaviours.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/app/model_paths.h"
#include "runtime/app/summary.h"
#include "runtime/cli/console.h"
#include "runtime/cli/directions.h"
#include "runtime/cli/input.h"
#include "runtime/core/files.h"
#include "runtime/core/input_files.h"
#include "runtime/extension/planner.h"
#include "runtime/extension/renderer.h"
#include "runtime/extension/report_batch.h"
#include "runtime/extension/reviews.h"
#include "runtime/extension/shrinker.h"
#include "runtime/io/prose.h"
#include "runtime/metrics/report.h"
#include "runtime/scenario/request/request_file.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::cli {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// What the command has read so far, with the files that it names and that libraries read.
Paths inputs_of(const InputFiles& read, const Arguments& arguments) {
    Paths files = read.files();
    files.insert(files.end(), {arguments.input, arguments.map.value_or(""), arguments.edited.value_or(""),
                               arguments.photo.file, arguments.photo.calibration.value_or(""),
                               arguments.prompt_file.value_or(""), arguments.request_file.value_or("")});
    return files;
}

/// The same without `changed` if that is a .nearmiss file, which holds everything and so can be changed in
/// place.
Paths inputs_but(const std::filesystem::path& changed, const InputFiles& read, const Arguments& arguments) {
    Paths files = inputs_of(read, arguments);
    if (extension_of(changed) == scenario_extension && extension_of(arguments.output) == scenario_extension)
        std::erase_if(files,
                      [&](const std::filesystem::path& file) { return is_among(file, {&changed, 1}); });
    return files;
}

/// Most formats have no place for the checks, so they are printed whenever a scenario is written.
Json save_with_checks(PluginHost& host, const Scenario& scenario, const Arguments& arguments,
                      const Paths& inputs) {
    Json result = Json::object();
    const Json checks = checks_of(scenario);
    for (const auto& [key, lines] : checks.items()) {
        if (!lines.empty()) result[key] = lines;
    }
    const std::vector<OutputFile> files = outputs_of(host, scenario, arguments.output, arguments.profile);
    for (const ExportFault& fault : faults_in(host, scenario, files, arguments.profile))
        result["export_faults"].push_back(
            fmt::format("{}, at x = {:.1f}, y = {:.1f}", fault.text, fault.place.x, fault.place.y));
    require_inputs_kept(inputs, files);
    write_files(files);
    for (const OutputFile& file : files) result["wrote"].push_back(file.path);
    return result;
}

/// Where the command line does not say, the length, seed, backbone and driver are those of the scenario's
/// rollout.
SimulateOptions as_before(const Scenario& scenario, const Arguments& arguments) {
    SimulateOptions options = arguments.rollout;
    if (scenario.rollouts.empty()) return options;
    const SimulateOptions own = options_of(scenario.rollouts.back());
    if (!arguments.given.contains("--ego") && !arguments.given.contains("--planner")) {
        if (own.planner == process_planner)
            throw Error("{}: its ego was driven by a program, which is not saved; give --planner or --ego",
                        arguments.edited.value_or(arguments.input).string());
        options.planner = own.planner;
    }
    if (!arguments.given.contains("--seconds")) {
        options.seconds = own.seconds;
        options.has_fixed_length = own.has_fixed_length;
    }
    if (!arguments.given.contains("--seed")) options.seed = own.seed;
    if (!arguments.given.contains("--backbone")) options.backbone = own.backbone;
    return options;
}

Scenario with_parameters(PluginHost& host, Scenario scenario, const Arguments& arguments,
                         const SimulateOptions& options) {
    const std::vector<Assignment> assignments = assignments_in(arguments, scenario);
    return with_values(host, std::move(scenario), assignments, options, console_progress());
}

/// The input with its stored rollout or, after `--param`, with a new one.
Scenario open_and_replay(PluginHost& host, const Arguments& arguments) {
    Scenario scenario = open_input(host, arguments.input, arguments);
    if (arguments.parameters.empty()) return scenario;
    if (!scenario.rollouts.empty() && options_of(scenario.rollouts.back()).planner == process_planner)
        throw Error(
            "{}: its ego was driven by a program, which is not saved; give --param and --planner to simulate",
            arguments.input.string());
    const SimulateOptions options = as_before(scenario, arguments);
    return simulate(host, with_parameters(host, std::move(scenario), arguments, options), options,
                    console_progress());
}

Json run_rework(PluginHost& host, const Arguments& arguments, const Rework& what) {
    const InputFiles read;
    require_savable(host, arguments.output, arguments.profile);
    const Scenario scenario = open_input(host, arguments.input, arguments);
    const SimulateOptions options = as_before(scenario, arguments);
    const Scenario changed = naming_file(
        arguments.input, [&] { return rework(host, scenario, what, options, console_progress()); });
    return save_with_checks(host, changed, arguments, inputs_but(arguments.input, read, arguments));
}

Json report_on_folder(PluginHost& host, const Arguments& arguments) {
    for (const char* option : {"--param", "--read", "--fail-below", "--fail-above"}) {
        if (arguments.given.contains(option))
            throw Error("{}: a folder is summarised as it was reviewed, so this is for one file", option);
    }
    Json summary = host.get<Reviews>(reviews_name).summary_of(arguments.input, console_progress());
    if (arguments.output.empty()) return summary;
    write_summary(host, summary, arguments.output);
    return {{"wrote", {arguments.output}}};
}

std::optional<ReaderEndpoint> reader_in(const Arguments& arguments) {
    return arguments.given.contains("--reader") ? std::optional(arguments.reader) : std::nullopt;
}

Json generate_from_reports(PluginHost& host, const Arguments& arguments) {
    for (const char* option : {"--map", "--edit", "--image", "--read", "--profile"}) {
        if (arguments.given.contains(option))
            throw Error("{}: is for one scenario, and not for many reports", option);
    }
    const ReportOrder order{*arguments.prompt_file, arguments.output, arguments.rollout,
                            reader_in(arguments)};
    const std::vector<ReportRow> rows = host.get<ReportBatch>(report_batch).run(order, console_progress());
    Json in_doubt = Json::array();
    for (const ReportRow& row : rows) {
        if (!row.doubts.empty()) in_doubt.push_back({{"report", row.report}, {"why", row.doubts.front()}});
    }
    return {{"needs_a_look", in_doubt},
            {"reports", rows.size()},
            {"without_doubts", rows.size() - in_doubt.size()},
            {"failed", std::ranges::count(rows, std::filesystem::path(), &ReportRow::file)},
            {"table", arguments.output / report_table_file}};
}

}  // namespace

Json run_generate(PluginHost& host, const Arguments& arguments) {
    if (const auto& file = arguments.prompt_file;
        file && (std::filesystem::is_directory(*file) || is_json_lines(*file)))
        return generate_from_reports(host, arguments);
    const InputFiles read;
    require_savable(host, arguments.output, arguments.profile);
    GenerateOptions options{
        .prompt = arguments.prompt, .rollout = arguments.rollout, .reader = reader_in(arguments)};
    if (const auto& file = arguments.prompt_file)
        options.prompt = naming_file(*file, [&] { return read_prose(*file); });
    if (const auto& file = arguments.request_file)
        options.fields = naming_file(*file, [&] { return request_in(parse_json(read_prose(*file))); });
    if (!arguments.photo.file.empty()) options.photo = arguments.photo;
    if (arguments.map)
        options.map = open_input(host, *arguments.map, {.read_options = arguments.read_options});
    // With both, `--read` is for the map.
    if (arguments.edited)
        options.open = open_input(host, *arguments.edited,
                                  arguments.map ? Arguments{.equipment = arguments.equipment} : arguments);
    if (!options.open) options.ego_equipment = equipped({}, arguments).ego_equipment;
    if (options.open) options.rollout = as_before(*options.open, arguments);
    const Scenario scenario = generate(host, options, console_progress());
    // A prompt that is no follow-up keeps nothing of the edited file.
    const bool follows_up = options.open && is_follow_up(scenario, *options.open);
    return save_with_checks(host, scenario, arguments,
                            inputs_but(follows_up ? *arguments.edited : "", read, arguments));
}

Json run_extend(PluginHost& host, const Arguments& arguments) {
    return run_rework(host, arguments, arguments.extension);
}

Json run_refill(PluginHost& host, const Arguments& arguments) {
    return run_rework(host, arguments, arguments.refill);
}

Json run_edit_road(PluginHost& host, const Arguments& arguments) {
    const InputFiles read;
    if (arguments.road.lists)
        return list_roads(open_input(host, arguments.input, arguments).road, arguments.road);
    if (arguments.output.empty()) throw Error("give the file to write with -o, or --list to see the roads");
    require_savable(host, arguments.output, arguments.profile);
    Scenario scenario = open_input(host, arguments.input, arguments);
    // A map has no motion to show.
    const bool is_map = extension_of(arguments.output) == "xodr" || scenario.actors.empty();
    const SimulateOptions options = is_map ? SimulateOptions() : as_before(scenario, arguments);
    const std::vector<std::string> notes =
        naming_file(arguments.input, [&] { return edit_roads(scenario, arguments.road); });
    if (is_map)
        scenario.rollouts.clear();
    else
        scenario = simulate(host, std::move(scenario), options, console_progress());
    Json printed = notes.empty() ? Json::object() : Json{{"also_done", notes}};
    printed.update(save_with_checks(host, scenario, arguments, inputs_but(arguments.input, read, arguments)));
    return printed;
}

Json run_simulate(PluginHost& host, const Arguments& arguments) {
    const InputFiles read;
    require_savable(host, arguments.output, arguments.profile);
    Scenario scenario = open_input(host, arguments.input, arguments);
    const SimulateOptions options = as_before(scenario, arguments);
    scenario = with_parameters(host, std::move(scenario), arguments, options);
    add_bounds(scenario, arguments.exploration.thresholds, arguments.exploration.upper_thresholds);
    const std::vector<std::string> warnings = direct_actors(host, scenario, arguments, options);
    scenario = simulate(host, std::move(scenario), options, console_progress());
    std::ranges::copy(warnings, std::back_inserter(scenario.rollouts.back().account.not_done));
    Json printed = summary_of(result_of(scenario, scenario.rollouts.back()));
    printed.update(save_with_checks(host, scenario, arguments, inputs_but(arguments.input, read, arguments)));
    return printed;
}

Json run_behaviours(PluginHost& host, const Arguments& arguments) {
    Scenario scenario = open_input(host, arguments.input, arguments);
    const SimulateOptions options = as_before(scenario, arguments);
    direct_actors(host, scenario, arguments, options);
    const DirectionTarget target = target_for(scenario, arguments, arguments.actor);
    const Offers offers = offers_for(host, std::move(scenario), target, options, console_progress());
    const auto rows_of = [](std::span<const Offer> list) {
        Json rows = Json::array();
        for (const Offer& offer : list)
            rows.push_back({{"name", offer.key},
                            {"does", offer.behaviour.name},
                            {"fits", offer.misfit.empty() ? "yes" : "no: " + offer.misfit}});
        return rows;
    };
    return {{"alternatives", rows_of(offers.alternatives)},
            {"library", rows_of(offers.library)},
            {"sampled", rows_of({&offers.sampled, 1})}};
}

Json run_unpack(PluginHost& host, const Arguments& arguments) {
    int count = 0;
    std::vector<std::string> failures;
    const auto save = [&](const Scenario& scenario) {
        std::filesystem::create_directories(arguments.output);
        const auto file =
            arguments.output / fmt::format("{}-{:04}.nearmiss", arguments.input.filename().string(), ++count);
        // It may hold a review by now.
        if (!std::filesystem::exists(file)) save_scenario(host, scenario, file);
    };
    if (arguments.read_options.empty())
        open_each_scenario(host, arguments.input, save, failures);
    else
        save(open_input(host, arguments.input, arguments));
    if (count == 0) throw Error("{}", failures.front());
    if (!failures.empty()) throw Error("{}; the {} other scenario(s) were written", failures.front(), count);
    return {{"scenarios", count}, {"folder", arguments.output}};
}

Json run_exploration(PluginHost& host, const std::string& name, const Arguments& arguments) {
    const InputFiles read;
    Exploration order = arguments.exploration;
    order.folder = arguments.output;
    order.rollout = arguments.rollout;
    if (arguments.input.empty() == arguments.prompt.empty())
        throw Error("give either a scenario or --prompt");
    Scenario scenario =
        arguments.prompt.empty()
            ? open_input(host, arguments.input, arguments)
            : generate(host,
                       {.prompt = arguments.prompt,
                        .rollout = {.seed = order.rollout.seed, .device = order.rollout.device}},
                       console_progress());
    if (arguments.prompt.empty())
        order.rollout = as_before(scenario, arguments);
    else
        scenario = equipped(std::move(scenario), arguments);
    order.rollout.seconds = std::max(order.rollout.seconds, 1.0);
    scenario = with_parameters(host, std::move(scenario), arguments, order.rollout);
    order.inputs = inputs_of(read, arguments);
    return host.get<Explorer>(name).explore(scenario, order, console_progress());
}

Json run_shrink(PluginHost& host, const Arguments& arguments) {
    const InputFiles read;
    require_savable(host, arguments.output, arguments.profile);
    Scenario scenario = open_input(host, arguments.input, arguments);
    const SimulateOptions options = as_before(scenario, arguments);
    scenario = with_parameters(host, std::move(scenario), arguments, options);
    add_bounds(scenario, arguments.exploration.thresholds, arguments.exploration.upper_thresholds);
    // Not even a .nearmiss file is shrunk in place, since most of it would be lost.
    const Paths inputs = inputs_of(read, arguments);
    require_inputs_kept(inputs, std::array{OutputFile{arguments.output}});
    const Shrunk shrunk = naming_file(arguments.input, [&] {
        return host.get<Shrinker>(default_shrinker).shrink(scenario, options, console_progress());
    });
    const auto json_of = [](const Shrunk::State& state) {
        return Json{{"actors", state.actors},
                    {"events", state.events},
                    {"seconds", state.seconds},
                    {"failure", state.failure}};
    };
    Json printed{{"before", json_of(shrunk.before)},
                 {"after", json_of(shrunk.after)},
                 {"changes", shrunk.changes},
                 {"rollouts", shrunk.rollouts}};
    if (!shrunk.not_done.empty()) printed["not_done"] = shrunk.not_done;
    const Json saved = save_with_checks(host, shrunk.scenario, arguments, inputs);
    for (const char* key : {"export_faults", "wrote"}) {
        if (saved.contains(key)) printed[key] = saved[key];
    }
    return printed;
}

Json run_test(PluginHost& host, const Arguments& arguments) {
    if (!arguments.given.contains("--ego") && !arguments.given.contains("--planner"))
        throw Error("name the driver to test, with --planner COMMAND or --ego NAME");
    CampaignOrder order = arguments.campaign;
    order.common = arguments.exploration;
    order.common.folder = arguments.output;
    order.common.rollout = arguments.rollout;
    for (const auto& [name, value] : arguments.equipment)
        order.parameters.push_back(fmt::format("{}={}", name, value));
    std::ranges::copy(arguments.parameters, std::back_inserter(order.parameters));
    order.sets_seconds = arguments.given.contains("--seconds");
    order.sets_seed = arguments.given.contains("--seed");
    order.sets_backbone = arguments.given.contains("--backbone");
    return host.get<CampaignRunner>(campaign_runner).run(order, console_progress());
}

Json run_convert(PluginHost& host, const Arguments& arguments) {
    const InputFiles read;
    require_savable(host, arguments.output, arguments.profile);
    const Scenario scenario = open_and_replay(host, arguments);
    return save_with_checks(host, scenario, arguments, inputs_but(arguments.input, read, arguments));
}

Json run_report(PluginHost& host, const Arguments& arguments) {
    if (!arguments.output.empty() && extension_of(arguments.output) != "html")
        throw Error("{}: a report is written as .html; redirect the output for text or JSON",
                    arguments.output.string());
    if (std::filesystem::is_directory(arguments.input)) return report_on_folder(host, arguments);
    Scenario scenario = open_and_replay(host, arguments);
    add_bounds(scenario, arguments.exploration.thresholds, arguments.exploration.upper_thresholds);
    if (arguments.output.empty()) return report_of(scenario);
    return {{"wrote", save_scenario(host, scenario, arguments.output)}};
}

Json run_render(PluginHost& host, const Arguments& arguments) {
    const InputFiles read;
    const Scenario scenario =
        with_models_beside(arguments.input, open_input(host, arguments.input, arguments));
    RenderRequest request{.file = arguments.output,
                          .clips = arguments.clips,
                          .every_frame = arguments.every_frame,
                          .seen_by = arguments.seen_by};
    if (!arguments.seen_by.empty() && arguments.style != "bev") throw Error("--seen-by needs --style bev");
    if (arguments.camera) request.rig = {{.actor = *arguments.camera}};
    if (arguments.view) {
        const auto mode = from_name<CameraMode>(*arguments.view);
        if (!mode || arguments.style != "3d")
            throw Error("--view is orbit, chase or driver, and needs --style 3d");
        request.viewpoint = {*mode};
    }
    if (arguments.rig) request.rig = read_rig(*arguments.rig);
    if (arguments.time) {
        const double duration = time_of(current_rollout(scenario).frame_count - 1);
        if (!(*arguments.time >= 0 && *arguments.time <= duration)) {
            throw Error("--time {}: the rollout of {} lasts from 0 to {} s", *arguments.time,
                        arguments.input.string(), duration);
        }
        request.frame = frame_nearest(*arguments.time);
    }
    const Paths inputs = inputs_of(read, arguments);
    const auto& renderer = host.get<Renderer>(arguments.style);
    const auto files =
        naming_file(arguments.output, [&] { return renderer.render(scenario, request, console_progress()); });
    require_inputs_kept(inputs, files);
    write_files(files);
    Json result;
    for (const OutputFile& file : files) {
        const bool is_frame = file.path.parent_path() != arguments.output.parent_path();
        const std::filesystem::path shown = is_frame ? file.path.parent_path() / "" : file.path;
        if (result.empty() || result["wrote"].back() != Json(shown)) result["wrote"].push_back(shown);
    }
    return result;
}

Json run_plugins(PluginHost& host, const Arguments& /*arguments*/) {
    Json rows = Json::array();
    for (const Plugin& plugin : host.plugins()) {
        const PluginDescriptor& about = plugin.descriptor;
        rows.push_back({{"name", about.name},
                        {"version", about.version},
                        {"category", about.category},
                        {"state", plugin.state},
                        {"description", about.description}});
        if (!plugin.reason.empty()) rows.back()["reason"] = plugin.reason;
    }
    return {{"plugins", rows}};
}

}  // namespace nearmiss::cli
