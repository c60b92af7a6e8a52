#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/core/progress.h"
#include "runtime/extension/reader_endpoint.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss {

struct ReadText {
    Request request;                    ///< With its quotes.
    std::vector<std::string> not_done;  ///< For the account: what was not understood, or is in doubt.
};

/// A fault of the endpoint and not of one text, so that no other text would fare better.
class ReaderUnavailable : public Error {
public:
    using Error::Error;
};

/// Reads a text with the user's own language model. Registered as `endpoint_reader`.
class RequestReader {
public:
    static constexpr std::string_view point = "request reader";

    virtual ~RequestReader() = default;

    /// Nothing if `may_follow_up` and the text changes the open scenario, which the built-in reader then
    /// does. May be called from any thread.
    virtual std::optional<ReadText> read(const ReaderEndpoint& endpoint, const std::string& text,
                                         bool may_follow_up, const Progress& progress) = 0;
};

inline constexpr std::string_view endpoint_reader = "endpoint";

}  // namespace nearmiss
