#include "models/text/typos.h"

#include <algorithm>

namespace nearmiss {

void mistype(std::string& text, Random& random) {
    const std::size_t at = random.next() % text.size();
    const auto is_plain = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (at < 2 || at + 2 > text.size() || !std::ranges::all_of(text.substr(at - 2, 4), is_plain)) return;
    const int slip = random.integer(0, 2);
    if (slip == 0) std::swap(text[at], text[at + 1]);
    if (slip == 1) text.erase(at, 1);
    if (slip == 2) text.insert(at, 1, text[at]);
}

}  // namespace nearmiss
