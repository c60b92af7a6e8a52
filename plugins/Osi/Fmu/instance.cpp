#include "plugins/Osi/Fmu/instance.h"

#include <utility>

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::osi {
namespace {

std::string command_for(const std::filesystem::path& program) {
    std::string quoted;
    for (const char letter : program.string()) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return fmt::format("exec '{}'", quoted);
}

std::string uri_of(const std::filesystem::path& folder) {
    std::string uri = "file://";
    for (const unsigned char letter : folder.string()) {
        const bool is_plain =
            (letter < 0x80 && std::isalnum(letter)) ||
            std::string_view("/-._").find(static_cast<char>(letter)) != std::string_view::npos;
        uri += is_plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
    }
    return uri;
}

/// The least and the greatest value of an integer type, such as "UInt8". FMI 2's "Integer" has 32 bits.
std::pair<double, double> range_of(const std::string& type) {
    constexpr int exact_bits = 53;
    const std::size_t digits = type.find_first_of("0123456789");
    const int bits = std::min(digits == std::string::npos ? 32 : std::stoi(type.substr(digits)), exact_bits);
    if (type.starts_with('U')) return {0, std::ldexp(1, bits) - 1};
    return {-std::ldexp(1, bits - 1), std::ldexp(1, bits - 1) - 1};
}

/// As the host reads it.
std::string checked_value(const std::string& name, const std::string& type, const std::string& text) {
    if (type == "String") return text;
    if (type == "Boolean") {
        if (text == "true" || text == "1") return "1";
        if (text == "false" || text == "0") return "0";
        throw Error("its parameter {} is true or false, and not \"{}\"", name, text);
    }
    const std::optional<double> number = story::number_in(text);
    if (!number) throw Error("its parameter {} is a number, and \"{}\" is none", name, text);
    if (type != "Real" && !type.starts_with("Float")) {
        const auto [least, most] = range_of(type);
        if (*number != std::round(*number) || *number < least || *number > most)
            throw Error("its parameter {} is a whole number from {} to {}, and not {}", name, least, most,
                        text);
    }
    return story::text_of(*number);
}

}  // namespace

Instance::Instance(std::shared_ptr<const UnpackedFmu> fmu, const std::filesystem::path& host)
    : fmu_(std::move(fmu)), process_(command_for(host)) {
    const int version = description().fmi_version;
    const std::string resources =
        version == 2 ? uri_of(fmu_->resources()) : (fmu_->resources() / "").string();
    request("load", fmt::to_string(version),
            fmu_->library().string() + '\0' + description().token + '\0' + resources);
}

void Instance::set_parameter(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos)
        throw Error("\"{}\" after the FMU is not of the form NAME=VALUE", assignment);
    const std::string name = assignment.substr(0, equals);
    const auto& parameters = description().parameters;
    if (!parameters.contains(name)) {
        constexpr std::size_t most_listed = 30;
        std::vector<std::string> names;
        for (const auto& [each, parameter] : parameters) names.push_back(each);
        if (names.empty()) throw Error("it has no parameters");
        if (names.size() > most_listed) {
            names.resize(most_listed);
            names.emplace_back("...");
        }
        throw Error("it has no parameter \"{}\"; it has {}", name, fmt::join(names, ", "));
    }
    const auto& [type, reference] = parameters.at(name);
    request("scalar", fmt::format("{} {}", type, reference),
            checked_value(name, type, assignment.substr(equals + 1)));
}

void Instance::enter_initialization(double start_time) {
    request("enter", fmt::to_string(start_time));
}

void Instance::exit_initialization() {
    request("exit", "");
}

void Instance::set(const std::string& name, const google::protobuf::MessageLite& message) {
    request("binary", fmt::to_string(fmt::join(description().messages.at(name), " ")),
            message.SerializeAsString());
}

void Instance::step(double time, double seconds) {
    request("step", fmt::format("{} {}", time, seconds));
}

void Instance::get(const std::string& name, google::protobuf::MessageLite& message, double seconds) {
    request("get", fmt::to_string(fmt::join(description().messages.at(name), " ")));
    if (!message.ParseFromString(process_.ask_for_block(std::exchange(requests_, {}), seconds)))
        throw Error("its {} is no OSI message", name);
}

void Instance::request(std::string_view name, const std::string& words, std::string_view bytes) {
    requests_ += fmt::format("{} {} {}\n", name, bytes.size(), words);
    requests_ += bytes;
}

}  // namespace nearmiss::osi
