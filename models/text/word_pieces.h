#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace nearmiss {

/// The tokenizer of uncased BERT models.
class WordPieces {
public:
    /// `vocabulary` is a vocab.txt: one piece a line, numbered from 0.
    explicit WordPieces(const std::string& vocabulary);

    /// Starts with [CLS] and ends with [SEP]. Throws an `Error` if `text` is not UTF-8.
    std::vector<std::int64_t> tokenize(std::string_view text) const;

    std::size_t size() const { return ids_.size(); }

private:
    std::vector<std::int64_t> pieces_of(const std::string& word) const;

    std::unordered_map<std::string, std::int64_t> ids_;
};

}  // namespace nearmiss
