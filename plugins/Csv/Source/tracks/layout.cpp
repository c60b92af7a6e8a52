#include "plugins/Csv/Source/tracks/layout.h"

#include <charconv>
#include <set>

#include "plugins/Csv/Source/numbers.h"
#include "plugins/Csv/Source/tracks/options.h"

namespace nearmiss::csv {
namespace {

/// What each `Field` may be called. Of two columns, that with the earlier name is read.
constexpr std::array<std::string_view, field_count> usual_names{
    "time ts t timestamp timestep_time sim_time simulation_time elapsed_time datetime gps_time utc_time utc",
    "x x_center x_centre x_c center_x centre_x cx pos_x position_x x_pos x_position location_x world_x "
    "easting",
    "y y_center y_centre y_c center_y centre_y cy pos_y position_y y_pos y_position location_y world_y "
    "northing",
    "z pos_z position_z z_pos z_position location_z world_z",
    // SinD has both: its "yaw_rad" is of the body, and its "heading_rad" of the velocity.
    "yaw heading psi yaw_angle heading_angle orientation bearing course", "speed velocity vel v v_vel",
    "vx x_velocity velocity_x vel_x speed_x", "vy y_velocity velocity_y vel_y speed_y",
    "length v_length bb_length", "width v_width bb_width", "height bb_height", "bb_x",
    "track_id vehicle_id object_id actor_id agent_id veh_id obj_id id entity_name entitity_name track actor "
    "agent name track_name actor_name agent_name",
    "type class category agent_type object_type actor_type vehicle_type type_name class_name category_name "
    "v_class label",
    "case_id recording_id scenario_id scene_id"};
constexpr std::string_view frame_names = "frame frame_id frame_number frame_index frame_idx";
constexpr std::string_view longitude_names = "longitude lon lng long gps_longitude gps_lon gps_long",
                           latitude_names = "latitude lat gps_latitude gps_lat";
constexpr std::string_view no_column = "none";

constexpr auto position_units = [] {
    std::array<Unit, length_units.size() + 1> units{degree};
    std::ranges::copy(length_units, units.begin() + 1);
    return units;
}();

class ColumnFinder {
public:
    ColumnFinder(const Row& row, const ReadOptions& given)
        : row_(row), header_(row), data_set_(data_set_of(header_)), given_(given), options_(given) {
        options_.insert(data_set_.presets.begin(), data_set_.presets.end());
    }

    const DataSet& data_set() const { return data_set_; }
    /// The user's, and then the data set's.
    const ReadOptions& options() const { return options_; }

    std::optional<FoundColumn> first_of(std::string_view names, std::span<const Unit> units = {},
                                        const std::string& prefix = "") const {
        for (const std::string_view name : words_in(names)) {
            if (const auto found = header_.find(prefix + std::string(name), units)) return found;
        }
        return {};
    }

    std::vector<ColumnGroup> groups() const {
        std::vector<ColumnGroup> groups;
        const auto add = [&](const std::string& prefix) {
            const ColumnGroup group = group_after(prefix);
            if (group[Field::x] && group[Field::y]) groups.push_back(group);
            return group[Field::x] && group[Field::y];
        };
        if (data_set_.source == Source::esmini_log) {
            while (add(std::to_string(groups.size() + 1))) continue;
        } else if (data_set_.source == Source::sumo) {
            add("vehicle");
            if (add("person")) groups.back().is_person = true;
        }
        if (groups.empty()) add("");
        return groups;
    }

private:
    /// By its heading or else its number, from 1.
    std::optional<FoundColumn> named(const std::string& name, Field field, const std::string& prefix) const {
        auto found = header_.find(prefix + name, units_of(field));
        std::size_t number = 0;
        if (!found && prefix.empty() &&
            std::from_chars(name.data(), name.data() + name.size(), number).ptr ==
                name.data() + name.size() &&
            number >= 1 && number <= row_.cells.size())
            found = FoundColumn{number - 1};
        if (found && !found->unit) found->unit = header_.unit_of(found->index, units_of(field));
        return found;
    }

    std::optional<FoundColumn> column_for(Field field, const std::string& prefix) const {
        // The option "recording" is a value, not a column.
        if (field == Field::recording && data_set_.source == Source::ngsim) return header_.find("location");
        const auto option =
            field == Field::recording ? options_.end() : options_.find(std::string(name_of(field)));
        if (option != options_.end())
            return option->second == no_column ? std::nullopt : named(option->second, field, prefix);
        return first_of(usual_names[static_cast<std::size_t>(field)], units_of(field), prefix);
    }

    ColumnGroup group_after(const std::string& prefix) const {
        ColumnGroup group;
        for (std::size_t index = 0; index < field_count; ++index) {
            const auto field = static_cast<Field>(index);
            group[field] = column_for(field, field == Field::time ? "" : prefix);
        }
        // With a rate, the frames are meant.
        if (const auto frames = first_of(frame_names);
            frames && !options_.contains("time") && (!group[Field::time] || given_.contains("rate")))
            group[Field::time] = frames;
        if (!group[Field::x] && !group[Field::y] && prefix.empty() && !given_.contains("x")) {
            group[Field::x] = first_of(longitude_names, {&degree, 1});
            group[Field::y] = first_of(latitude_names, {&degree, 1});
        }
        if (group[Field::speed] || given_.contains("speed") || !group[Field::vx] || !group[Field::vy])
            group[Field::vx] = group[Field::vy] = std::nullopt;
        return group;
    }

    const Row& row_;
    Header header_;
    const DataSet& data_set_;
    const ReadOptions& given_;
    ReadOptions options_;
};

void check_columns(const Layout& layout, const ReadOptions& given, bool is_gps_log) {
    const std::string columns = fmt::format("{}", fmt::join(layout.header.cells, ", "));
    for (std::size_t index = 0; index < field_count; ++index) {
        const auto field = static_cast<Field>(index);
        const std::string key(name_of(field));
        const auto& column = layout.column(field);
        if (field != Field::recording && !column && given.contains(key) && given.at(key) != no_column)
            throw OptionError({key}, Error("has no column \"{}\"; it has {}", given.at(key), columns));
        if (column && column->is_repeated)
            throw OptionError({key}, Error("line {}: there are two columns for {}", layout.header.line, key));
    }
    if (!layout.column(Field::time))
        throw OptionError({"time", "id"},
                          Error("has no column of times or frames, which tracks need, among {}; a "
                                "path for one actor is opened as its sketch",
                                columns));
    // A receiver logs only itself.
    if (!layout.column(Field::id) && !given.contains("id") && !is_gps_log)
        throw OptionError({"id"},
                          Error("has no column of ids, which tracks need, among {}; a path for one actor "
                                "is opened as its sketch",
                                columns));
}

std::optional<double> rate_in(const ReadOptions& given) {
    constexpr double lowest = 1e-3, highest = 1e9;
    if (!given.contains("rate")) return {};
    if (given.contains("time-unit"))
        throw OptionError({"rate", "time-unit"}, Error("the options rate and time-unit exclude each other"));
    std::string digits = given.at("rate");
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> rate = parse_number(digits, '.');
    if (!rate || *rate < lowest || *rate > highest)
        throw OptionError({"rate"}, Error("the rate \"{}\" is not a number such as 25", given.at("rate")));
    return rate;
}

/// The user's option goes before the column's heading, and that before the data set's custom.
std::optional<Unit> stated_unit(const Layout& layout, Field field, const std::string& key,
                                const ReadOptions& given) {
    const auto& column = layout.column(field);
    if (const auto unit = choice_in(given, key, units_of(field))) return unit;
    if (column && column->unit) return column->unit;
    const auto preset = choice_in(layout.data_set->presets, key, units_of(field));
    if (!preset && field <= Field::x && column->has_unknown_unit &&
        !(field == Field::time && (layout.counts_frames || given.contains("rate"))))
        throw OptionError({key},
                          Error("the unit of the column \"{}\" is not known", layout.heading_of(field)));
    return preset;
}

template <class Value>
struct Choice {
    std::string_view name;
    Value value;
};

void read_conventions(Layout& layout, const ColumnFinder& finder, const ReadOptions& given) {
    const auto is_called = [&](Field field, std::string_view names) {
        const auto found = finder.first_of(names, {&degree, 1});
        return found && found->index == layout.column(field)->index;
    };
    layout.counts_frames = is_called(Field::time, frame_names);
    if (const auto unit = stated_unit(layout, Field::time, "time-unit", given))
        layout.seconds_per_time = unit->in_si;
    if (const auto rate = rate_in(given)) layout.seconds_per_time = 1 / *rate;
    layout.position_unit = !given.contains("position-unit") && is_called(Field::x, longitude_names)
                               ? degree
                               : stated_unit(layout, Field::x, "position-unit", given);
    const std::optional<Unit> y_unit = stated_unit(layout, Field::y, "position-unit", given);
    if (!layout.position_unit) layout.position_unit = y_unit;
    if (layout.column(Field::y)->unit && y_unit->name != layout.position_unit->name)
        throw OptionError({"position-unit"}, Error("the columns \"{}\" and \"{}\" have different units",
                                                   layout.heading_of(Field::x), layout.heading_of(Field::y)));
    layout.speed_unit =
        stated_unit(layout, layout.column(Field::vx) ? Field::vx : Field::speed, "speed-unit", given);

    using enum ReferencePoint;
    constexpr std::array<Choice<ReferencePoint>, 6> references{{{"centre", centre},
                                                                {"center", centre},
                                                                {"front", front},
                                                                {"rear", rear},
                                                                {"rear-axle", rear_axle},
                                                                {"corner", corner}}};
    constexpr std::array<Choice<bool>, 2> y_axes{{{"up", false}, {"down", true}}};
    constexpr std::array<Choice<bool>, 2> motions{{{"measured", false}, {"exact", true}}};
    const ReadOptions& options = finder.options();
    layout.heading_convention = choice_in(options, "heading-unit", heading_conventions);
    layout.reference = choice_in(options, "reference", references).value_or(references.front()).value;
    layout.is_reference_stated = options.contains("reference");
    layout.is_z_stated = options.contains("z");
    if (const auto axis = choice_in(options, "y-axis", y_axes)) layout.y_points_down = axis->value;
    layout.is_exact = choice_in(options, "motion", motions).value_or(motions.front()).value;
    if (options.contains("recording")) layout.recording = options.at("recording");
    if (!layout.recording.empty() && !layout.column(Field::recording))
        throw OptionError({"recording"}, Error("has no column that names recordings"));
}

std::vector<std::string> unread_headings(const Layout& layout) {
    std::set<std::size_t> read;
    for (const ColumnGroup& group : layout.groups) {
        for (const auto& column : group.columns) {
            if (column) read.insert(column->index);
        }
    }
    std::vector<std::string> unread;
    for (std::size_t index = 0; const std::string& heading : layout.header.cells) {
        // esmini repeats its columns for each entity, after "#1 ", "#2 " and so on.
        const bool is_repeat =
            layout.source() == Source::esmini_log && heading.starts_with('#') && !heading.starts_with("#1 ");
        if (!read.contains(index++) && !heading.empty() && !is_repeat) unread.push_back(heading);
    }
    return unread;
}

}  // namespace

std::span<const Unit> units_of(Field field) {
    if (field == Field::time) return time_units;
    if (field <= Field::y) return position_units;
    if (field == Field::heading) return angle_units;
    if (field >= Field::speed && field <= Field::vy) return speed_units;
    return field < Field::id ? std::span<const Unit>(length_units) : std::span<const Unit>();
}

std::string Layout::heading_of(Field field) const {
    if (field == Field::speed && column(Field::vx)) field = Field::vx;
    return column(field) ? header.cells[column(field)->index] : std::string(name_of(field));
}

std::optional<Layout> layout_of(const Row& header, const ReadOptions& options) {
    const ColumnFinder finder(header, options);
    Layout layout{&finder.data_set(), header, finder.groups()};
    if (layout.groups.empty()) return {};
    const auto longitudes = finder.first_of(longitude_names, {&degree, 1});
    check_columns(layout, options, longitudes && longitudes->index == layout.column(Field::x)->index);
    read_conventions(layout, finder, options);
    layout.unread = unread_headings(layout);
    return layout;
}

}  // namespace nearmiss::csv
