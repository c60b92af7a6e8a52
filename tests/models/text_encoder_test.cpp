#include "models/text/text_encoder.h"

#include <catch2/catch_all.hpp>

#include "models/common/safetensors.h"
#include "runtime/core/files.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

TEST_CASE("The text encoder gives the outputs of Hugging Face's transformers") {
    struct Reference {
        std::string text;
        int tokens;
        std::array<double, 4> means;  // Over the tokens, of the channels 0, 100, 200 and 383.
        double last_word;             // Channel 7 of the token before [SEP].
    };
    const std::vector<Reference> references{
        {"busy crossroads", 4, {0.28584, -0.1442, -0.07151, -0.15406}, 0.08025},
        {"A lorry overtakes at 80 km/h; two cyclists wait.",
         18,
         {0.30628, -0.03241, 0.30626, 0.30647},
         0.16207},
        {"Café-Straße 十字路口 roundabuot 🚗\tQUIET", 16, {0.15158, -0.19033, 0.35989, -0.05021}, -0.77413}};
    const std::array channels{0, 100, 200, 383};
    const TextEncoder encoder;

    for (const Reference& reference : references) {
        INFO(reference.text);
        const TextEmbedding embedding = encoder.encode({"quiet bend", reference.text}).back();
        REQUIRE(embedding.tokens == reference.tokens);
        const auto value = [&](int token, int channel) {
            return embedding.values[token * text_embedding_width + channel];
        };
        for (std::size_t i = 0; i < channels.size(); ++i) {
            double sum = 0;
            for (int token = 0; token < embedding.tokens; ++token) sum += value(token, channels[i]);
            CHECK_THAT(sum / embedding.tokens, WithinAbs(reference.means[i], 1e-4));
        }
        CHECK_THAT(value(embedding.tokens - 2, 7), WithinAbs(reference.last_word, 1e-4));
    }
    CHECK_THROWS_WITH(encoder.encode({std::string(300, '!')}), ContainsSubstring("too long"));
    CHECK_THROWS_WITH(encoder.encode({"Stra\xdf"
                                      "e"}),
                      ContainsSubstring("UTF-8"));
}

TEST_CASE("Weights that are missing, cut off or damaged are refused by name") {
    const TemporaryFolder folder;
    const auto file = folder / "model.safetensors";
    CHECK_THROWS_WITH(read_weights(file),
                      ContainsSubstring("model.safetensors") && ContainsSubstring("missing"));

    write_safetensors({.tensors = {{"bias", {"I16", {2, 2}, "abcdefgh"}}}, .metadata = {{"steps", "3"}}},
                      file);
    const TensorFile read = read_weights(file);
    CHECK(read.tensors.at("bias").bytes == "abcdefgh");
    CHECK(read.metadata.at("steps") == "3");

    std::string bytes = read_file(file);
    for (std::size_t length = 0; length < bytes.size(); length += 7) {
        write_file(file, bytes.substr(0, length));
        CHECK_THROWS_WITH(read_weights(file), ContainsSubstring("cut off"));
    }
    bytes.back() ^= 1;
    write_file(file, bytes);
    CHECK_THROWS_WITH(read_weights(file), ContainsSubstring("checksum"));
}
