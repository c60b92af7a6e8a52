#pragma once

#include "models/request/words.h"

namespace nearmiss::request {

/// The words from `first` up to `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
    bool holds(std::size_t word) const { return word >= first && word < end; }
};

/// They cover all the words. A blank line ends one too.
std::vector<Stretch> sentences_in(std::span<const Word> words, std::string_view text);

/// The one of those that holds the word.
Stretch sentence_at(std::span<const Stretch> sentences, std::size_t word);

/// What the tagger reads at once: the words to tag, and before them some more from `context` on.
struct Window : Stretch {
    std::size_t context = 0;
};

/// Whole sentences of up to `most` word pieces, each window with the sentence before it if that fits.
/// `pieces` has the number for each word.
std::vector<Window> windows_over(std::span<const Stretch> sentences, std::span<const std::size_t> pieces,
                                 std::size_t most);

}  // namespace nearmiss::request
