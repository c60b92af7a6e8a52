#include "models/text/word_pieces.h"

#include <array>
#include <sstream>

#include <utf8proc.h>

#include "runtime/core/error.h"

namespace nearmiss {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr std::size_t max_word_bytes = 100;

std::vector<CodePoint> decomposed(std::string_view text) {
    // No character decomposes into more than four.
    std::vector<CodePoint> points(4 * text.size());
    const auto count =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                           points.data(), std::ssize(points), UTF8PROC_DECOMPOSE);
    if (count < 0) throw Error("the text is not valid UTF-8");
    points.resize(count);
    return points;
}

bool is_space(CodePoint point) {
    const auto category = utf8proc_category(point);
    return point == '\t' || point == '\n' || point == '\r' ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

/// Accents and control characters.
bool is_dropped(CodePoint point) {
    const auto category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_MN || category >= UTF8PROC_CATEGORY_CC || point == 0xFFFD;
}

/// Punctuation, ASCII symbols and Chinese characters.
bool is_a_word_alone(CodePoint point) {
    const auto within = [point](CodePoint first, CodePoint last) { return point >= first && point <= last; };
    if (point < 0x80) return !within('0', '9') && !within('a', 'z') && !within('A', 'Z');
    const auto category = utf8proc_category(point);
    return (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) || within(0x3400, 0x4DBF) ||
           within(0x4E00, 0x9FFF) || within(0xF900, 0xFAFF) || within(0x20000, 0x2FA1F);
}

std::string lower_case_utf8(CodePoint point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(utf8proc_tolower(point), bytes.data())};
}

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words(1);
    for (const CodePoint point : decomposed(text)) {
        if (is_space(point)) {
            words.emplace_back();
        } else if (is_dropped(point)) {
            continue;
        } else if (is_a_word_alone(point)) {
            words.insert(words.end(), {lower_case_utf8(point), ""});
        } else {
            words.back() += lower_case_utf8(point);
        }
    }
    return words;
}

}  // namespace

WordPieces::WordPieces(const std::string& vocabulary) {
    std::istringstream lines(vocabulary);
    for (std::string piece; lines >> piece;) ids_.emplace(piece, ids_.size());
    for (const char* special : {"[CLS]", "[SEP]", "[UNK]"}) {
        if (!ids_.contains(special)) throw Error("is not a BERT vocabulary: it lacks {}", special);
    }
}

std::vector<std::int64_t> WordPieces::tokenize(std::string_view text) const {
    std::vector<std::int64_t> tokens{ids_.at("[CLS]")};
    for (const std::string& word : words_of(text)) {
        for (const std::int64_t piece : pieces_of(word)) tokens.push_back(piece);
    }
    tokens.push_back(ids_.at("[SEP]"));
    return tokens;
}

std::vector<std::int64_t> WordPieces::pieces_of(const std::string& word) const {
    if (word.size() > max_word_bytes) return {ids_.at("[UNK]")};
    std::vector<std::int64_t> pieces;
    for (std::size_t start = 0; start < word.size();) {
        std::size_t length = word.size() - start;
        const auto piece = [&] { return (start > 0 ? "##" : "") + word.substr(start, length); };
        while (length > 0 && !ids_.contains(piece())) --length;
        if (length == 0) return {ids_.at("[UNK]")};
        pieces.push_back(ids_.at(piece()));
        start += length;
    }
    return pieces;
}

}  // namespace nearmiss
