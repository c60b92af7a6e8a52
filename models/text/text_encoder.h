#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "runtime/core/device.h"
#include "runtime/core/progress.h"

namespace nearmiss {

class Bert;

inline constexpr std::string_view text_encoder_name = "sentence-transformers/all-MiniLM-L6-v2";
inline constexpr int text_embedding_width = 384;

/// The encoder's last hidden state for each token, [CLS] and [SEP] included.
struct TextEmbedding {
    int tokens = 0;
    std::vector<float> values;  ///< tokens × text_embedding_width.
};

/// The frozen, pretrained sentence encoder. Safe to share between threads.
class TextEncoder {
public:
    /// From the folder in NEARMISS_TEXT_ENCODER, or else by name from Hugging Face, through its cache.
    explicit TextEncoder(Device device = Device::cpu, const Progress& progress = {});
    ~TextEncoder();

    /// Throws an `Error` for a text of more than 256 tokens.
    std::vector<TextEmbedding> encode(const std::vector<std::string>& texts) const;

private:
    std::unique_ptr<const Bert> model_;
};

}  // namespace nearmiss
