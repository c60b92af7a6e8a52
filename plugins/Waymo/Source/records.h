#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace nearmiss::waymo {

/// Streams the records of a TFRecord file. Errors name the cause only.
class Records {
public:
    explicit Records(const std::filesystem::path& file);

    bool at_end() { return stream_.peek() == std::ifstream::traits_type::eof(); }
    std::string next();

private:
    std::string checked(std::size_t size);

    std::ifstream stream_;
    int count_ = 0;
};

}  // namespace nearmiss::waymo
