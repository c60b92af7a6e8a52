#include "models/request/quotes.h"

#include "models/request/conflicts.h"

namespace nearmiss::request {

std::vector<Quote> quotes_of(const Marked& marked, std::span<const std::optional<Usage>> usages,
                             const PartIndices& indices) {
    constexpr std::size_t longest_joint = 2;
    std::vector<Quote> words;
    std::optional<std::size_t> last_used;
    for (std::size_t at = 0; at < marked.marks.size(); ++at) {
        const Mark& mark = marked.marks[at];
        const std::size_t from = at == 0 ? 0 : marked.words[at].from;
        const std::size_t to = at + 1 < marked.words.size() ? marked.words[at + 1].from : marked.text.size();
        Quote& quote =
            words.emplace_back(marked.text.substr(from, to - from),
                               usages[at].value_or(mark.tags == Tags{} ? Usage::passed_over : Usage::used));
        const bool is_owned =
            (mark.has_owner() && mark.tag(Table::number) != speed_limit_tag()) || is_mention(mark);
        if (is_owned && quote.usage != Usage::passed_over && indices.contains(mark.owner))
            quote.part = indices.at(mark.owner);
        if (quote.part && quote.usage != Usage::not_understood) quote.deed = mark.tag<Deed>(Table::action);
        if (quote.usage != Usage::used) continue;
        if (last_used && at - *last_used <= longest_joint + 1 && words[*last_used].part == quote.part) {
            const auto shared_deed = words[*last_used].deed == quote.deed ? quote.deed : std::nullopt;
            for (std::size_t joint = *last_used + 1; joint < at; ++joint) {
                if (!usages[joint]) words[joint] = {words[joint].words, Usage::used, quote.part, shared_deed};
            }
        }
        last_used = at;
    }
    std::vector<Quote> quotes;
    for (const Quote& word : words) {
        if (!quotes.empty() && quotes.back().usage == word.usage && quotes.back().part == word.part &&
            quotes.back().deed == word.deed) {
            quotes.back().words += word.words;
        } else {
            quotes.push_back(word);
        }
    }
    return quotes;
}

std::vector<Quote> quotes_of(std::string_view text, std::span<const std::string> unread) {
    std::vector<Quote> quotes;
    for (const std::string& words : unread) {
        const std::size_t at = text.find(words);
        if (at == std::string_view::npos) continue;
        if (at > 0) quotes.push_back({std::string(text.substr(0, at)), Usage::used});
        quotes.push_back({words, Usage::not_understood});
        text.remove_prefix(at + words.size());
    }
    if (!text.empty()) quotes.push_back({std::string(text), Usage::used});
    return quotes;
}

}  // namespace nearmiss::request
