#include <CLI/CLI.hpp>

#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/extension/planner.h"

namespace nearmiss::cli {
namespace {

/// Apart from 1, which is for work that could not be done.
constexpr int failed_cases_status = 2;

/// For `--seconds`: until the story is over, even if the input's length was fixed.
constexpr const char* open_length = "auto";

using Action = std::function<Json(PluginHost&, const Arguments&)>;

CLI::App& add_command(CLI::App& app, Arguments& arguments, const std::string& name, const std::string& help,
                      Action action) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_flag("--json", arguments.json, "Print the result as JSON");
    command.fallthrough()->callback([&arguments, &command, action = std::move(action)] {
        for (const CLI::Option* option : command.parse_order()) arguments.given.insert(option->get_name());
        PluginHost host(arguments.plugins);
        const Json result = action(host, arguments);
        print_result(result, arguments.json);
        if (result.value("failed", 0) > 0 || (result.contains("cases") && result.value("errors", 0) > 0))
            throw CLI::RuntimeError(failed_cases_status);
    });
    return command;
}

void add_read_options(CLI::App& command, Arguments& arguments) {
    command.add_option("--read", arguments.read_options, "An option for reading the input, such as rate=25")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

void add_input(CLI::App& command, Arguments& arguments) {
    add_read_options(command, arguments);
    command.add_option("IN", arguments.input, "A .nearmiss file, or any format that a plugin reads")
        ->required();
}

void add_output(CLI::App& command, Arguments& arguments, const std::string& name = "-o,--output") {
    command.add_option(name, arguments.output, "The file to write; its extension picks the format")
        ->required();
    if (command.get_name() != "render")
        command.add_option("--profile", arguments.profile,
                           "For .xosc: replay, test, carla, or a version as in replay-1.0. For .osi: "
                           "sensor-view or ground-truth");
}

void add_seed(CLI::App& command, Arguments& arguments) {
    command.add_option("--seed", arguments.rollout.seed, "The same seed gives the same result")
        ->capture_default_str();
}

void add_equipment_options(CLI::App& command, Arguments& arguments) {
    const auto add_sensors = [&settings = arguments.equipment](const std::vector<std::string>& sensors) {
        for (const std::string& text : sensors) {
            const std::size_t end = text.find_first_of("=,");
            if (end == text.npos)
                throw CLI::ValidationError("--sensor " + text, "write it as in front=radar,range=120");
            settings.emplace_back("sensor." + text.substr(0, end), text.substr(end + 1));
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--sensor", add_sensors,
                                                       "Gives a planner a camera, lidar or radar, such as "
                                                       "front=radar,range=120,delay=0.2. May be repeated")
        ->type_name("NAME=KIND,KEY=VALUE...")
        ->allow_extra_args(false);
    const auto add = [&](const char* option, const char* setting, const char* help) {
        command.add_option_function<std::string>(
            option,
            [&arguments, setting](const std::string& value) {
                arguments.equipment.emplace_back(setting, value);
            },
            help);
    };
    add("--perception", "ego.perception",
        "What a planner is told of: line-of-sight, sensors or everything [the input's, or line-of-sight]");
    add("--actuator-delay", "ego.actuator_delay", "Seconds from a planner's decision to its effect");
    add("--max-jerk", "ego.max_jerk", "The limit under a planner, in m/s³, or none");
    add("--max-steering-rate", "ego.max_steering_rate", "The same for the front wheels, in degrees a second");
}

void add_driving_options(CLI::App& command, Arguments& arguments) {
    SimulateOptions& rollout = arguments.rollout;
    auto* ego = command.add_option_function<std::string>(
        "--ego", [&rollout](const std::string& name) { rollout.planner = name == "model" ? "" : name; },
        "Who drives the ego: model, traffic, none, acc, careful, or a plugin's planner [the input's, or "
        "model]");
    command
        .add_option_function<std::string>(
            "--planner",
            [&rollout](const std::string& line) {
                rollout.planner = process_planner;
                rollout.planner_command = line;
            },
            "A command that drives the ego, one JSON line a step, or an OSMP .fmu")
        ->excludes(ego);
    command.add_option("--backbone", arguments.rollout.backbone,
                       "The traffic model: smart or vbd [the input's, or smart]");
    add_equipment_options(command, arguments);
    add_seed(command, arguments);
}

void add_directions(CLI::App& command, Arguments& arguments) {
    const auto add = [&](const char* name, std::vector<std::string>& values, const char* form,
                         const char* help) {
        command.add_option(name, values, help)->type_name(form)->allow_extra_args(false);
    };
    add("--sketch", arguments.sketches, "ID=FILE.csv",
        "A path for one actor. This and the next four may be repeated. ID@WHEN=... adds a further direction");
    add("--say", arguments.sentences, "ID=TEXT", "What it does, such as \"cuts in, then brakes hard\"");
    add("--behave", arguments.behaviours, "ID=NAME", "A behaviour that `nearmiss behaviours` lists");
    add("--borrow", arguments.loans, "ID=FILE:ACTOR[@SECONDS]", "The behaviour of an actor in any file");
    add("--start", arguments.starts, "ID=WHEN",
        "When its direction starts: SECONDS, then, after:EVENT or within:METRES[:ACTOR]");
}

void add_parameters(CLI::App& command, Arguments& arguments) {
    command
        .add_option("--param", arguments.parameters,
                    "A parameter's value in its own unit, such as gap=25 or ego.speed=80. May be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
}

void add_bounds(CLI::App& command, Arguments& arguments) {
    const auto add = [&](const char* name, std::vector<std::string>& values, const char* help) {
        command.add_option(name, values, help)->type_name("METRIC[:ACTOR]=VALUE")->allow_extra_args(false);
    };
    add("--fail-below", arguments.exploration.thresholds,
        "Adds a criterion for the ego, such as ttc=1 or clearance:truck=2");
    add("--fail-above", arguments.exploration.upper_thresholds, "The same, such as braking=5 or speed=130");
}

CLI::Option* add_length(CLI::App& command, Arguments& arguments, const std::string& help) {
    const auto choose = [&rollout = arguments.rollout](const std::string& text) {
        rollout.has_fixed_length = text != open_length;
        if (rollout.has_fixed_length && !CLI::detail::lexical_cast(text, rollout.seconds))
            throw CLI::ConversionError(text, "--seconds");
    };
    return command.add_option_function<std::string>("--seconds", choose, help)->type_name("FLOAT|auto");
}

void add_rollout_options(CLI::App& command, Arguments& arguments) {
    add_length(command, arguments,
               "Fixes the rollout's length; 0 for the first frame alone [the input's, or auto: until the "
               "story is over]");
    add_driving_options(command, arguments);
    add_output(command, arguments);
}

void add_point(CLI::App& command, const std::string& name, std::optional<Vec2>& point,
               const std::string& help) {
    const auto set = [&point](const std::pair<double, double>& given) {
        point = Vec2{given.first, given.second};
    };
    command.add_option_function<std::pair<double, double>>(name, set, help)->delimiter(',')->type_name("X,Y");
}

void add_rework_commands(CLI::App& app, Arguments& arguments) {
    auto& extend =
        add_command(app, arguments, "extend", "Generate more road beyond one that ends", run_extend);
    add_input(extend, arguments);
    extend.add_option("--metres", arguments.extension.metres, "At least so much")->capture_default_str();
    add_point(extend, "--from", arguments.extension.from,
              "The end nearest to this [the one ahead of the ego]");
    add_point(extend, "--towards", arguments.extension.towards, "Where the road heads [straight on]");
    add_rollout_options(extend, arguments);

    auto& refill = add_command(app, arguments, "refill",
                               "Generate the traffic in an area again, or add to it", run_refill);
    add_input(refill, arguments);
    add_point(refill, "--at", arguments.refill.centre, "The area's centre [the ego]");
    refill.add_option("--radius", arguments.refill.radius, "In metres")->capture_default_str();
    refill.add_flag("--add", arguments.refill.adds, "Keep the actors that are there");
    refill.add_option("--prompt", arguments.refill.prompt, "The traffic, such as \"dense, with buses\"");
    add_rollout_options(refill, arguments);
}

void add_road_places(CLI::App& command, RoadArguments& road) {
    command.add_option("--road", road.id, "The road to edit");
    add_point(command, "--near", road.near, "In place of --road and --at: the road at this point");
    command.add_option("--junction", road.junction, "The junction to --move");
    command.add_option("--from", road.from, "Where the edit starts, as s in metres [the road's start]");
    command.add_option("--to", road.to, "Where it ends [the road's end]");
    command.add_option("--at", road.at, "The s of a point, or where --lane has its id [the middle]");
    command.add_option("--end", road.end, "Which end of the road [the one with a junction]")
        ->check(CLI::IsMember({"start", "end"}));
    command.add_option("--lane", road.lane, "One lane, by its OpenDRIVE id [all]");
}

void add_lane_edits(CLI::App& command, RoadArguments& road) {
    command.add_option("--lanes", road.lanes, "Driving lanes on each side of the reference line")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("RIGHT,LEFT");
    command.add_option("--add-lane", road.added_lane, "Such as right, left:biking or right:sidewalk")
        ->type_name("SIDE[:TYPE]");
    command.add_flag("--inner", road.is_inner, "Add it inside the driving lanes")->needs("--add-lane");
    command.add_option("--remove-lane", road.removed_lane, "By its id");
    command.add_option("--turn-lane", road.turn_lane, "Add one before the junction: left, right or u-turn");
    command.add_flag("--acceleration-lane", road.acceleration_lane, "Add one after the junction");
    command.add_option("--length", road.length, "Of a turn lane [60] or an acceleration lane [150]");
    command.add_option("--taper", road.taper, "The length of tapers [by the speed limit]");
    command.add_option("--width", road.width, "Of the added lane, of --lane, or of all driving lanes");
    command.add_option("--type", road.type, "driving, biking, sidewalk, parking, shoulder, median or other")
        ->needs("--lane");
}

void add_edit_road(CLI::App& app, Arguments& arguments) {
    auto& command = add_command(app, arguments, "edit-road", "Change a road, or add one", run_edit_road);
    RoadArguments& road = arguments.road;
    add_input(command, arguments);
    add_road_places(command, road);
    add_lane_edits(command, road);
    command.add_option("--limit", road.limit, "The speed limit in km/h");
    command.add_option(
        "--mark", road.mark,
        "The line outside --lane, or the centre line: none, solid, broken, double-solid or curb");
    command.add_flag("--yellow", road.is_yellow, "Its colour")->needs("--mark");
    command.add_option("--sign", road.sign,
                       "For the traffic that heads for --end: none, give-way, stop or lights");
    command.add_option("--crossing", road.crossing, "Add a pedestrian crossing at this s");
    command.add_option("--remove-crossing", road.removed_crossing, "The one at this s");
    command
        .add_option("--turns", road.turns, "Those that the junction allows: left, straight, right, u-turn")
        ->delimiter(',')
        ->allow_extra_args(false);
    add_point(command, "--move", road.move, "Move the point --at, the --end or the --junction by so much");
    command.add_option("--raise", road.raise, "Raise that point or end by so many metres");
    command.add_option("--reach", road.reach, "How far to each side the road follows --move or --raise");
    command.add_option("--split", road.split, "Cut the road in two at this s");
    command.add_option("--join", road.joined, "Make it one with this road, or link their open ends");
    command.add_flag("--delete", road.deletes, "Delete the road");
    add_point(command, "--branch", road.branch, "Add a road from the point --at to here");
    command.add_option("--draw", road.drawn, "Add a road through these points")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("X,Y,X,Y...")
        ->excludes("--branch", "--road", "--near");
    command.add_flag("--bridge", road.bridges, "The added road passes over those that it crosses");
    command.add_flag("--no-pavements", road.lacks_pavements, "The added road has none");
    command.add_option("--drive-on", road.driving_side, "For all roads: right or left");
    add_rollout_options(command, arguments);
    command.add_flag("--list", road.lists, "List the roads, or the lanes of one, and change nothing")
        ->excludes(command.get_option("--output")->required(false));
}

void add_photo_options(CLI::App& command, PhotoOrder& photo) {
    auto* image = command.add_option("--image", photo.file, "A dashcam photo or video to make the scene of")
                      ->excludes("--map", "--edit");
    command.add_option("--time", photo.time, "The moment of the video, in seconds [0]")->needs(image);
    auto* calibration =
        command.add_option("--calibration", photo.calibration, "The camera's, as OpenCV or KITTI write it")
            ->needs(image);
    command
        .add_option_function<double>(
            "--fov", [&photo](double degrees) { photo.fov = degrees * pi / 180; },
            "The horizontal field of view in degrees [EXIF, or 70]")
        ->needs(image)
        ->excludes(calibration);
    command.add_option("--camera-height", photo.camera_height, "In metres above the road [estimated]")
        ->needs(image);
    command
        .add_option("--horizon", photo.horizon, "From 0 at the picture's top to 1 at its bottom [estimated]")
        ->needs(image);
}

void add_scenario_commands(CLI::App& app, Arguments& arguments) {
    auto& generate =
        add_command(app, arguments, "generate", "Make a scenario from a prompt or a photo", run_generate);
    auto* prompt =
        generate.add_option("--prompt", arguments.prompt, "The scene in words, such as \"busy crossroads\"");
    auto* prompt_file = generate
                            .add_option("--prompt-file", arguments.prompt_file,
                                        "The same from a text file, such as a crash report. A folder or a "
                                        ".jsonl file of them becomes a folder of scenarios")
                            ->excludes(prompt);
    generate.add_option("--request", arguments.request_file, "A request as JSON, in place of words")
        ->excludes(prompt, prompt_file);
    auto* reader =
        generate
            .add_option("--reader", arguments.reader.url,
                        "An OpenAI-compatible API that reads the text, with any key in NEARMISS_READER_KEY")
            ->type_name("URL")
            ->excludes("--request");
    generate.add_option("--reader-model", arguments.reader.model, "The model's name there")->needs(reader);
    generate.add_option("--map", arguments.map, "Keep this file's road, and generate only the actors");
    generate.add_option("--edit", arguments.edited,
                        "The scenario that a follow-up such as \"same, but with a bus\" changes");
    add_read_options(generate, arguments);
    add_photo_options(generate, arguments.photo);
    reader->excludes("--image");
    add_rollout_options(generate, arguments);

    auto& simulate = add_command(app, arguments, "simulate", "Roll a scenario out again", run_simulate);
    add_input(simulate, arguments);
    add_parameters(simulate, arguments);
    add_directions(simulate, arguments);
    add_bounds(simulate, arguments);
    add_rollout_options(simulate, arguments);

    auto& behaviours =
        add_command(app, arguments, "behaviours", "List what else an actor could do", run_behaviours);
    add_input(behaviours, arguments);
    behaviours.add_option("ID", arguments.actor, "The actor")->required();
    add_directions(behaviours, arguments);
    add_driving_options(behaviours, arguments);

    auto& unpack = add_command(app, arguments, "unpack", "Write each scenario of a file to a file of its own",
                               run_unpack);
    add_input(unpack, arguments);
    unpack.add_option("FOLDER", arguments.output, "Where to; files that are there already are kept")
        ->required();

    auto& convert = add_command(app, arguments, "convert", "Write a scenario in another format", run_convert);
    add_input(convert, arguments);
    add_parameters(convert, arguments);
    add_output(convert, arguments, "OUT");

    auto& report =
        add_command(app, arguments, "report",
                    "Say what was asked and what happened, or sum up the review of a folder", run_report);
    add_input(report, arguments);
    add_parameters(report, arguments);
    add_bounds(report, arguments);
    report.add_option("-o,--output", arguments.output, "Write the report as an .html page with pictures");

    auto& render = add_command(app, arguments, "render", "Draw a scenario as a .png or .mp4", run_render);
    add_input(render, arguments);
    render.add_option("--style", arguments.style, "bev, 3d, wan, cosmos or photo")->capture_default_str();
    render.add_option("--time", arguments.time, "When a picture is taken or a clip starts, in seconds");
    render.add_option("--camera", arguments.camera, "The actor whose camera it is [ego]");
    render.add_option("--view", arguments.view, "For the style 3d: orbit, chase or driver [chase]");
    render.add_option("--rig", arguments.rig, "A JSON file of cameras")->excludes("--camera");
    render.add_option("--seen-by", arguments.seen_by, "With bev, shade what this actor cannot see")
        ->type_name("ID");
    render.add_flag("--clips", arguments.clips, "The whole rollout, as clips that overlap");
    render.add_flag("--frames", arguments.every_frame, "With .png, a folder of all the clip's frames");
    add_output(render, arguments);
}

void add_results_folder(CLI::App& command, Arguments& arguments) {
    command
        .add_option("-o,--output", arguments.output,
                    "The folder. The same command goes on where it was interrupted")
        ->required();
}

void add_sharing_options(CLI::App& command, Exploration& order) {
    command.add_option("--threads", order.threads, "Also the CPUs of each Slurm task [all cores]")
        ->check(CLI::Range(1, 1024));
    command.add_option("--slurm", order.tasks, "Run as a Slurm array of up to so many tasks, and wait")
        ->check(CLI::Range(1, 10'000));
    command
        .add_option("--task", order.task,
                    "Do only one share of the work, such as 0/8. Without it, the shares are merged")
        ->delimiter('/')
        ->type_name("I/N");
}

void add_sampling_options(CLI::App& command, Exploration& order, const char* sample_help) {
    command.add_option("--sample", order.sample, sample_help)->check(CLI::Range(1, 1'000'000));
    command.add_flag("--boundary", order.finds_boundary,
                     "Run only what locates the pass/fail boundary: a fifth of the grid, or --sample");
}

CLI::App& add_exploration(CLI::App& app, Arguments& arguments, const std::string& name,
                          const std::string& help) {
    auto& command = add_command(app, arguments, name, help, [name](PluginHost& host, const Arguments& given) {
        return run_exploration(host, name, given);
    });
    Exploration& order = arguments.exploration;
    command.add_option("IN", arguments.input, "A .nearmiss file, or any format that a plugin reads");
    add_read_options(command, arguments);
    command.add_option("--prompt", arguments.prompt, "In place of IN");
    add_results_folder(command, arguments);
    add_parameters(command, arguments);
    add_length(command, arguments,
               name == "sweep"
                   ? "The least length of each rollout [the input's, or 10]"
                   : "Fixes each rollout's length [the input's, or auto: until the story is over]")
        ->check(CLI::Range(1.0, max_seconds) | CLI::IsMember({open_length}));
    add_driving_options(command, arguments);
    command.add_option("--count", order.count, "How many scenarios to write")
        ->capture_default_str()
        ->check(CLI::Range(0, 1000));
    add_sharing_options(command, order);
    return command;
}

void add_exploring_commands(CLI::App& app, Arguments& arguments) {
    Exploration& order = arguments.exploration;
    auto& search =
        add_exploration(app, arguments, "search", "Direct the other actors into a near miss or a collision");
    search.add_option("--for", order.goal, "near-miss, collision, or a range such as ttc=0.5:1 or pet=0:0.8")
        ->capture_default_str();
    search.add_option("--attempts", order.attempts, "Each tunes one idea, in up to 96 rollouts")
        ->capture_default_str()
        ->check(CLI::Range(1, 100'000));
    auto& sweep = add_exploration(app, arguments, "sweep", "Vary a scenario's parameters, seed and map");
    sweep
        .add_option("--vary", order.axes,
                    "Such as gap=10:40:10, ego.speed=60,100, seed=1:5, map=a.xodr,b.xodr, or a name alone "
                    "for its declared range")
        ->required()
        ->allow_extra_args(false);
    add_sampling_options(sweep, order, "So many at random, in place of the grid");
    add_bounds(sweep, arguments);
}

void add_shrink_command(CLI::App& app, Arguments& arguments) {
    auto& shrink =
        add_command(app, arguments, "shrink",
                    "Reduce a failing scenario to the least that fails in the same way", run_shrink);
    add_input(shrink, arguments);
    add_parameters(shrink, arguments);
    add_bounds(shrink, arguments);
    add_driving_options(shrink, arguments);
    add_output(shrink, arguments);
}

void add_test_command(CLI::App& app, Arguments& arguments) {
    auto& test = add_command(app, arguments, "test",
                             "Test a driver in many scenarios, and write the evidence", run_test);
    Exploration& common = arguments.exploration;
    CampaignOrder& order = arguments.campaign;
    test.add_option("IN", common.inputs,
                    "Folders, scenarios, OpenSCENARIO distributions and .suite.json files");
    test.add_option("--suite", order.suites, "A ready-made one: r157, ncap-2023, ncap-2026, or ncap for both")
        ->delimiter(',')
        ->allow_extra_args(false);
    add_results_folder(test, arguments);
    add_driving_options(test, arguments);
    test.add_option("--against", order.against,
                    "The folder of an earlier run: lists what newly fails and what is fixed");
    test.add_option("--repeat", order.repeats,
                    "Run each case so many times, and mark those whose result varies")
        ->check(CLI::Range(1, 1000));
    // One at a time, since the parser would take a list's "[gap=10, speed=60]" apart.
    test.add_option_function<std::string>(
            "--only", [&order](const std::string& text) { order.only.push_back(text); },
            "Only the scenarios with this in their name, or the case of this name")
        ->trigger_on_parse();
    add_parameters(test, arguments);
    test.add_option("--vary", common.axes, "As for sweep, in each scenario that has the parameter")
        ->allow_extra_args(false);
    test.add_flag("--ranges", order.varies_ranges, "Vary every parameter across its declared range");
    add_sampling_options(test, common, "At most so many cases of each scenario, spread over its values");
    add_bounds(test, arguments);
    test.add_option("--seconds", arguments.rollout.seconds,
                    "The least length of each rollout [the scenario's, or 10]")
        ->check(CLI::Range(1.0, max_seconds));
    add_sharing_options(test, common);
}

void add_job_command(CLI::App& app, Arguments& arguments, const std::string& verb, const std::string& help) {
    auto& command = add_command(app, arguments, verb, help, [verb](PluginHost& host, const Arguments& given) {
        return run_job(host, verb, given);
    });
    command.add_option("NAME", arguments.job, "The recipe to run");
    command.add_option("--set", arguments.settings, "Change one value of the recipe")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command.add_option("--data", arguments.data, "The data sets [NEARMISS_DATA]");
    command.add_option("--work", arguments.work, "The folder for the corpus and checkpoints [build/work]");
    command.add_option("--weights", arguments.weights,
                       "The folder of weights [NEARMISS_WEIGHTS, or the shipped one]");
    add_seed(command, arguments);
}

void add_plugin_commands(CLI::App& app, Arguments& arguments) {
    auto& plugins = add_command(
        app, arguments, "plugins", "List the plugins", [](PluginHost& host, const Arguments& given) {
            return given.output.empty() ? run_plugins(host, given) : run_new_plugin(host, given);
        });
    plugins.add_subcommand("new", "Make the folder of a plugin that builds outside this tree")
        ->fallthrough()
        ->add_option("NAME", arguments.output, "Letters and digits")
        ->required();
}

void add_global_options(CLI::App& app, Arguments& arguments) {
    app.set_version_flag("--version", "nearmiss " NEARMISS_VERSION);
    const auto choose_device = [&arguments](const std::string& name) {
        arguments.rollout.device = name == "cpu"    ? Device::cpu
                                   : name == "cuda" ? Device::cuda
                                                    : Device::automatic;
    };
    app.add_option_function<std::string>("--device", choose_device, "Where the models run [auto]")
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    app.add_option("--enable-plugin", arguments.plugins.enable, "Run a plugin that is off by default")
        ->allow_extra_args(false);
    app.add_option("--disable-plugin", arguments.plugins.disable, "Run without a plugin")
        ->allow_extra_args(false);
}

}  // namespace
}  // namespace nearmiss::cli

int main(int argc, char** argv) {
    using namespace nearmiss::cli;
    CLI::App app("Nearmiss generates, simulates and exports driving edge cases.", "nearmiss");
    Arguments arguments;
    arguments.exploration.command_line.assign(argv + 1, argv + argc);
    add_global_options(app, arguments);
    add_scenario_commands(app, arguments);
    add_rework_commands(app, arguments);
    add_edit_road(app, arguments);
    add_exploring_commands(app, arguments);
    add_shrink_command(app, arguments);
    add_test_command(app, arguments);
    add_job_command(app, arguments, "train", "Build the corpus or train a model");
    add_job_command(app, arguments, "eval", "Measure the models on held-out data");
    add_job_command(app, arguments, "bench", "Time the models");
    add_plugin_commands(app, arguments);
    app.require_subcommand(0, 1);
    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) throw CLI::CallForHelp();
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    } catch (const std::exception& error) {
        print_error(error.what());
        return 1;
    }
}
