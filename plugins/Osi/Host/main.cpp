// Runs one instance of an FMU for Fmu/instance.cpp, in a process of its own.
//
// Each request is a line of words, of which the first two are its name and a number of bytes that follow the
// line. Only "get" has an answer: the bytes of a binary variable, after their number as a `std::uint32_t`.
// After a failure, the cause is the last line of the standard error, and the process ends.

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <optional>
#include <sstream>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "plugins/Osi/Host/fmi.h"

namespace nearmiss::fmi {
namespace {

/// The last warning or error that the FMU has logged. It may log from any of its threads.
struct Complaint {
    std::mutex mutex;
    std::string text;
} complaint;

void log3(void* /*environment*/, int status, const char* /*category*/, const char* message) {
    if (!message) return;
    std::fprintf(stderr, "%s\n", message);
    const std::scoped_lock lock(complaint.mutex);
    if (status >= warning_status) complaint.text = message;
}

void log2(void* environment, const char* /*instance*/, int status, const char* category, const char* format,
          ...) {
    if (!format) return;
    std::array<char, 1024> message{};
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(message.data(), message.size(), format, arguments);
    va_end(arguments);
    log3(environment, status, category, message.data());
}

[[noreturn]] void fail(const std::string& function) {
    const std::scoped_lock lock(complaint.mutex);
    throw std::runtime_error(function + " failed" + (complaint.text.empty() ? "" : ": " + complaint.text));
}

class Model {
public:
    /// `resources` is a URI for FMI 2, and a folder for FMI 3.
    Model(int version, const std::string& library, std::string token, std::string resources)
        : library_(library),
          is_fmi2_(version == 2),
          token_(std::move(token)),
          resources_(std::move(resources)) {
        static const Fmi2Callbacks callbacks{log2, std::calloc, std::free, nullptr, nullptr};
        const char* name = "ego";
        constexpr void* none = nullptr;
        instance_ = is_fmi2_ ? library_.call<Instance>("fmi2Instantiate", name, fmi2_co_simulation,
                                                       token_.c_str(), resources_.c_str(), &callbacks, 0, 0)
                             : library_.call<Instance>("fmi3InstantiateCoSimulation", name, token_.c_str(),
                                                       resources_.c_str(), false, false, false, false, none,
                                                       std::size_t{0}, none, Fmi3Log{log3}, none);
        if (!instance_) fail(prefixed("Instantiate"));
    }

    void enter_initialization(double start) {
        if (!is_fmi2_) return call("EnterInitializationMode", false, 0.0, start, false, 0.0);
        call("SetupExperiment", 0, 0.0, start, 0, 0.0);
        call("EnterInitializationMode");
    }

    void exit_initialization() { call("ExitInitializationMode"); }

    void step(double time, double seconds) {
        if (is_fmi2_) return call("DoStep", time, seconds, 1);
        bool has_event = false, wants_to_end = false, returned_early = false;
        double reached = 0;
        call("DoStep", time, seconds, true, &has_event, &wants_to_end, &returned_early, &reached);
        if (wants_to_end) throw std::runtime_error("fmi3DoStep asked to end the simulation");
    }

    void end() {
        call("Terminate");
        library_.call<void>(prefixed("FreeInstance"), instance_);
    }

    /// `type` is the FMI version's own name for it.
    void set_scalar(const std::string& type, Reference reference, const std::string& text) {
        const auto set_one = [&](auto value) { transfer("Set" + type, std::vector{reference}, &value); };
        if (type == "String") return set_one(text.c_str());
        const double number = std::stod(text);
        if (type == "Real" || type == "Float64") return set_one(number);
        if (type == "Float32") return set_one(static_cast<float>(number));
        // On a little-endian machine, this is also the same number of each narrower type.
        set_one(static_cast<std::int64_t>(number));
    }

    /// With three references, they are those of the address's lower and upper half, and of the size.
    void set_binary(const std::vector<Reference>& references, std::string bytes) {
        // The FMU may read them until the end of the next step.
        const std::string& kept = buffers_[references.front()] = std::move(bytes);
        const std::size_t size = kept.size();
        const char* data = kept.data();
        if (references.size() == 1)
            return call("SetBinary", references.data(), std::size_t{1}, &size, &data, std::size_t{1});
        const auto address = reinterpret_cast<std::uintptr_t>(data);
        const std::array values{static_cast<std::uint32_t>(address),
                                static_cast<std::uint32_t>(address >> 32), static_cast<std::uint32_t>(size)};
        transfer(is_fmi2_ ? "SetInteger" : "SetInt32", references, values.data());
    }

    std::string_view get_binary(const std::vector<Reference>& references) {
        std::size_t size = 0;
        const char* data = nullptr;
        if (references.size() == 1) {
            call("GetBinary", references.data(), std::size_t{1}, &size, &data, std::size_t{1});
        } else {
            std::array<std::uint32_t, 3> values{};
            transfer(is_fmi2_ ? "GetInteger" : "GetInt32", references, values.data());
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OSMP passes an address as two integers.
            data = reinterpret_cast<const char*>(std::uintptr_t{values[1]} << 32 | values[0]);
            size = values[2];
        }
        return data ? std::string_view(data, size) : std::string_view("");
    }

private:
    std::string prefixed(const std::string& function) const {
        return (is_fmi2_ ? "fmi2" : "fmi3") + function;
    }

    void call(const std::string& function, auto... arguments) {
        if (library_.call<int>(prefixed(function), instance_, arguments...) > warning_status)
            fail(prefixed(function));
    }

    /// Sets or gets one value for each reference.
    void transfer(const std::string& function, const std::vector<Reference>& references, auto* values) {
        if (is_fmi2_) return call(function, references.data(), references.size(), values);
        call(function, references.data(), references.size(), values, references.size());
    }

    Library library_;
    bool is_fmi2_;
    std::string token_;
    std::string resources_;
    Instance instance_ = nullptr;
    std::map<Reference, std::string> buffers_;
};

template <class Value>
Value next(std::istream& words) {
    Value value{};
    words >> value;
    return value;
}

std::vector<Reference> references_in(std::istream& words) {
    std::vector<Reference> references;
    for (Reference reference = 0; words >> reference;) references.push_back(reference);
    return references;
}

void obey(Model& model, const std::string& name, std::istream& words, std::string bytes, FILE* answers) {
    if (name == "enter") return model.enter_initialization(next<double>(words));
    if (name == "exit") return model.exit_initialization();
    if (name == "binary") return model.set_binary(references_in(words), std::move(bytes));
    if (name == "scalar") {
        const auto type = next<std::string>(words);
        return model.set_scalar(type, next<Reference>(words), bytes);
    }
    if (name == "step") {
        const auto time = next<double>(words);
        return model.step(time, next<double>(words));
    }
    // It is copied first, so that a bad address is a crash here and not a failed write.
    const std::string value(model.get_binary(references_in(words)));
    const auto size = static_cast<std::uint32_t>(value.size());
    std::fwrite(&size, sizeof size, 1, answers);
    std::fwrite(value.data(), 1, size, answers);
    std::fflush(answers);
}

void serve(FILE* requests, FILE* answers) {
    std::optional<Model> model;
    for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), requests);) {
        std::istringstream words(line.data());
        const auto name = next<std::string>(words);
        std::string bytes(next<std::size_t>(words), '\0');
        if (std::fread(bytes.data(), 1, bytes.size(), requests) != bytes.size()) break;
        if (model) {
            obey(*model, name, words, std::move(bytes), answers);
            continue;
        }
        // The first request is to load it.
        std::array<std::string, 3> texts;
        std::istringstream all(bytes);
        for (std::string& text : texts) std::getline(all, text, '\0');
        model.emplace(next<int>(words), texts[0], texts[1], texts[2]);
    }
    if (model) model->end();
}

}  // namespace
}  // namespace nearmiss::fmi

int main() {
    // What the FMU prints goes to the standard error, and cannot be taken for an answer.
    const int socket = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    // An FMU that hangs must not outlive a Nearmiss that was killed.
    std::thread([socket] {
        pollfd closed{socket, 0, 0};
        while (poll(&closed, 1, -1) < 0) continue;
        std::_Exit(EXIT_FAILURE);
    }).detach();
    try {
        nearmiss::fmi::serve(fdopen(socket, "r"), fdopen(socket, "w"));
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "\n%s\n", error.what());
        std::_Exit(EXIT_FAILURE);
    }
}
