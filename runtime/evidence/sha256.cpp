#include "runtime/evidence/sha256.h"

#include <array>
#include <fstream>
#include <memory>
#include <vector>

#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include "runtime/core/error.h"

namespace nearmiss {
namespace {

class Digest {
public:
    Digest() {
        if (!EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr)) throw Error("OpenSSL has no SHA-256");
    }

    void add(std::string_view bytes) { EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()); }

    std::string finish() {
        std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
        EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr);
        return fmt::format("{:02x}", fmt::join(digest, ""));
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

}  // namespace

std::string sha256(std::string_view bytes) {
    Digest digest;
    digest.add(bytes);
    return digest.finish();
}

std::string sha256_of_file(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::vector<char> block(1 << 16);
    Digest digest;
    while (stream.read(block.data(), std::ssize(block)) || stream.gcount() > 0)
        digest.add({block.data(), static_cast<std::size_t>(stream.gcount())});
    if (!stream.eof()) throw Error("{}: cannot be read", file.string());
    return digest.finish();
}

}  // namespace nearmiss
