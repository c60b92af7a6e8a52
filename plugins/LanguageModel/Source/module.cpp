#include "runtime/plugin/module.h"

#include <mutex>

#include "plugins/LanguageModel/Source/chat.h"
#include "plugins/LanguageModel/Source/http.h"

namespace nearmiss::language_model {
namespace {

/// About fifty pages.
constexpr std::size_t most_text_bytes = 200'000;

class EndpointReader final : public RequestReader {
public:
    std::optional<ReadText> read(const ReaderEndpoint& endpoint, const std::string& text, bool may_follow_up,
                                 const Progress& progress) override {
        if (text.size() > most_text_bytes)
            throw Error("the text has {} bytes, and the limit is {}", text.size(), most_text_bytes);
        const std::string chat = chat_for(endpoint.model, text, may_follow_up)
                                     .dump(-1, ' ', false, Json::error_handler_t::replace);
        const std::scoped_lock lock(mutex_);
        // Variants of one prompt share its reading.
        if (last_question_ != std::pair(endpoint.url, chat)) {
            progress.report("Asking the language model", 0);
            last_reading_ = reading_in(post_chat(endpoint.url, chat, progress), text, may_follow_up);
            last_question_ = {endpoint.url, chat};
        }
        return last_reading_;
    }

private:
    std::mutex mutex_;
    std::pair<std::string, std::string> last_question_;
    std::optional<ReadText> last_reading_;
};

}  // namespace
}  // namespace nearmiss::language_model

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<RequestReader, language_model::EndpointReader>(std::string(endpoint_reader));
}
