#pragma once

#include <memory>

#include <google/protobuf/message_lite.h>

#include "plugins/Osi/Fmu/unpacked_fmu.h"
#include "plugins/Planners/Source/conversation.h"

namespace nearmiss::osi {

/// One instance of an FMU, in a child process of its own. Calls are collected and sent with the next `get`,
/// so that is also what throws an `Error` if the FMU fails, crashes or hangs.
class Instance {
public:
    /// `host` is the program of Host/main.cpp.
    Instance(std::shared_ptr<const UnpackedFmu> fmu, const std::filesystem::path& host);

    const ModelDescription& description() const { return fmu_->description(); }
    bool has(const std::string& message) const { return description().messages.contains(message); }

    /// Takes NAME=VALUE. Throws an `Error` at once if the FMU has no such parameter, or the value does not
    /// fit.
    void set_parameter(const std::string& assignment);
    void enter_initialization(double start_time);
    void exit_initialization();
    void set(const std::string& name, const google::protobuf::MessageLite& message);
    void step(double time, double seconds);
    /// Waits for up to `seconds`.
    void get(const std::string& name, google::protobuf::MessageLite& message, double seconds);

private:
    void request(std::string_view name, const std::string& words, std::string_view bytes = {});

    std::shared_ptr<const UnpackedFmu> fmu_;  // Before the process, so that its files outlast that.
    planners::Conversation process_;
    std::string requests_;
};

}  // namespace nearmiss::osi
