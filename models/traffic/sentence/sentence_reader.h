#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "models/traffic/sentence/intent.h"
#include "runtime/extension/command.h"

namespace nearmiss::traffic {

inline constexpr std::string_view sentence_reader_name = "sentence-reader";

/// DistilBERT with LoRA. Safe to share between threads.
struct SentenceReader {
    std::function<Intent(const std::string&)> read;
    std::string hash;
};

/// DistilBERT comes from the folder in NEARMISS_SENTENCE_ENCODER, or else by name from Hugging Face.
SentenceReader load_sentence_reader(const std::filesystem::path& weights, Device device,
                                    const Progress& progress);

Json train_sentence_reader(const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
