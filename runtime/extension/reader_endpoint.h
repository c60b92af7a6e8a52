#pragma once

#include <string>

namespace nearmiss {

/// A language model behind an OpenAI-compatible API. Only the user names one; no file ever does.
struct ReaderEndpoint {
    std::string url;    ///< The API's base, such as "http://127.0.0.1:8080/v1".
    std::string model;  ///< May be empty, for a server that has only one.
};

}  // namespace nearmiss
