#include "plugins/LanguageModel/Source/http.h"

#include <memory>

#include <curl/curl.h>

#include "runtime/core/json.h"
#include "runtime/extension/request_reader.h"

namespace nearmiss::language_model {
namespace {

constexpr long connect_seconds = 10;
/// A large model on a CPU takes minutes.
constexpr long most_seconds = 900;
constexpr std::size_t most_answer_bytes = 4 << 20;
constexpr std::size_t most_bytes_quoted = 300;
constexpr std::string_view chat_path = "/chat/completions";

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

/// Empty if the URL has none.
std::string part_of(const CURLU* url, CURLUPart part) {
    char* text = nullptr;
    curl_url_get(url, part, &text, 0);
    const Owned<void> owned(text, curl_free);
    return text ? text : "";
}

/// A URL that is refused is not repeated, since it may hold a password.
std::string chat_url(const std::string& base) {
    const Owned<CURLU> url(curl_url(), curl_url_cleanup);
    const bool is_valid = curl_url_set(url.get(), CURLUPART_URL, base.c_str(), 0) == CURLUE_OK;
    if (const std::string scheme = part_of(url.get(), CURLUPART_SCHEME);
        !is_valid || (scheme != "http" && scheme != "https"))
        throw ReaderUnavailable("the reader's address has to be a URL such as http://127.0.0.1:8080/v1");
    for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY}) {
        if (!part_of(url.get(), part).empty())
            throw ReaderUnavailable(
                "the reader's address may hold no user, password or query; put its key in {}", key_variable);
    }
    std::string path = part_of(url.get(), CURLUPART_PATH);
    path.erase(path.find_last_not_of('/') + 1);
    if (path.empty()) path = "/v1";
    if (!path.ends_with(chat_path)) path += chat_path;
    curl_url_set(url.get(), CURLUPART_PATH, path.c_str(), 0);
    return part_of(url.get(), CURLUPART_URL);
}

std::string api_key() {
    constexpr std::string_view spaces = " \t\r\n";
    const char* value = std::getenv(key_variable);
    std::string key = value ? value : "";
    key.erase(key.find_last_not_of(spaces) + 1).erase(0, key.find_first_not_of(spaces));
    if (key.find_first_of(spaces) != key.npos) throw ReaderUnavailable("{} has to be one word", key_variable);
    return key;
}

/// A server may repeat the key that it refuses.
std::string without(std::string text, const std::string& key) {
    constexpr std::string_view hidden = "[key]";
    for (auto at = text.find(key); !key.empty() && at != text.npos; at = text.find(key, at + hidden.size()))
        text.replace(at, key.size(), hidden);
    return text;
}

/// Servers give it as OpenAI does, one level higher, or as plain text.
std::string cause_in(const std::string& answer) {
    try {
        Json cause = parse_json(answer);
        for (const char* key : {"error", "message"}) {
            if (cause.contains(key)) cause = Json(cause[key]);
        }
        return cause.is_string() ? cause.get<std::string>() : answer;
    } catch (const Error&) {
        return answer;
    }
}

std::size_t append_to_answer(char* bytes, std::size_t /*one*/, std::size_t count, void* answer) {
    std::string& text = *static_cast<std::string*>(answer);
    if (text.size() + count > most_answer_bytes) return 0;
    text.append(bytes, count);
    return count;
}

int is_cancelled(void* stop, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return static_cast<const std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

[[noreturn]] void throw_refusal(long status, const std::string& url, const std::string& cause) {
    if (status / 100 == 3)
        throw ReaderUnavailable(
            "{} redirects to another address, which is not followed; name that one if you trust it", url);
    if (status == 401 || status == 403)
        throw ReaderUnavailable("{} refused the request ({}); put its key in {}: {}", url, status,
                                key_variable, cause);
    const std::string message = Error("{} answered with status {}: {}", url, status, cause).what();
    // These are for a text that is too long for the model, or that it fails on.
    if (status == 400 || status == 413 || status == 422 || status == 500) throw Error("{}", message);
    throw ReaderUnavailable("{}", message);
}

}  // namespace

std::string post_chat(const std::string& base, const std::string& body, const Progress& progress) {
    const std::string url = chat_url(base), key = api_key();
    const Owned<CURL> transfer(curl_easy_init(), curl_easy_cleanup);
    const Owned<curl_slist> headers(curl_slist_append(nullptr, "Content-Type: application/json"),
                                    curl_slist_free_all);
    if (!key.empty()) curl_slist_append(headers.get(), ("Authorization: Bearer " + key).c_str());
    std::string answer;
    const auto set = [&](CURLoption option, auto value) {
        if (curl_easy_setopt(transfer.get(), option, value) != CURLE_OK)
            throw ReaderUnavailable("libcurl lacks an option that is needed");
    };
    set(CURLOPT_URL, url.c_str());
    // An empty one overrides those of the environment.
    set(CURLOPT_PROXY, "");
    set(CURLOPT_FOLLOWLOCATION, 0L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, connect_seconds);
    set(CURLOPT_TIMEOUT, most_seconds);
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_POSTFIELDS, body.c_str());
    set(CURLOPT_WRITEFUNCTION, append_to_answer);
    set(CURLOPT_WRITEDATA, &answer);
    set(CURLOPT_XFERINFOFUNCTION, is_cancelled);
    set(CURLOPT_XFERINFODATA, &progress.stop);
    set(CURLOPT_NOPROGRESS, 0L);

    const CURLcode result = curl_easy_perform(transfer.get());
    if (result == CURLE_ABORTED_BY_CALLBACK) throw Cancelled();
    if (result == CURLE_WRITE_ERROR)
        throw Error("{} answered with more than {} MB", url, most_answer_bytes >> 20);
    if (result != CURLE_OK) throw ReaderUnavailable("{} gave no answer: {}", url, curl_easy_strerror(result));
    long status = 0;
    curl_easy_getinfo(transfer.get(), CURLINFO_RESPONSE_CODE, &status);
    if (status / 100 != 2)
        throw_refusal(status, url, without(cause_in(answer), key).substr(0, most_bytes_quoted));
    return answer;
}

}  // namespace nearmiss::language_model
