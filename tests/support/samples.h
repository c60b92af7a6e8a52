#pragma once

#include <filesystem>
#include <string>

// Small files in formats that Nearmiss reads and does not write.

namespace nearmiss::testing {

/// The bytes of a file in tests/support/samples.
std::string sample(const std::filesystem::path& name);

/// Two lanes in a row, the second behind a light that turns red at 4 s. The ego is unseen in frame 5.
std::string waymo_log(float speed);
std::string tf_record(const std::string& log);

}  // namespace nearmiss::testing
