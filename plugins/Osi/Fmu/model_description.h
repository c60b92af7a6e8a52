#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace nearmiss::osi {

// The names that OSMP gives to an FMU's messages.
inline constexpr const char* sensor_view_in = "OSMPSensorViewIn";
inline constexpr const char* traffic_update_out = "OSMPTrafficUpdateOut";
inline constexpr const char* traffic_command_in = "OSMPTrafficCommandIn";
inline constexpr const char* ground_truth_init = "OSMPGroundTruthInit";
inline constexpr const char* view_request = "OSMPSensorViewInConfigRequest";
inline constexpr const char* view_configuration = "OSMPSensorViewInConfig";

/// What Nearmiss needs of an FMU's modelDescription.xml.
struct ModelDescription {
    struct Parameter {
        std::string type;  ///< As in the name of the function that sets it: "Real" or "Float64", say.
        std::uint32_t reference = 0;
    };

    int fmi_version = 0;  ///< 2 or 3.
    std::string version;  ///< The model's own.
    std::string token;
    std::string identifier;  ///< The name of its library.
    std::optional<double> step_size;
    std::map<std::string, Parameter> parameters;
    /// By name, the reference of a binary variable, or else those of its address's halves and of its size.
    std::map<std::string, std::vector<std::uint32_t>> messages;
};

/// Throws an `Error` unless it describes an OSMP traffic participant for co-simulation.
ModelDescription read_model_description(std::string_view text);

}  // namespace nearmiss::osi
