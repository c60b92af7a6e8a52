#pragma once

#include <string>
#include <vector>

#include "models/traffic/sentence/intent.h"
#include "runtime/core/json.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// Composes sentences from a file of phrases, to train and to test the reader. The product never consults it.
class Wording {
public:
    /// `name` is a file in resources/sentences, without its extension.
    explicit Wording(const std::string& name);

    /// Takes one in every `stride` phrases out of this wording, and returns a wording of only those.
    Wording set_aside(int stride);

    /// The file has to have phrases for each part of the intent.
    std::string sentence_for(const Intent& intent, Random& random) const;

private:
    enum class Form { plain, third, ongoing };

    std::string pick(const char* list, Random& random) const;
    std::string phrase_for(std::string_view meaning, Form form, Random& random) const;
    std::string words_for(const Step& step, bool has_more, Form form, Random& random) const;
    template <class First, class Second>
    std::string joined(const char* list, Form form, Random& random, First first, Second second) const;

    Json lists_;
};

/// Mostly one step, as people write.
Intent random_intent(Random& random);

/// With the slips of a quick typist.
std::string mistyped(std::string sentence, Random& random);

}  // namespace nearmiss::traffic
